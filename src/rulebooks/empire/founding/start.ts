import { groupBy, type Filled, type Founding, type Rules } from '../../../engine';
import { household } from './household';
import { worldMap } from './map';

/** A new game has no house rules yet. */
const AS_PRINTED: Rules = { rule: (houseRule) => houseRule.default };

export function start(sides: readonly string[], founding: Founding): Filled[] {
  return merged([
    ...sides.flatMap((side, index) => household(side, index, AS_PRINTED, founding)),
    ...worldMap(sides, founding),
  ]);
}

/** One entry for each table. */
export function merged(parts: readonly Filled[]): Filled[] {
  return [...groupBy(parts, ({ table }) => table)].map(([table, same]) => ({
    table,
    rows: same.flatMap(({ rows }) => rows),
  }));
}
