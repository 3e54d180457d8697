import { bonusFrom, exact, houseRule, percent, phrase, sum, words } from '../../../engine';
import type { Exact, Rules, Text, Turn } from '../../../engine';
import type { Combatant } from '../shared/combat';
import { armies, type Army } from '../tables/armies';
import { MODIFIERS } from '../tables/modifiers';

const RULE = 'empire/discipline';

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

export function rewardVictory(turn: Turn, army: Army): void {
  const room = exact(turn.rule(mostFromVictories)).minus(army.discipline);
  const gain = room.atMost(turn.rule(perVictory));
  if (!gain.above(0)) return;
  const working = sum('{gain:%} [{victory}]', { gain, victory });
  turn.add(armies, army, 'discipline', gain, { rule: RULE, working });
  turn.tell(RULE, hardened({ gain }), 'public');
}

export const largestCut = houseRule({
  id: `${RULE}.largest-cut`,
  kind: percent({ least: 0, most: 1 }),
  default: 0.5,
  source: 'rulebook',
  meaning: words('The most that discipline takes off morale and manpower damage.'),
});

export const perVictory = houseRule({
  id: `${RULE}.victory`,
  kind: percent({ least: 0 }),
  default: 0.02,
  source: 'turnwright',
  meaning: words('The discipline that an army gains by breaking or destroying another.'),
});

export const mostFromVictories = houseRule({
  id: `${RULE}.victory-limit`,
  kind: percent({ least: 0 }),
  default: 0.3,
  source: 'turnwright',
  meaning: words('Victories raise an army’s own discipline no higher than this.'),
});

const victory = words('victory');
const hardened = phrase('The victory adds {gain:%} to its discipline.');
