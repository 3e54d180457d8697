import { range } from '../engine/collections';
import type { Place } from '../engine/problem';
import type { Kind } from '../engine/tables/kinds';
import { originalOf } from '../engine/tables/store';
import {
  keyOf,
  kindOf,
  type AnyRow,
  type Column,
  type Table,
  type Value,
} from '../engine/tables/table';
import { fold } from '../engine/text/tokens';
import { a1, type Cell, type Grid } from './grid';
import type { Header } from './header';
import type { VisibleGrid } from './unfold';

/** A row of a tab that holds a row of its table. */
export interface SheetRow {
  readonly index: number;
  /** By column. A cell that could not be read is left out, unless it is part of the key. */
  readonly values: AnyRow;
  /** Every cell was read, and no row above has the same key. */
  readonly sound: boolean;
  readonly gone: boolean;
}

/** A table, and the tab that holds it. */
export interface FoundTab extends Grid {
  readonly table: Table;
  readonly header: Header;
  /** For a tab that is a grid. `cells` and `header` are then those of the list it unfolds into. */
  readonly face?: VisibleGrid;
  /** Columns that this tab keeps in another form than the declared one, by name. */
  readonly variants?: ReadonlyMap<string, Column> | undefined;
}

/** The same, once its rows are read. */
export interface Sheet extends FoundTab {
  readonly lines: readonly SheetRow[];
}

/** What two rows share if they are the same row. */
export function identityOf(table: Table, row: AnyRow): string {
  return keyOf(table, row).map(fold).join('\n');
}

/** The kind of a cell as this tab holds it. */
export function kindIn(
  tab: Pick<FoundTab, 'table' | 'variants'>,
  name: string,
  row: AnyRow,
): Kind<Value> {
  return tab.variants?.get(name)?.kind ?? kindOf(tab.table, name, row);
}

/** The indexes of the rows that may hold the table's. */
export function bodyRows({ cells, header }: FoundTab): number[] {
  return [...header.strays, ...range(header.row + 1, cells.length - 1)];
}

export function linesInPlay({ lines }: Sheet): SheetRow[] {
  return lines.filter(({ gone }) => !gone);
}

export function cellAt(
  { cells, header }: Sheet,
  { index }: SheetRow,
  name: string,
): Cell | undefined {
  return cells[index]?.[header.columns.get(name) ?? -1];
}

/** Where the GM finds one of `cells`. */
export function addressIn({ face }: FoundTab, row: number, column: number): string | undefined {
  return face ? face.addresses[row] : a1(row, column);
}

export function addressAt(sheet: Sheet, { index }: SheetRow, name: string): string | undefined {
  const column = sheet.header.columns.get(name);
  return column === undefined ? undefined : addressIn(sheet, index, column);
}

/** The cell that the engine means, if its row was read from this sheet. */
export function addressOf(sheet: Sheet, { row, column }: Place): string | undefined {
  const line = row && sheet.lines.find(({ values }) => values === originalOf(row));
  return line && addressAt(sheet, line, column ?? sheet.table.key[0] ?? '');
}
