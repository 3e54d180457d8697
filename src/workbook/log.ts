import { kindOf, type AnyRow } from '../engine/tables/table';
import { cellOf } from './cell';
import type { TableEditor } from './page';
import { entered, formatNumbers, gridRange, LONGEST_TEXT, PERCENT, spansOf } from './requests';
import type { Request, Span } from './requests';
import { asText } from './typed-columns';

/** Columns whose figures are percentages in some rows only. */
export interface Percentages {
  readonly columns: readonly string[];
  readonly rows: ReadonlySet<AnyRow>;
}

/**
 * Writes rows into a log's declared columns, after the first `kept`, and clears what was below.
 * Only the top of a log is ever read, so that a turn reads no more as the logs grow.
 */
export function writeLog(
  page: TableEditor,
  kept: number,
  rows: readonly AnyRow[],
  percentages?: Percentages,
): Request[] {
  const { draft, table, language } = page;
  page.addMissingColumns();
  const first = page.top + kept;
  draft.growTo(first + rows.length);
  const below: Span = [first, draft.rows.length];
  if (below[0] >= below[1]) return [];

  const nameAt = new Map(Object.keys(table.columns).map((name) => [page.column(name), name]));
  const columns = spansOf([...nameAt.keys()].sort((a, b) => a - b));
  const typedByName = new Map([...nameAt].map(([at, name]) => [name, draft.typedColumn(at)]));
  const data = (row: AnyRow, name = '') => {
    const { value, format } = cellOf(kindOf(table, name, row), row[name] ?? null, language);
    const typed = typedByName.get(name);
    if (typed && typeof value === 'number') {
      const isShare = percentages?.rows.has(row) && percentages.columns.includes(name);
      const meant = isShare ? 'percent' : format;
      if (meant ?? typed.format) return entered({ value: asText(value, meant) });
    }
    return entered({ value: typeof value === 'string' ? value.slice(0, LONGEST_TEXT) : value });
  };
  const values = columns.map(([start, end]): Request => {
    const names = Array.from({ length: end - start }, (_, offset) => nameAt.get(start + offset));
    return {
      updateCells: {
        range: gridRange(draft.tab.id, below, [start, end]),
        rows: rows.map((row) => ({ values: names.map((name) => data(row, name)) })),
        fields: 'userEnteredValue',
      },
    };
  });
  if (!percentages) return values;

  const figures = spansOf(
    percentages.columns.map((name) => page.column(name)).sort((a, b) => a - b),
  );
  const percent = spansOf(rows.flatMap((row, at) => (percentages.rows.has(row) ? first + at : [])));
  const formats = figures.flatMap((span) => [
    formatNumbers(gridRange(draft.tab.id, below, span), undefined),
    ...percent.map((run) => formatNumbers(gridRange(draft.tab.id, run, span), PERCENT)),
  ]);
  return [...values, ...formats];
}
