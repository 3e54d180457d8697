import { cached } from '../engine/collections';
import { flag } from '../engine/tables/kinds';
import type { Column, Table } from '../engine/tables/table';
import { spellings, term, words } from '../engine/text/language';
import { foldHeading } from '../engine/text/tokens';
import { textOf, type Cells } from './grid';

/** A title and some blank rows may stand above the header, but not more than this. */
export const HEADER_ROWS = 20;

/** The name of a column that any tab may gain. No declared column can be called this. */
export const GONE = '(gone)';

export const goneColumn: Column<boolean> = {
  // No checkbox: Sheets would flag the mark, which is text, as an invalid entry.
  kind: { ...flag(), looks: 'name' },
  header: term('Gone', 'Вне игры', '제외됨', 'Hors jeu'),
  note: words(
    'A marked row has left play and is ignored. It was kept because it holds something of yours; you may delete it.',
    'Отмеченная строка выбыла из игры и не учитывается. Она оставлена, потому что в ней есть ваши записи; её можно удалить.',
    '표시된 행은 게임에서 빠져 무시됩니다. 직접 적은 내용이 있어 남겨 두었으며, 지워도 됩니다.',
    'Une ligne marquée a quitté le jeu et ne compte plus. Elle est gardée car elle contient vos ajouts ; vous pouvez la supprimer.',
  ),
};

export interface Header {
  readonly row: number;
  /** Where each declared column is, by its name in the table. */
  readonly columns: ReadonlyMap<string, number>;
  /** Columns whose heading stands further left too. */
  readonly repeats: readonly (readonly [name: string, column: number])[];
}

const namesByTable = new WeakMap<Table, Map<string, string>>();

function namesOf(table: Table): Map<string, string> {
  return cached(namesByTable, table, () => {
    const pairs = Object.entries({ [GONE]: goneColumn, ...table.columns }).flatMap(
      ([name, { header }]) => spellings(header).map((each) => [foldHeading(each), name] as const),
    );
    return new Map(pairs);
  });
}

/** The row near the top that names most of a table's columns, if it names `fewest` or them all. */
export function findHeader(table: Table, cells: Cells, fewest = 2): Header | undefined {
  let best: Header | undefined;
  const declared = Object.keys(table.columns);
  let toBeat = Math.min(fewest, declared.length) - 1;
  for (const [row, candidate] of cells.slice(0, HEADER_ROWS).entries()) {
    const columns = new Map<string, number>();
    const repeats: [string, number][] = [];
    candidate.forEach((cell, column) => {
      const name = namesOf(table).get(foldHeading(textOf(cell)));
      if (name === undefined) return;
      if (columns.has(name)) repeats.push([name, column]);
      else columns.set(name, column);
    });
    if (columns.size > toBeat) [best, toBeat] = [{ row, columns, repeats }, columns.size];
    if (declared.every((name) => columns.has(name))) break;
  }
  return best;
}
