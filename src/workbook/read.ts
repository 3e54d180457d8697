import { cached } from '../engine/collections';
import { decimalMarkOf, type DecimalMark } from '../engine/numbers/parse';
import { isWholeOnlyIfGrouped, markIfGrouped } from '../engine/numbers/units';
import type { HouseRule } from '../engine/tables/house-rule';
import type { Referent, CellContext } from '../engine/tables/kinds';
import { addNames } from '../engine/tables/names';
import type { Tables } from '../engine/tables/store';
import { hasTable, type AnyRow, type Table } from '../engine/tables/table';
import { TableMap, type ReadonlyTableMap } from '../engine/tables/table-map';
import type { Language } from '../engine/text/language';
import { Lexicon } from '../engine/text/lexicon';
import { isEmpty, type Grid } from './grid';
import { headerOfOwnTab } from './header';
import { checkHeader, noHeader } from './headings';
import { linesOf, namedRows } from './lines';
import { withoutDangling } from './references';
import { addressIn, bodyRows, type FoundTab, type Sheet } from './sheet';
import type { Complain, Trouble } from './trouble';
import { axisTroubles, unfold } from './unfold';
import { variantsIn } from './variants';

export interface WorkbookReading {
  /** A tab with no header row has no sheet. */
  readonly sheets: ReadonlyTableMap<Sheet>;
  /** The rows in play that could be read, and that name no row that could not. */
  readonly tables: Tables;
  readonly troubles: readonly Trouble[];
}

export interface ReadOptions {
  /** The tables whose rows are sides. */
  readonly sides?: readonly Table[];
  /** The tables that ought to have a tab. Without it, any that a cell refers to. */
  readonly needed?: readonly Table[];
  /** The rows of a table that is referred to, but is not among those read. */
  rows?(table: Table): readonly AnyRow[] | undefined;
  /** The value of a house rule, if the campaign sets one. */
  readonly rule?: (rule: HouseRule<number>) => number | undefined;
  readonly language?: Language;
}

/** Reads tables that may refer to one another, and lists everything that is wrong in them. */
export function readTables(
  grids: Iterable<readonly [Table, Grid]>,
  options: ReadOptions = {},
): WorkbookReading {
  const troubles: Trouble[] = [];
  const found = new TableMap<FoundTab>();
  for (const [table, grid] of grids) {
    const source = sourceIn(table, grid, options);
    if (source) found.set(table, source);
    else if (!table.output && !(table.dispensable && isEmpty(grid.cells)))
      troubles.push({ tab: grid.tab.title, text: noHeader(table) });
  }

  const surroundings = surroundingsOf(found, options);
  // One missing tab is one problem, not one more for every cell that names a row of it.
  const lost = (table: Table) =>
    !options.rows?.(table) &&
    (!options.needed || hasTable(options.needed, table)) &&
    !found.get(table)?.header.columns.has(table.key[0] ?? '');
  const unanswerable = (of: Referent) => tablesOf(of, options).some(lost);

  const sheets = new TableMap<Sheet>();
  for (const [table, source] of found) {
    const complain: Complain = (row, column, text) => {
      const cell = column === undefined ? undefined : addressIn(source, row, column);
      if (!table.output) troubles.push({ tab: source.tab.title, cell, text });
    };
    checkHeader(source, complain);
    if (source.face) troubles.push(...axisTroubles(source, source.face));
    sheets.set(table, { ...source, lines: linesOf(source, surroundings, complain, unanswerable) });
  }

  const sound = new TableMap([...sheets].map(([table, sheet]) => [table, soundRows(sheet)]));
  const rows = troubles.length ? withoutDangling(sound, (of) => tablesOf(of, options)) : sound;
  const tables = Object.fromEntries([...rows].map(([{ id }, kept]) => [id, kept]));
  return { sheets, tables, troubles };
}

/** A table that is kept as a grid may still be given as a list. */
function sourceIn(table: Table, grid: Grid, { rule }: ReadOptions): FoundTab | undefined {
  const header = headerOfOwnTab(table, grid.cells);
  if (!header) return table.grid ? unfold(table, grid) : undefined;
  const found = { ...grid, table, header };
  return { ...found, variants: variantsIn(found, (each) => rule?.(each) ?? each.default) };
}

function tablesOf(of: Referent, { sides = [] }: ReadOptions): readonly Table[] {
  return of === 'side' ? sides : [of];
}

function surroundingsOf(found: ReadonlyTableMap<FoundTab>, options: ReadOptions): CellContext {
  const lexicons = new Map<string, Lexicon<string>>();
  const withNamesOf = (names: Lexicon<string>, table: Table) => {
    const source = found.get(table);
    const rows = source ? namedRows(source, surroundings) : options.rows?.(table);
    return addNames(names, source?.table ?? table, rows ?? []);
  };
  const surroundings: CellContext = {
    language: options.language,
    decimalMark: decimalMarkIn(found.values()),
    names: (of) =>
      cached(lexicons, of === 'side' ? of : of.id, () =>
        tablesOf(of, options).reduce(withNamesOf, new Lexicon<string>()),
      ),
  };
  return surroundings;
}

/** Failing any other sign, `13,544` where only a whole number will do shows its author's habit. */
function decimalMarkIn(sources: readonly FoundTab[]): DecimalMark | undefined {
  const typed = (looks: RegExp) => sources.flatMap((source) => typedAsText(source, looks));
  const shown = decimalMarkOf(typed(/number|whole|percent|setting/));
  if (shown) return shown;
  const [mark, rival] = new Set(typed(/whole/).filter(isWholeOnlyIfGrouped).map(markIfGrouped));
  return rival ? undefined : mark;
}

function typedAsText(source: FoundTab, looks: RegExp): string[] {
  const { table, cells, header } = source;
  if (table.output) return [];
  const columns = Object.entries(table.columns)
    .filter(([, column]) => looks.test('kindAt' in column ? 'setting' : column.kind.looks))
    .map(([name]) => header.columns.get(name) ?? -1);
  return bodyRows(source)
    .flatMap((row) => columns.map((column) => cells[row]?.[column]?.value))
    .filter((value) => typeof value === 'string');
}

function soundRows({ lines }: Sheet): AnyRow[] {
  return lines.filter(({ sound, gone }) => sound && !gone).map(({ values }) => values);
}
