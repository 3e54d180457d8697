import { cached } from '../engine/collections';
import { decimalMarkOf } from '../engine/numbers/parse';
import { Misread, type Referent, type Surroundings } from '../engine/tables/kinds';
import { misreadText } from '../engine/tables/misread';
import { addNames } from '../engine/tables/names';
import type { Tables } from '../engine/tables/store';
import { keyOf, kindOf, type AnyRow, type Table, type Value } from '../engine/tables/table';
import { joined, type Text } from '../engine/text/language';
import { Lexicon } from '../engine/text/lexicon';
import { readCell } from './cell';
import { a1, isUsed, textOf, type Cell, type Grid } from './grid';
import { findHeader, GONE, goneColumn, HEADER_ROWS } from './header';
import { identityOf, type Line, type Sheet } from './sheet';
import * as texts from './texts';
import type { Trouble } from './trouble';

export interface Reading {
  /** A tab with no header row has no sheet. */
  readonly sheets: ReadonlyMap<Table, Sheet>;
  /** The rows in play that could be read, and that name no row that could not. */
  readonly tables: Tables;
  readonly troubles: readonly Trouble[];
}

export interface Beyond {
  /** The tables whose rows are sides. */
  readonly sides?: readonly Table[];
  /** The rows of a table that is referred to, but is not among those read. */
  rows?(table: Table): readonly AnyRow[];
}

/** Reads tables that may refer to one another, and lists everything that is wrong in them. */
export function readTables(grids: ReadonlyMap<Table, Grid>, beyond: Beyond = {}): Reading {
  const troubles: Trouble[] = [];
  const found = new Map<Table, Found>();
  for (const [table, grid] of grids) {
    const header = findHeader(table, grid.cells);
    if (header) found.set(table, { ...grid, table, header });
    else if (!table.output) troubles.push({ tab: grid.tab.title, text: noHeader(table) });
  }

  const lexicons = new Map<Referent, Lexicon<string>>();
  const tablesOf = (of: Referent) => (of === 'side' ? (beyond.sides ?? []) : [of]);
  const surroundings: Surroundings = {
    decimalMark: decimalMarkOf([...found.values()].flatMap(figuresTypedAsText)),
    names: (of) =>
      cached(lexicons, of, () =>
        tablesOf(of).reduce((names, table) => {
          const source = found.get(table);
          const rows = source ? namedRows(source, surroundings) : beyond.rows?.(table);
          return addNames(names, table, rows ?? []);
        }, new Lexicon<string>()),
      ),
  };
  // One missing tab is one problem, not one more for every cell that names a row of it.
  const lost = (table: Table) =>
    !beyond.rows && !found.get(table)?.header.columns.has(keyName(table));
  const unanswerable = (of: Referent) => tablesOf(of).some(lost);

  const sheets = new Map<Table, Sheet>();
  for (const [table, source] of found) {
    const complain: Complain = (row, column, text) => {
      const cell = column === undefined ? undefined : a1(row, column);
      if (!table.output) troubles.push({ tab: source.tab.title, cell, text });
    };
    checkHeader(source, complain);
    sheets.set(table, { ...source, lines: linesOf(source, surroundings, complain, unanswerable) });
  }
  return { sheets, tables: soundRows(sheets, tablesOf, troubles.length > 0), troubles };
}

type Found = Omit<Sheet, 'lines'>;
type Complain = (row: number, column: number | undefined, text: Text) => void;

const keyName = ({ key }: Table) => key[0] ?? '';

function noHeader({ columns }: Table): Text {
  const needed = Object.values(columns).filter(({ dispensable }) => !dispensable);
  return texts.noHeader({ rows: HEADER_ROWS, columns: joined(needed.map(({ header }) => header)) });
}

function checkHeader({ table, cells, header }: Found, complain: Complain): void {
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
    const found = [column.en, column.ru, column.ko, column.fr]
      .map((spelling) => strangers.nearest(spelling))
      .find(Boolean);
    if (found === undefined) complain(header.row, undefined, texts.noColumn({ column }));
    else complain(header.row, strangers.named(found)[0], texts.misspeltColumn({ found, column }));
  }
}

interface Body {
  readonly index: number;
  readonly gone: boolean;
  readonly cell: (name: string) => Cell | undefined;
}

/** The rows below the header with anything in a declared column. */
function bodyOf({ cells, header }: Found, surroundings: Surroundings): Body[] {
  const declared = [...header.columns.keys()].filter((name) => name !== GONE);
  return cells.flatMap((row, index) => {
    const cell = (name: string) => row[header.columns.get(name) ?? -1];
    if (index <= header.row || !declared.some((name) => isUsed(cell(name)))) return [];
    return { index, cell, gone: readCell(goneColumn.kind, cell(GONE), surroundings) === true };
  });
}

