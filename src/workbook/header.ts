import { cached } from '../engine/collections';
import { flag } from '../engine/tables/kinds';
import type { Column, Table } from '../engine/tables/table';
import { spellings, term, words } from '../engine/text/language';
import { foldHeading } from '../engine/text/tokens';
import { textOf, type Cells } from './grid';
import { straysAbove } from './strays';

/** A title and some blank rows may stand above the header, but not more than this. */
export const HEADER_ROWS = 20;

/** The name of a column that any tab may gain. No declared column can be called this. */
export const GONE = '(gone)';

export const goneColumn: Column<boolean> = {
  // No checkbox: Sheets would flag the mark, which is text, as an invalid entry.
  kind: { ...flag(), looks: 'name' },
  header: term('Gone'),
  note: words(
    'A marked row has left play and is ignored. It was kept because it holds something of yours; you may delete it.',
  ),
};

export interface Header {
  readonly row: number;
  /** In a header of two rows, the one above `row`. */
  readonly upper?: number;
  /** Where each declared column is, by its name in the table. */
  readonly columns: ReadonlyMap<string, number>;
  /** Columns whose heading stands further left too. */
  readonly repeats: readonly (readonly [name: string, column: number])[];
  /** The rows of the table that stand above the header, as they do after it was sorted with them. */
  readonly strays: readonly number[];
}

interface Headings {
  readonly usual: ReadonlyMap<string, string>;
  readonly other: ReadonlyMap<string, string>;
}

const headingsByColumns = new WeakMap<Table['columns'], Headings>();

/** Every heading under which a column is read. */
export function everyHeading({ header, alsoHeaded = [], asTotal }: Column): string[] {
  return [...spellings(header), ...alsoHeaded, ...(asTotal ? spellings(asTotal.header) : [])];
}

/** Without the trimmings of `[강역]`, `강역수치`, `Money:` or `Growth, %`. */
export function bareHeading(text: string): string {
  return foldHeading(text).replace(/^[[<]|(?:수치)?[\]>]?(?:[:*.]|,?%|\(%\))?$/g, '');
}

function headingsOf(table: Table): Headings {
  return cached(headingsByColumns, table.columns, () => {
    const columns = Object.entries<Column>({ [GONE]: goneColumn, ...table.columns });
    const usual = columns.flatMap(([name, { header }]) =>
      spellings(header).map((each) => [foldHeading(each), name] as const),
    );
    // A dispensable column may be absent, and a column of the GM's own must not stand in for it.
    const other = columns.flatMap(([name, column]) =>
      name === GONE || column.dispensable
        ? []
        : everyHeading(column).map((each) => [bareHeading(each), name] as const),
    );
    return { usual: new Map(usual), other: new Map(other) };
  });
}

function columnsIn(table: Table, row: Cells[number]): Pick<Header, 'columns' | 'repeats'> {
  const { usual, other } = headingsOf(table);
  const columns = new Map<string, number>();
  const repeats: [string, number][] = [];
  const claim = (name: string, column: number) => {
    if (columns.has(name)) repeats.push([name, column]);
    else columns.set(name, column);
  };
  const unknownColumns: [string, number][] = [];
  row.forEach((cell, column) => {
    const name = usual.get(foldHeading(textOf(cell)));
    if (name === undefined) unknownColumns.push([textOf(cell), column]);
    else claim(name, column);
  });
  const headed = new Set(columns.keys());
  for (const [text, column] of unknownColumns) {
    const name = other.get(bareHeading(text));
    if (name !== undefined && !headed.has(name)) claim(name, column);
  }
  return { columns, repeats };
}

/**
 * A header of two rows, as one. A column is headed by both of its cells, as in `Gold` over `Income`,
 * or else by the lowest that is filled. A merged heading has its text in the leftmost cell alone.
 */
function joinedRows(table: Table, upper: Cells[number], lower: Cells[number]): Cells[number] {
  const { usual } = headingsOf(table);
  let group = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    const [above, below] = [textOf(upper[column]), textOf(lower[column])];
    group = above || group;
    const both = `${group} ${below}`;
    return { value: below && usual.has(foldHeading(both)) ? both : below || above };
  });
}

function bestOf(table: Table, cells: Cells, fewest: number): Header | undefined {
  let best: Omit<Header, 'strays'> | undefined;
  const declared = Object.keys(table.columns);
  let toBeat = Math.min(fewest, declared.length) - 1;
  const consider = (header: Omit<Header, 'strays'>) => {
    if (header.columns.size > toBeat) [best, toBeat] = [header, header.columns.size];
  };
  for (const [row, candidate] of cells.entries()) {
    consider({ row, ...columnsIn(table, candidate) });
    const upper = table.gmLayout && cells[row - 1];
    if (upper)
      consider({ row, upper: row - 1, ...columnsIn(table, joinedRows(table, upper, candidate)) });
    if (declared.every((name) => best?.columns.has(name))) break;
  }
  if (!best) return undefined;
  return { ...best, strays: best.upper === undefined ? straysAbove(table, cells, best) : [] };
}

/**
 * The row near the top that names most of a table's columns, if it names two or them all. One that
 * a sort has left among the table's rows is found however far down it is.
 */
export function findHeader(table: Table, cells: Cells): Header | undefined {
  const header = bestOf(table, cells.slice(0, HEADER_ROWS), 2);
  if (header || table.grid || cells.length <= HEADER_ROWS) return header;
  const sunk = bestOf(table, cells, 2);
  return sunk?.strays.length ? sunk : undefined;
}

/** The header of a tab that is known to be the table's, where one heading is enough. */
export function headerOfOwnTab(table: Table, cells: Cells): Header | undefined {
  const header = findHeader(table, cells);
  if (header || table.grid) return header;
  const lone = bestOf(table, cells.slice(0, HEADER_ROWS), 1);
  const isKey = !table.output && table.key.some((name) => lone?.columns.has(name));
  return isKey || Object.keys(table.columns).length === 2 ? lone : undefined;
}
