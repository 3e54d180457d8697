import { cached } from '../collections';
import { spellings, term, words, type Term } from '../text/language';
import type { Lexicon } from '../text/lexicon';
import { fold } from '../text/tokens';
import { listOf, name } from './kinds';
import { keyOf, type AnyRow, type Column, type Table } from './table';

const foldedByList = new WeakMap<readonly Term[], Map<string, Term>>();

/** The term that a row's name is one language of. */
export function knownAs(table: Table, rowName: string): Term | undefined {
  return knownIn([table], rowName);
}

/** The same, from the first of several tables that knows it. */
export function knownIn(tables: readonly Table[], rowName: string): Term | undefined {
  const folded = fold(rowName);
  for (const table of tables) {
    const known = table.known && knownByFold(table.known).get(folded);
    if (known) return known;
  }
  return undefined;
}

function knownByFold(terms: readonly Term[]): Map<string, Term> {
  return cached(foldedByList, terms, () => {
    const pairs = terms.flatMap((known) =>
      spellings(known).map((spelling) => [fold(spelling), known] as const),
    );
    return new Map(pairs);
  });
}

/** Adds the rows of a table to a lexicon: by name, by nickname, and by translation. */
export function addNames(
  lexicon: Lexicon<string>,
  table: Table,
  rows: readonly AnyRow[],
): Lexicon<string> {
  for (const row of rows) {
    const [key = ''] = keyOf(table, row);
    lexicon.add(key, key);
    const nicknames = table.nicknames ? (row[table.nicknames] as string[] | undefined) : [];
    for (const nickname of nicknames ?? []) lexicon.add(nickname, key, 1);
    const known = knownAs(table, key);
    if (known) lexicon.addTerm(known, key, 2);
  }
  return lexicon;
}

/** The usual column of nicknames. */
export const nicknamesColumn = {
  kind: listOf(name()),
  header: term('Nicknames'),
  note: words('Other names that orders may use, separated by commas.'),
  audience: 'public',
  dispensable: true,
} as const satisfies Column;
