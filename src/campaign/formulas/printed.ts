import type { Rulebook } from '../../engine/rulebook';
import type { Tables } from '../../engine/tables/store';
import type { AnyRow, Table } from '../../engine/tables/table';
import { worldOf, type Position, type World } from '../../engine/world';

export function printedRows(table: Table): readonly AnyRow[] {
  return table.printed?.('en') ?? [];
}

/** The rules as the rulebook prints them, but for the tables and house rules given. */
export function printedWorld(
  rulebook: Rulebook,
  given: Tables = {},
  houseRules: Position['houseRules'] = {},
): World {
  const printed = rulebook.tables.map((table) => [table.id, printedRows(table)] as const);
  const tables = { ...Object.fromEntries(printed), ...given };
  return worldOf({ turn: 1, language: 'en', tables, houseRules }, [rulebook]);
}
