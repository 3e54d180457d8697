import { keyOf, type AnyRow, type Table, type World } from '../../../engine';
import type { Schema } from '../schema';

/** A checked game with its tables, which is all that a turn needs to play it. */
export interface Model extends Schema {
  table(id: string): Table;
}

export const nameOfRow = (table: Table, row: AnyRow) => keyOf(table, row).join(', ');

/** A row that was in play may have been removed since. */
export function isInPlay(world: World, table: Table, row: AnyRow): boolean {
  return table.list
    ? world.rows(table).includes(row)
    : world.find(table, ...keyOf(table, row)) === row;
}
