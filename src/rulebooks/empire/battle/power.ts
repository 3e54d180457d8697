import { bonusFrom, joined, sum } from '../../../engine';
import type { Text, Turn } from '../../../engine';
import { ranksOf, totalOf } from '../forces/strength';
import type { Combat, Combatant } from '../shared/combat';
import { disciplineOf } from '../shared/discipline';
import { lumped, ofTheRealm } from '../shared/lumped';
import { fortStrength } from '../siege/fort';
import type { Battle } from '../tables/battles';
import { MODIFIERS, type Modifier } from '../tables/modifiers';
import { regions } from '../tables/regions';

export interface Power {
  readonly amount: number;
  readonly working: Text;
}

/** The fort behind which this side stands, if it has one. */
export function fortOf(turn: Turn, battle: Battle, { army }: Combatant): Power | undefined {
  if (battle.kind !== 'siege' || army.faction !== battle.defender) return undefined;
  const fort = fortStrength(turn, battle);
  return fort.amount > 0 ? fort : undefined;
}

/** The units' values for the phase with its bonuses, then the fort, then all that adds to power. */
export function powerOf(turn: Turn, { battle, phase }: Combat, side: Combatant): Power {
  const { realm, army, boosts } = side;
  const here = turn.get(regions, battle.region);
  const realms = (modifier: Modifier) => lumped(ofTheRealm, modifier, realm.bonus(modifier, here));

  const units = totalOf(ranksOf(realm, army), phase);
  const inPhase = bonusFrom([realms(phase), ...boosts], phase);
  const fort = fortOf(turn, battle, side);
  const base = [
    inPhase.working(sum('{units} [{phase}]', { units, phase: MODIFIERS[phase] })),
    ...(fort ? [sum('({working}) [{fort}]', { working: fort.working, fort: MODIFIERS.fort })] : []),
  ];

  const atSea = bonusFrom([realms('navalPower'), ...boosts], 'navalPower');
  const discipline = disciplineOf(side).toNumber();
  const disciplined = { target: 'power', value: discipline, percent: true };
  const overall = bonusFrom(
    [
      realms('power'),
      ...(army.service === 'naval' ? [lumped(MODIFIERS.navalPower, 'power', atSea)] : []),
      ...boosts,
      { name: MODIFIERS.discipline, effect: discipline ? [disciplined] : [] },
    ],
    'power',
  );
  const amount = overall.on(inPhase.on(units).plus(fort?.amount ?? 0)).atLeast(0);
  return { amount: amount.floor(), working: overall.working(joined(base, ' + ')) };
}
