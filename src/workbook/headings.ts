/** What is wrong with a tab's header row. */
import type { Table } from '../engine/tables/table';
import { joined, LANGUAGES, type Text } from '../engine/text/language';
import { Lexicon } from '../engine/text/lexicon';
import { a1, textOf } from './grid';
import { HEADER_ROWS } from './header';
import type { Found } from './sheet';
import * as texts from './texts';
import type { Complain } from './trouble';

export function noHeader({ columns }: Table): Text {
  const needed = Object.values(columns).filter(({ dispensable }) => !dispensable);
  return texts.noHeader({ rows: HEADER_ROWS, columns: joined(needed.map(({ header }) => header)) });
}

export function checkHeader({ table, cells, header }: Found, complain: Complain): void {
  const headings = cells[header.row] ?? [];
  for (const [name, column] of header.repeats) {
    const other = a1(header.row, header.columns.get(name) ?? 0);
    complain(header.row, column, texts.columnTwice({ column: textOf(headings[column]), other }));
  }
  const taken = new Set([...header.columns.values(), ...header.repeats.map(([, at]) => at)]);
  const strangers = new Lexicon<number>();
  headings.forEach((cell, at) => taken.has(at) || strangers.add(textOf(cell), at));
  for (const [name, { header: column, dispensable }] of Object.entries(table.columns)) {
    if (dispensable || header.columns.has(name)) continue;
    const found = LANGUAGES.map((language) => strangers.nearest(column[language])).find(Boolean);
    if (found === undefined) complain(header.row, undefined, texts.noColumn({ column }));
    else complain(header.row, strangers.named(found)[0], texts.misspeltColumn({ found, column }));
  }
}
