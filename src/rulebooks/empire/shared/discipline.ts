import { bonusFrom, exact, houseRule, percent, sum, words } from '../../../engine';
import type { Exact, Rules, Text } from '../../../engine';
import { MODIFIERS } from '../tables/modifiers';
import type { Combatant } from './combat';

/** The army's own, its realm's, and this round's. */
export function disciplineOf({ army, realm, boosts }: Combatant): Exact {
  const boost = bonusFrom(boosts, 'discipline');
  const lifted = boost.flat.over(100).plus(boost.percent);
  return lifted.plus(army.discipline).plus(realm.rate('discipline')).atLeast(0);
}

/** What is left of morale or manpower damage, rounded down. */
export function afterDiscipline(
  rules: Rules,
  side: Combatant,
  damage: number,
): { amount: number; working: Text } {
  const cut = disciplineOf(side).atMost(rules.rule(largestCut));
  const amount = exact(1).minus(cut).times(damage).floor();
  if (cut.equals(0)) return { amount, working: sum('{damage}', { damage }) };
  const figures = { damage, one: 1, cut, name: MODIFIERS.discipline, amount };
  return { amount, working: sum('{damage} x ({one:%} - {cut:%} [{name}]) = {amount}', figures) };
}

export const largestCut = houseRule({
  id: 'empire/discipline.largest-cut',
  kind: percent({ least: 0, most: 1 }),
  default: 0.5,
  source: 'rulebook',
  meaning: words('The most that discipline takes off morale and manpower damage.'),
});
