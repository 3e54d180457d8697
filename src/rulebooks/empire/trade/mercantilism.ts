import { between, diceKind, exact, formula, houseRule, number, only } from '../../../engine';
import { order, percent, phrase, sum, term, words } from '../../../engine';
import type { Amount, Exact } from '../../../engine';
import type { IncomeTerm } from '../shared/income-term';
import type { Realm } from '../shared/realm';
import { factions } from '../tables/factions';
import { MODIFIERS } from '../tables/modifiers';
import { pay, priceRule } from '../tables/prices';
import { SYSTEMS } from '../tables/systems';
import { tradePower } from './power';

const RULE = 'empire/mercantilism';

export const mercantilismPrice = priceRule(
  `${RULE}.price`,
  { diplomatic: 100 },
  'rulebook',
  words('The price of raising mercantilism.'),
);
export const mercantilismGain = houseRule({
  id: `${RULE}.gain`,
  kind: diceKind(),
  default: between(1, 5),
  source: 'rulebook',
  meaning: words('The points by which mercantilism rises.'),
});

function fundsFrom(power: Amount, rate: Amount): Exact {
  return exact(power).times(rate);
}

/** That share of the realm's trade power, with no income bonuses. */
export function mercantileIncome(realm: Realm): IncomeTerm[] {
  if (!realm.rule(SYSTEMS.trade)) return [];
  const power = tradePower(realm);
  const own = realm.faction.mercantilism;
  const rate = realm.rate('mercantilism').plus(own).atLeast(0);
  const share = realm.rateWorking(
    'mercantilism',
    sum('{own:%} [{name}]', { own, name: MODIFIERS.mercantilism }),
  );
  const working = sum('({power}) x ({share})', { power: power.working, share });
  return [{ resource: 'funds', rule: RULE, amount: fundsFrom(power.amount, rate), working }];
}

const raised = phrase('Mercantilism rises from {before:%} to {after:%}.');

export const raiseMercantilism = order({
  rule: RULE,
  system: SYSTEMS.trade,
  verb: term('mercantilism', { also: 'raise mercantilism' }),
  help: words('Spends diplomatic points to turn more of your trade power into funds.'),
  example: words('mercantilism'),
  slots: {},
  apply(turn, _, { side }) {
    const faction = turn.get(factions, side);
    const cause = { rule: RULE, working: MODIFIERS.mercantilism };
    const unpaid = pay(turn, faction, turn.rule(mercantilismPrice), cause);
    if (unpaid) return unpaid;

    const occasion = { rule: RULE, subject: [side], audience: only(side) };
    const { dice, total } = turn.dice.roll(turn.rule(mercantilismGain), occasion);
    const [before, gain] = [faction.mercantilism, exact(total).over(100).atLeast(0)];
    const working = sum('{dice} = {total}', { dice, total });
    turn.add(factions, faction, 'mercantilism', gain, { rule: RULE, working });
    return raised({ before, after: gain.plus(before) });
  },
});

export const mercantilismFormula = formula({
  name: 'EMPIRE_MERCANTILISM',
  about: 'The funds that mercantilism yields in a turn.',
  parameters: {
    trade_power: { kind: number({ least: 0 }), about: 'The total trade power of the realm' },
    rate: { kind: percent({ least: 0 }), about: 'Its mercantilism, such as 20%' },
  },
  example: '85; 20%',
  calculate: (args) => fundsFrom(args.trade_power, args.rate).toNumber(),
});
