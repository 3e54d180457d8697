/** The tables that are worth posting. */
import type { Rulebook } from '../../../engine/rulebook';
import type { SummaryTable } from '../../../engine/rulebook/presentation';
import { columnOf, type AnyRow, type Table } from '../../../engine/tables/table';
import { figure } from '../../../engine/text/figures';
import { say, type Language, type Text } from '../../../engine/text/language';
import { stocksOf } from '../../../engine/turn/turn';
import type { View } from '../../../engine/view';
import { cellText } from '../views/display';
import { inColumns } from './columns';
import type { PostSection } from './split';

const MOST_ROWS = 40;

function cellOf(table: Table, row: AnyRow, column: string): Text {
  return (language) => cellText(table, row, column, language);
}

/** `view` is the public's. */
export function standingsOf(rulebook: Rulebook, view: View): readonly SummaryTable[] {
  const { sides, presentation } = rulebook;
  if (presentation.standings) return presentation.standings(view);
  const rows: readonly AnyRow[] = view.all(sides);
  const stocks = stocksOf(sides).filter((stock) => rows.some((row) => stock in row));
  const columns = [...sides.key, ...stocks];
  const summary = {
    title: sides.name,
    header: columns.map((name) => columnOf(sides, name).header),
    rows: rows.map((row) => columns.map((name) => cellOf(sides, row, name))),
  };
  return stocks.length > 0 ? [summary] : [];
}

export function statusSheetOf(rulebook: Rulebook, view: View): readonly SummaryTable[] {
  const { sides, presentation } = rulebook;
  if (presentation.statusSheet) return presentation.statusSheet(view);
  return view.own(sides).map((row: AnyRow) => ({
    title: sides.name,
    header: [],
    rows: stocksOf(sides)
      .filter((stock) => stock in row)
      .map((stock) => [columnOf(sides, stock).header, cellOf(sides, row, stock)]),
  }));
}

/** Nothing for a table that is empty, or longer than anyone would read in a post. */
export function sectionsOf(
  { title, header, rows }: SummaryTable,
  language: Language,
): PostSection[] {
  if (rows.length > MOST_ROWS) return [];
  const worded = (cell: Text | string | number) => {
    if (typeof cell === 'number') return figure(cell, language, '', 2);
    return typeof cell === 'string' ? cell : say(cell, language);
  };
  return inColumns(
    header.map(worded),
    rows.map((row) => row.map(worded)),
  ).map((table, index) => ({
    ...table,
    kind: 'code',
    heading: index === 0 ? say(title, language) : '',
  }));
}
