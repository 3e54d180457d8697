import { between, clamp, diceKind, houseRule, only, order } from '../../../engine';
import { phrase, reject, slot, sum, term, words } from '../../../engine';
import { estateKinds, estates } from '../tables/estates';
import { factions } from '../tables/factions';
import { pay, priceRule } from '../tables/prices';
import { SYSTEMS } from '../tables/systems';
import { INFLUENCE } from './influence';

export const curb = order({
  rule: INFLUENCE,
  system: SYSTEMS.estates,
  verb: term('curb'),
  help: words('Cuts one estate’s influence.'),
  example: words('curb Nobles'),
  slots: { estate: slot.named(estateKinds, words('ESTATE')) },
  apply(turn, { estate }, { side }) {
    const row = turn.find(estates, side, estate);
    if (!row) return reject(noSuchEstate({ estate }));
    if (row.influence === 0) return reject(powerless({ estate }));
    const refused = pay(turn, turn.get(factions, side), turn.rule(curbPrice), {
      rule: INFLUENCE,
      working: () => estate,
    });
    if (refused) return refused;

    const occasion = { rule: INFLUENCE, subject: [side, estate, 'curb'], audience: only(side) };
    const { dice, total } = turn.dice.roll(turn.rule(curbDice), occasion);
    const cut = clamp(total, 0, row.influence);
    turn.add(estates, row, 'influence', -cut, {
      rule: INFLUENCE,
      working: sum('{dice} = {total}', { dice, total }),
    });
    return curbed({ estate, cut, influence: row.influence });
  },
});

export const curbPrice = priceRule(
  'empire/estate-influence.curb-cost',
  { diplomatic: 50 },
  'rulebook',
  words('The price of curbing an estate.'),
);

export const curbDice = houseRule({
  id: 'empire/estate-influence.curb-dice',
  kind: diceKind(),
  default: between(5, 15),
  source: 'rulebook',
  meaning: words('The influence that a curbed estate loses.'),
});

const noSuchEstate = phrase('Your realm has no such estate: {estate}.');
const powerless = phrase('{estate}: there is no influence left to cut.');
const curbed = phrase('{estate}: influence falls by {cut}, to {influence}.');