/** Keys and nicknames alone, so that a mistake elsewhere in a row does not hide its name. */
function namedRows(source: Found, surroundings: Surroundings): AnyRow[] {
  const { table } = source;
  const names = [...table.key, ...(table.nicknames ? [table.nicknames] : [])];
  return bodyOf(source, surroundings).flatMap(({ cell, gone }) => {
    const read = names
      .map((name) => [name, readCell(kindOf(table, name, {}), cell(name), surroundings)] as const)
      .filter(([, value]) => !(value instanceof Misread));
    const row: AnyRow = Object.fromEntries(read);
    return !gone && table.key.every((name) => name in row) ? [row] : [];
  });
}

function linesOf(
  source: Found,
  surroundings: Surroundings,
  complain: Complain,
  unanswerable: (of: Referent) => boolean,
): Line[] {
  const { table, header } = source;
  // The key comes first: in a table of settings it decides the kind of the other cells.
  const names = [...new Set([...table.key, ...Object.keys(table.columns)])];
  const firstWith = new Map<string, number>();
  return bodyOf(source, surroundings).map(({ index, cell, gone }) => {
    const values: Record<string, Value> = {};
    const misread = names.filter((name) => {
      const kind = kindOf(table, name, values);
      const value = readCell(kind, cell(name), surroundings);
      if (!(value instanceof Misread)) {
        values[name] = value;
        return false;
      }
      if (table.key.includes(name)) values[name] = textOf(cell(name));
      const column = header.columns.get(name);
      if (!gone && column !== undefined && !(kind.refers && unanswerable(kind.refers))) {
        complain(index, column, misreadText(shown(cell(name)), kind, value));
      }
      return true;
    });

    const keyed = !gone && !table.list && !table.key.some((name) => misread.includes(name));
    const first = keyed ? cached(firstWith, identityOf(table, values), () => index) : index;
    if (first !== index) {
      const key = table.key.map((name) => textOf(cell(name))).filter(Boolean);
      const text = texts.rowTwice({ key: key.join(', '), row: String(first + 1) });
      complain(index, header.columns.get(keyName(table)), text);
    }
    return { index, values, gone, sound: misread.length === 0 && first === index };
  });
}

/** A cell much as its author sees it. */
function shown(cell: Cell | undefined): string {
  if (cell?.format !== 'percent' || typeof cell.value !== 'number') return textOf(cell);
  return `${Number((cell.value * 100).toPrecision(12))}%`;
}

function figuresTypedAsText({ table, cells, header }: Found): string[] {
  if (table.output) return [];
  const numeric = Object.entries(table.columns)
    .filter(([, column]) => 'kindAt' in column || /number|whole|percent/.test(column.kind.looks))
    .map(([name]) => header.columns.get(name) ?? -1);
  return cells
    .slice(header.row + 1)
    .flatMap((row) => numeric.map((column) => row[column]?.value))
    .filter((value) => typeof value === 'string');
}

/** Whatever is wrong in the tabs, every reference in these rows leads to one of them. */
function soundRows(
  sheets: ReadonlyMap<Table, Sheet>,
  tablesOf: (of: Referent) => readonly Table[],
  troubled: boolean,
): Tables {
  const rows = new Map<Table, AnyRow[]>();
  for (const [table, { lines }] of sheets) {
    rows.set(
      table,
      lines.flatMap(({ values, sound, gone }) => (sound && !gone ? [values] : [])),
    );
  }
  for (let dropped = troubled; dropped;) {
    dropped = false;
    const keys = new Map<Table, Set<Value>>();
    const holds = (key: Value) => (table: Table) =>
      !rows.has(table) ||
      cached(
        keys,
        table,
        () => new Set(rows.get(table)?.map((row) => keyOf(table, row).join())),
      ).has(key);
    for (const [table, all] of rows) {
      const kept = all.filter((row) =>
        Object.entries(table.columns).every(([name, { kind }]) => {
          const named = [row[name] ?? []].flat() as Value[];
          const targets = kind.refers && tablesOf(kind.refers);
          return !targets || named.every((key) => targets.some(holds(key)));
        }),
      );
      dropped ||= kept.length < all.length;
      rows.set(table, kept);
    }
  }
  return Object.fromEntries([...rows].map(([{ id }, kept]) => [id, kept]));
}
