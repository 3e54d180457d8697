/** Tabs that start with a rulebook's own rows, such as its buildings, for the GM to add to. */
import { words, type Language, type Term, type Words } from '../text/language';
import { name } from './kinds';
import type { Column, Columns, Declaration, Row, Table } from './table';

/** A name is given as a term, and anything else that depends on the language as a function. */
type StarterCell<T> = T | (string extends T ? Term : never) | ((language: Language) => T);
type StarterRow<C extends Columns> = { readonly [Name in keyof C]: StarterCell<Row<C>[Name]> };

const isTerm = (cell: unknown): cell is Term => typeof cell === 'object' && !!cell && 'en' in cell;

function cellIn(language: Language, cell: unknown): unknown {
  if (isTerm(cell)) return cell[language];
  return typeof cell === 'function' ? (cell as (language: Language) => unknown)(language) : cell;
}

/** Its starter rows are printed in the campaign's language, and their names known in every one. */
export function contentTable<const C extends Columns>({
  starter,
  ...declaration
}: Declaration<C, NoInfer<keyof C & string>> & {
  readonly starter: readonly StarterRow<NoInfer<C>>[];
}): Table<C> {
  const rowIn = (language: Language, row: StarterRow<C>) =>
    Object.entries(row).map(([column, cell]) => [column, cellIn(language, cell)] as const);
  return {
    known: starter.flatMap((row) => declaration.key.map((key): unknown => row[key]).filter(isTerm)),
    ...declaration,
    printed: (language) => starter.map((row) => Object.fromEntries(rowIn(language, row)) as Row<C>),
  };
}

/** The column that names a row, which everyone may see. */
export function nameColumn(header: Term, note: Words = words('Its name.')) {
  return { kind: name(), header, note, audience: 'public' } as const satisfies Column;
}
