/** Where History's columns are. The GM may have inserted others before them or among them. */
import * as v from 'valibot';
import type { Cells } from '../../../workbook/grid';
import { findHeader } from '../../../workbook/header';
import { history } from '../tables/history';

export type ColumnName = keyof typeof history.columns;

/** `head` has the head in its top row, and below that each long entry's abridgement. */
export type HistoryColumns = Readonly<Record<ColumnName | 'head', number>>;

export const COLUMN_NAMES = Object.keys(history.columns) as ColumnName[];

/** The format that a cell claims, if it is a head. Every format has this field, whatever else it changes. */
export function formatClaimed(cell: Cells[number][number]): number | undefined {
  const format = v.pipe(v.number(), v.integer(), v.minValue(0));
  const claim = v.safeParse(v.pipe(v.string(), v.parseJson(), v.object({ format })), cell?.value);
  return claim.success ? claim.output.format : undefined;
}

/** By their headings if all are there, and otherwise as the columns just before the head. */
export function columnsIn([top = []]: Cells): HistoryColumns {
  const usual = COLUMN_NAMES.length;
  const found = top.findIndex((cell, at) => at >= usual && formatClaimed(cell) !== undefined);
  const headed = findHeader(history, [found < 0 ? top : top.slice(0, found)])?.columns;
  const byHeading = COLUMN_NAMES.flatMap((name) => headed?.get(name) ?? []);
  const shift = Math.max(0, found - usual);
  const places = byHeading.length === usual ? byHeading : COLUMN_NAMES.map((_, at) => at + shift);
  return {
    ...(Object.fromEntries(COLUMN_NAMES.map((name, at) => [name, places[at]])) as HistoryColumns),
    head: found < 0 ? Math.max(...places) + 1 : found,
  };
}
