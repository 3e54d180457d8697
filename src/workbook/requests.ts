/** Pieces of Sheets API requests. Indexes start at 0, and an end is one past the last. */
import type { Cell } from './grid';

export type Request = gapi.client.sheets.Request;
export type CellData = gapi.client.sheets.CellData;
export type GridRange = gapi.client.sheets.GridRange;
export type NumberFormat = gapi.client.sheets.NumberFormat;

export type Span = readonly [start: number, end: number];

export const PERCENT: NumberFormat = { type: 'PERCENT', pattern: '0.00%' };

/** Google refuses a whole write over one longer text. */
export const LONGEST_TEXT = 50_000;

export function gridRange(sheetId: number, rows: Span, columns: Span): GridRange {
  const [[startRowIndex, endRowIndex], [startColumnIndex, endColumnIndex]] = [rows, columns];
  return { sheetId, startRowIndex, endRowIndex, startColumnIndex, endColumnIndex };
}

export function dimensionRange(sheetId: number, dimension: 'ROWS' | 'COLUMNS', span: Span) {
  return { sheetId, dimension, startIndex: span[0], endIndex: span[1] };
}

/** Sizes or hides rows or columns. What `properties` leaves out stays as it is. */
export function shapeLines(
  sheetId: number,
  dimension: 'ROWS' | 'COLUMNS',
  span: Span,
  properties: gapi.client.sheets.DimensionProperties,
): Request {
  const range = dimensionRange(sheetId, dimension, span);
  const fields = Object.keys(properties).join();
  return { updateDimensionProperties: { range, properties, fields } };
}

/** Text goes as `stringValue`, which Google never takes for a formula, a number or a date. */
export function entered({ value, formula }: Cell): CellData {
  if (formula !== undefined) return { userEnteredValue: { formulaValue: formula } };
  if (value === undefined || value === '') return {};
  if (typeof value === 'boolean') return { userEnteredValue: { boolValue: value } };
  if (typeof value === 'string') return { userEnteredValue: { stringValue: value } };
  if (!Number.isFinite(value)) throw new RangeError(`${value} cannot be written to a cell`);
  return { userEnteredValue: { numberValue: value } };
}

/** Without a format, the cells go back to Automatic. */
export function formatNumbers(range: GridRange, numberFormat: NumberFormat | undefined): Request {
  const cell = numberFormat ? { userEnteredFormat: { numberFormat } } : {};
  return { repeatCell: { range, cell, fields: 'userEnteredFormat.numberFormat' } };
}

/** `lightness` moves the colour towards white, from 0 to 1. */
export function colourOf(hex: string, lightness = 0): gapi.client.sheets.ColorStyle {
  const channel = (at: number) => {
    const full = parseInt(hex.slice(at, at + 2), 16) / 255;
    return Math.round((full + (1 - full) * lightness) * 1000) / 1000;
  };
  return { rgbColor: { red: channel(1), green: channel(3), blue: channel(5) } };
}

/** Ascending numbers as runs of consecutive ones. */
export function spansOf(indexes: readonly number[]): Span[] {
  const spans: [number, number][] = [];
  for (const index of indexes) {
    const last = spans[spans.length - 1];
    if (last?.[1] === index) last[1]++;
    else spans.push([index, index + 1]);
  }
  return spans;
}
