import { exact, houseRule, order, percent, phrase } from '../../../engine';
import { reject, Rejection, term, words } from '../../../engine';
import { armies } from '../tables/armies';
import { factions } from '../tables/factions';
import { inWords, pay, priceRule } from '../tables/prices';
import { freeArmy } from './order-parts';
import { armySlot } from './slots';
import { nameOf } from './strength';

const DRILL = 'empire/drill';

export const drill = order({
  rule: DRILL,
  verb: term('drill'),
  help: words('Spends military points on an army’s discipline.'),
  example: words('drill army 1'),
  slots: { army: armySlot() },
  apply(turn, args, { side }) {
    const army = freeArmy(turn, side, args.army);
    if (army instanceof Rejection) return army;
    const [most, price] = [turn.rule(drillCeiling), turn.rule(drillPrice)];
    if (army.discipline >= most) return reject(fullyDrilled({ most }));
    const discipline = exact(army.discipline).plus(turn.rule(drillGain)).atMost(most);
    const working = drilled({ name: nameOf(army), discipline, price: inWords(price) });
    const refusal = pay(turn, turn.get(factions, side), price, { rule: DRILL, working });
    if (refusal) return refusal;
    turn.add(armies, army, 'discipline', discipline.minus(army.discipline), {
      rule: DRILL,
      working,
    });
    return working;
  },
});

export const drillPrice = priceRule(
  `${DRILL}.price`,
  { military: 20 },
  'turnwright',
  words('The price of one drill.'),
);

const drillGain = houseRule({
  id: `${DRILL}.discipline`,
  kind: percent({ least: 0, most: 1 }),
  default: 0.05,
  source: 'turnwright',
  meaning: words('The discipline that one drill adds.'),
});

export const drillCeiling = houseRule({
  id: `${DRILL}.most`,
  kind: percent({ least: 0 }),
  default: 0.2,
  source: 'turnwright',
  meaning: words('The discipline beyond which drill adds nothing.'),
});

export const drillRules = [drillPrice, drillGain, drillCeiling];

const drilled = phrase('{name}: drill raises its discipline to {discipline:%}, for {price}.');
const fullyDrilled = phrase('Drill takes discipline no higher than {most:%}.');
