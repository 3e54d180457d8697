import { exact, type Amount, type Exact, type Rules } from '../../../engine';
import { armBonus, winnerUnharmed } from '../tables/house-rules';
import type { Arm } from '../tables/squads';

const BEATS: Readonly<Record<Arm, Arm>> = {
  cavalry: 'archers',
  archers: 'infantry',
  infantry: 'cavalry',
};

export interface Fighter {
  readonly arm: Arm;
  readonly soldiers: number;
  /** From technologies and fortresses, as a fraction. It adds to the bonus of the type. */
  readonly bonus: Amount;
}

/** What one soldier counts for against an enemy. No penalty makes that nothing. */
export function worthOf(rules: Rules, { arm, bonus }: Fighter, enemy?: Fighter): Exact {
  const edge = BEATS[arm] === enemy?.arm ? rules.rule(armBonus) : 0;
  return exact(bonus).plus(edge).plus(1).atLeast(0.01);
}

export function survivorsOf(rules: Rules, fighter: Fighter, enemy: Fighter): number {
  const worth = worthOf(rules, fighter, enemy);
  const against = worthOf(rules, enemy, fighter).times(enemy.soldiers);
  const lead = worth.times(fighter.soldiers).minus(against);
  if (!lead.above(0)) return 0;
  return rules.rule(winnerUnharmed) ? fighter.soldiers : lead.over(worth).ceil();
}
