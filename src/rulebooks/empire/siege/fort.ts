/** Who holds a region, and behind what walls. */
import { houseRule, sum, whole, words, type Text, type Turn } from '../../../engine';
import { blockadeStrength } from '../navy/blockade';
import { realmIn, type Realm } from '../shared/realm';
import type { Battle } from '../tables/battles';
import { MODIFIERS } from '../tables/modifiers';
import { regions, type Region } from '../tables/regions';

export const SIEGE = 'empire/siege';

export const strengthPerLevel = houseRule({
  id: `${SIEGE}.fort-strength`,
  kind: whole({ least: 0 }),
  default: 15,
  source: 'turnwright',
  meaning: words('The power that each level of a fort adds to its garrison.'),
});

const blockade = words('blockade');

/** With the bonuses of whoever holds it. Buildings serve the owner alone. */
export function fortLevel(holder: Realm, region: Region): number {
  return Math.max(0, holder.bonus('fort', region).on(region.fort).floor());
}

/** What the fort adds to the defender's power. A blockade takes it to 0 at most. */
export function fortStrength(turn: Turn, battle: Battle): { amount: number; working: Text } {
  const region = turn.get(regions, battle.region);
  const level = fortLevel(realmIn(turn, battle.defender), region);
  const rate = turn.rule(strengthPerLevel);
  const walls = sum('{level} [{name}] x {rate}', { level, name: MODIFIERS.fort, rate });
  const lowered = Math.min(level * rate, blockadeStrength(turn, battle.region));
  return {
    amount: level * rate - lowered,
    working: lowered
      ? sum('{walls} - {lowered} [{blockade}]', { walls, lowered, blockade })
      : walls,
  };
}
