import { editCells, pack, trimmed, unpack } from '../host/file/cells';
import type { StoredRow, HostSheet, Spreadsheet } from '../host/file/state';
import type { CellResult } from './values';

export function hasFormula({ sheets }: Spreadsheet): boolean {
  return sheets.some(({ rows }) =>
    rows.some((row) => row.some((cell) => unpack(cell).formula !== undefined)),
  );
}

/** A copy of the file with these results and no others. */
export function withResults(
  file: Spreadsheet,
  resultsOf: (sheet: HostSheet) => readonly [row: number, column: number, result: CellResult][],
): Spreadsheet {
  const sheets = file.sheets.map((original) => {
    const sheet = {
      ...original,
      rows: trimmed(original.rows.map(withoutResults), (row) => row.length === 0),
    };
    for (const [top, left, result] of resultsOf(original)) {
      const area = { top, left, bottom: top + 1, right: left + 1 };
      editCells(sheet, area, (cell) => (cell.value === undefined ? { ...cell, result } : cell));
    }
    return sheet;
  });
  return { ...file, sheets };
}

function withoutResults(row: StoredRow): StoredRow {
  if (row.every((cell) => unpack(cell).result === undefined)) return row;
  const cells = row.map((cell) => pack({ ...unpack(cell), result: undefined }));
  return trimmed(cells, (cell) => cell === null);
}
