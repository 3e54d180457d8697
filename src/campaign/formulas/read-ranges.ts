import { exact } from '../../engine/numbers/exact';
import { kindOf, type Table } from '../../engine/tables/table';
import type { ReadonlyTableMap } from '../../engine/tables/table-map';
import type { Text } from '../../engine/text/language';
import { a1, type Cells, type Grid } from '../../workbook/grid';
import { readTables, type WorkbookReading } from '../../workbook/read';
import { linesInPlay, type Sheet } from '../../workbook/sheet';
import { printedRows } from './printed';
import * as texts from './texts';

export interface Mistake {
  readonly table: Table | undefined;
  /** In A1 notation, counted from the corner of the range. */
  readonly cell: string | undefined;
  readonly text: Text;
}

/**
 * Reads ranges as the tabs that they were cut from. A range has lost its number formats, so a
 * first reading finds the cells that hold percentages, and a second takes those as fractions. A
 * number that a turn would take for a plain percentage is refused, so the two never disagree.
 */
export function readRanges(
  ranges: ReadonlyTableMap<Cells>,
): Omit<WorkbookReading, 'troubles'> & { readonly mistakes: readonly Mistake[] } {
  const unclear: Mistake[] = [];
  const formatted = [...read([...ranges]).sheets].map(
    ([table, sheet]) => [table, withPercents(sheet, unclear)] as const,
  );
  const { troubles, ...reading } = read(formatted);
  const misread = troubles.map(({ tab, cell, text }) => {
    return { table: ranges.keys().find(({ id }) => id === tab), cell, text };
  });
  return { ...reading, mistakes: unclear.length > 0 ? unclear : misread };
}

function read(ranges: readonly (readonly [Table, Cells])[]): WorkbookReading {
  const grids = ranges.map(([table, cells], id): [Table, Grid] => {
    const size = { rowCount: cells.length, columnCount: cells[0]?.length ?? 0 };
    return [table, { tab: { id, title: table.id, hidden: false, ...size }, cells }];
  });
  return readTables(grids, { rows: printedRows });
}

function withPercents(sheet: Sheet, unclear: Mistake[]): Cells {
  const { table, header } = sheet;
  const cells = sheet.cells.map((row) => [...row]);
  for (const { index, values } of linesInPlay(sheet)) {
    const row = cells[index] ?? [];
    for (const [name, { role }] of Object.entries(table.columns)) {
      const column = header.columns.get(name) ?? -1;
      const { value, format } = row[column] ?? {};
      if (typeof value !== 'number' || format) continue;
      const { looks, fractionsBelow = 1 } = kindOf(table, name, values);
      if (looks !== 'percent') continue;
      row[column] = { value, format: 'percent' };
      if (Math.abs(value) < fractionsBelow || role === 'result') continue;
      const text = texts.unclearPercent({ small: exact(value).over(100), large: value });
      unclear.push({ table, cell: a1(index, column), text });
    }
  }
  return cells;
}
