/** What is wrong with a tab's header row. */
import type { Table } from '../engine/tables/table';
import { joined, type Text } from '../engine/text/language';
import { a1, textOf } from './grid';
import { HEADER_ROWS } from './header';
import { holdsAnything, lookalikesIn } from './lookalikes';
import type { FoundTab } from './sheet';
import * as texts from './texts';
import type { Complain } from './trouble';

export function noHeader({ columns }: Table): Text {
  const needed = Object.values(columns).filter(({ dispensable }) => !dispensable);
  return texts.noHeader({ rows: HEADER_ROWS, columns: joined(needed.map(({ header }) => header)) });
}

export function checkHeader(source: FoundTab, complain: Complain): void {
  const { table, cells, header } = source;
  const [stray] = header.strays;
  if (stray !== undefined) {
    const text = texts.rowsAboveHeader({ row: String(header.row + 1), first: String(stray + 1) });
    complain(header.row, Math.min(...header.columns.values()), text);
  }
  const headings = cells[header.row] ?? [];
  for (const [name, column] of header.repeats) {
    const other = a1(header.row, header.columns.get(name) ?? 0);
    complain(header.row, column, texts.columnTwice({ column: textOf(headings[column]), other }));
  }
  const lookalikes = lookalikesIn(source);
  for (const [name, { header: column, dispensable }] of Object.entries(table.columns)) {
    if (dispensable || header.columns.has(name)) continue;
    const like = lookalikes.find((each) => each.name === name);
    if (like) complain(header.row, like.at, texts.misspeltColumn({ found: like.heading, column }));
    else complain(header.row, undefined, texts.noColumn({ column }));
  }
}

/** Filled columns that are not read, while the ones that they resemble are absent or empty. */
export function unreadColumns(source: FoundTab): Text[] {
  const { table, tab, header } = source;
  if (table.output) return [];
  return lookalikesIn(source)
    .filter(({ at }) => holdsAnything(source, at))
    .map(({ heading, at, column }) =>
      texts.notRead({
        where: `${tab.title}!${a1(header.row, at)}`,
        found: heading,
        column: column.header,
      }),
    );
}
