import { emptySheet } from '../../../src/local/host/file/state';

/** A file with these tabs, each given as its rows. Text that starts with = is a formula. */
export function fileOf(tabs, lists = {}) {
  const cellOf = (cell) =>
    typeof cell === 'string' && cell.startsWith('=') ? { formula: cell } : cell;
  const sheets = Object.entries(tabs).map(([title, rows], sheetId) => ({
    ...emptySheet({ sheetId, title, gridProperties: { rowCount: 12, columnCount: 8 } }),
    rows: rows.map((row) => row.map(cellOf)),
  }));
  return { title: 'Test', locale: 'en_US', formats: [], validations: [], sheets, ...lists };
}

export const rangeRule = (userEnteredValue) => ({
  condition: { type: 'ONE_OF_RANGE', values: [{ userEnteredValue }] },
});
