/** Inserting and deleting rows and columns, with all that belongs to them. */
import { pack, padded, trimmed, unpack, withValidation } from './cells';
import { moveProtections } from './protections';
import { followDeletion, followInsertion } from './references';
import type { StoredRow, HostSheet, Spreadsheet, StoredCell } from './state';
import { growTables, shrinkTables } from './tables';

export const AXES = {
  ROWS: { noun: 'row', count: 'rowCount', frozen: 'frozenRowCount', metadata: 'rowMetadata' },
  COLUMNS: {
    noun: 'column',
    count: 'columnCount',
    frozen: 'frozenColumnCount',
    metadata: 'columnMetadata',
  },
} as const;

export type Dimension = keyof typeof AXES;

/** Zero-based, with an exclusive end. */
export interface DimensionSpan {
  readonly dimension: Dimension;
  readonly start: number;
  readonly end: number;
}

const isBlank = (item: unknown) => item === null;
const isEmpty = (row: StoredRow) => row.length === 0;

/** New lines take the size, formats and validation of the line at `model`, but not its notes. */
export function insertLines(
  file: Spreadsheet,
  sheet: HostSheet,
  span: DimensionSpan,
  model: number,
): void {
  const { dimension, start, end } = span;
  const inherit = (stored: StoredCell | undefined) => {
    const { format, validation } = unpack(stored);
    return pack(withValidation(file, { format }, validation));
  };
  const insert = <Item>(items: readonly Item[], item: Item, filler: Item) =>
    padded(padded(items, start, filler).slice(0, start), end, item).concat(items.slice(start));

  if (dimension === 'ROWS') {
    const row = trimmed((sheet.rows[model] ?? []).map(inherit), isBlank);
    sheet.rows = trimmed(insert<StoredRow>(sheet.rows, row, []), isEmpty);
  } else {
    sheet.rows = sheet.rows.map((row) => trimmed(insert(row, inherit(row[model]), null), isBlank));
  }
  const { metadata, frozen } = AXES[dimension];
  sheet[metadata] = trimmed(insert(sheet[metadata], sheet[metadata][model] ?? null, null), isBlank);
  const amongFrozen = start < (sheet.properties.gridProperties[frozen] ?? 0);
  resize(sheet, dimension, end - start, amongFrozen ? end - start : 0);
  followInsertion(file, sheet, span);
  moveProtections(sheet, span, 'inserted');
  growTables(sheet, span, model);
}

export function deleteLines(file: Spreadsheet, sheet: HostSheet, span: DimensionSpan): void {
  const { dimension, start, end } = span;
  const remove = <Item>(items: readonly Item[]) => items.toSpliced(start, end - start);
  const rows =
    dimension === 'ROWS'
      ? remove(sheet.rows)
      : sheet.rows.map((row) => trimmed(remove(row), isBlank));
  sheet.rows = trimmed(rows, isEmpty);
  const { metadata, frozen } = AXES[dimension];
  sheet[metadata] = trimmed(remove(sheet[metadata]), isBlank);
  const frozenEnd = Math.min(end, sheet.properties.gridProperties[frozen] ?? 0);
  resize(sheet, dimension, start - end, Math.min(0, start - frozenEnd));
  followDeletion(file, sheet, span);
  moveProtections(sheet, span, 'deleted');
  shrinkTables(sheet, span);
}

function resize(
  sheet: HostSheet,
  dimension: Dimension,
  change: number,
  frozenChange: number,
): void {
  const { count, frozen } = AXES[dimension];
  const gridProperties = { ...sheet.properties.gridProperties };
  gridProperties[count] += change;
  if (frozenChange !== 0) gridProperties[frozen] = (gridProperties[frozen] ?? 0) + frozenChange;
  sheet.properties = { ...sheet.properties, gridProperties };
}
