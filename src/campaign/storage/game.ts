import { orders } from '../../engine/common/orders';
import { tableDice } from '../../engine/common/table-dice';
import { originalOf } from '../../engine/tables/store';
import type { AnyRow } from '../../engine/tables/table';
import type { Position } from '../../engine/world';
import type { Campaign } from './campaign';

/** As much of a campaign as the rules need. It may be the present one, a stored one or a forecast. */
export type Game = Pick<Campaign, 'position' | 'rulebooks'>;

/** For trials on throwaway dice: what the thread has rolled is real dice too. */
export function withoutTableDice(position: Position): Position {
  return { ...position, tables: { ...position.tables, [tableDice.id]: [] } };
}

/** As it will be once these rows have been taken out of Orders, and those put at its end. */
export function withOrders(
  position: Position,
  removed: readonly AnyRow[],
  added: readonly AnyRow[],
): Position {
  const gone = new Set(removed.map(originalOf));
  const staying = (position.tables[orders.id] ?? []).filter((row) => !gone.has(row));
  return { ...position, tables: { ...position.tables, [orders.id]: [...staying, ...added] } };
}
