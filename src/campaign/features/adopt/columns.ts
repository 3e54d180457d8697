/** Proposing what each column is, and who may see it. */
import { flag, isRing, Misread, NO_SURROUNDINGS } from '../../../engine/tables/kinds';
import { fold } from '../../../engine/text/tokens';
import { isBlank, textOf, type Cell } from '../../../workbook/grid';
import type { ColumnChoice, SeenBy } from '../../protocol';
import { isFigure, type FoundColumn, type FoundTable } from './shape';
import { means } from './vocabulary';

export const LEFT_ALONE = '';

/** The kind of a column that names a row of this tab. */
export const rowOfTab = (title: string) => `tab:${title}`;

const MOST_RUNGS = 12;

const filled = ({ cells }: FoundColumn) => cells.filter((cell) => !isBlank(cell));
const namesIn = (column: FoundColumn) => filled(column).map((cell) => fold(textOf(cell)));
const usable = ({ columns }: FoundTable) => columns.filter(({ fault }) => !fault);

export const hasFormulas = ({ cells }: FoundColumn) =>
  cells.some((cell) => (cell?.formula ?? cell?.spilled) !== undefined);

/** A CSV file cannot hold a formula, only its text. */
export const hasFormulaText = ({ cells }: FoundColumn) =>
  cells.some((cell) => cell?.formula === undefined && /^=./.test(textOf(cell)));

/** A stray cell does not change what a column is: it is reported, with its address. */
function isMostly(cells: FoundColumn['cells'], test: (cell: Cell | undefined) => boolean) {
  return cells.filter(test).length * 2 > cells.length;
}

function isAnswer(cell: Cell | undefined): boolean {
  if (cell?.value === undefined || isFigure(cell) || textOf(cell) === '-') return false;
  const answer = flag().read({ value: cell.value }, NO_SURROUNDINGS);
  return isRing(cell.value) || !(answer instanceof Misread);
}

function contentOf(column: FoundColumn): 'number' | 'percent' | 'yesNo' | 'text' | undefined {
  const cells = filled(column).filter((cell) => !cell?.error && textOf(cell) !== '-');
  if (hasFormulaText(column) || cells.some((cell) => cell?.format === 'date')) return undefined;
  if (cells.length === 0) {
    const isFigures = means(column.heading, 'money', 'goods', 'income', 'upkeep');
    return hasFormulas(column) || isFigures ? 'number' : undefined;
  }
  if (isMostly(cells, isAnswer)) return 'yesNo';
  if (cells.filter(isFigure).length * 2 < cells.length) return 'text';
  const isPercent = (cell: Cell | undefined) =>
    cell?.format === 'percent' || textOf(cell).endsWith('%');
  return isMostly(cells, isPercent) ? 'percent' : 'number';
}

/** Of the columns that tell every row from the others, the likeliest to be meant as its name. */
function namingColumn(table: FoundTable, among = usable(table)): FoundColumn | undefined {
  const distinct = among.filter((column) => {
    const names = namesIn(column);
    return new Set(names).size === names.length && names.length * 2 > table.rows;
  });
  const [first] = usable(table);
  const worded = distinct.filter(
    (column) => contentOf(column) === 'text' && !means(column.heading, 'notes'),
  );
  const isNumbering = (column: FoundColumn) =>
    column === first && contentOf(column) === 'number' && !means(column.heading, 'money', 'goods');
  return (
    worded.find(({ heading }) => !means(heading, 'person', 'owner')) ??
    worded[0] ??
    distinct.find(isNumbering)
  );
}

function refersTo(column: FoundColumn, names: ReadonlySet<string>): boolean {
  const typed = namesIn(column);
  const known = typed.filter((name) => names.has(name)).length;
  const isEnough = means(column.heading, 'owner', 'side') ? known > 0 : known * 2 > typed.length;
  return isEnough && contentOf(column) === 'text';
}

const nameSet = (column: FoundColumn | undefined) => new Set(column ? namesIn(column) : []);

/** The tab of sides is called so, or holds the money, or is the one that others name as an owner. */
function sidesAmong(tables: readonly FoundTable[]): FoundTable | undefined {
  const scored = tables.flatMap((table) => {
    const naming = namingColumn(table);
    if (!naming) return [];
    const names = nameSet(naming);
    const has = (test: (column: FoundColumn) => boolean) => usable(table).some(test);
    const isOwner = (column: FoundColumn) =>
      means(column.heading, 'owner', 'side') && refersTo(column, names);
    const signs = [
      means(table.title, 'side'),
      means(naming.heading, 'side', 'person'),
      has(({ heading }) => means(heading, 'money')),
      has(({ heading }) => means(heading, 'person')),
      !has(({ heading }) => means(heading, 'owner', 'price')),
      tables.some((other) => other !== table && usable(other).some(isOwner)),
    ];
    return { table, score: signs.filter(Boolean).length };
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.table;
}

interface Keys {
  readonly table: FoundTable;
  readonly isSides: boolean;
  readonly name: FoundColumn | undefined;
  readonly owner: FoundColumn | undefined;
  readonly names: ReadonlySet<string>;
}

function keysOf(tables: readonly FoundTable[]): Keys[] {
  const sides = sidesAmong(tables);
  const sideNames = nameSet(sides && namingColumn(sides));
  return tables.flatMap((table) => {
    const isSides = table === sides;
    const ofSides = isSides ? [] : usable(table).filter((column) => refersTo(column, sideNames));
    const owner = ofSides.find(({ heading }) => means(heading, 'owner')) ?? ofSides[0];
    // A tab that starts with the sides, once each, goes on about them and needs no other name.
    const isPerSide = owner && owner === usable(table)[0] && nameSet(owner).size === table.rows;
    const others = usable(table).filter((column) => !ofSides.includes(column));
    const candidate = namingColumn(table, others);
    const isName = !isPerSide || (candidate && isNamedAfter(table, candidate));
    const name = isName ? candidate : undefined;
    return name || isPerSide ? { table, isSides, name, owner, names: nameSet(name) } : [];
  });
}

/** `Army` in `Armies`. */
function isNamedAfter({ title }: FoundTable, { heading }: FoundColumn): boolean {
  return means(heading, 'name', 'place') || fold(title).startsWith(fold(heading).slice(0, -1));
}

function kindOf(column: FoundColumn, keys: Keys, all: readonly Keys[]): string {
  const { heading } = column;
  if (column === keys.name) return keys.isSides ? 'side' : 'name';
  if (column === keys.owner) return 'owner';
  const content = contentOf(column);
  if (column.fault || !content || means(heading, 'notes') || /^[#№]$/.test(heading))
    return LEFT_ALONE;
  if (content === 'text') {
    if (means(heading, 'person')) return LEFT_ALONE;
    // A turn refuses a name that the other tab lacks, so this is proposed only where all are there.
    const target = all.find(({ names }) => namesIn(column).every((name) => names.has(name)));
    return target ? rowOfTab(target.table.title) : 'text';
  }
  // A stock is written to, which a formula would not survive.
  if (content !== 'number' || hasFormulas(column)) return content;
  if (means(heading, 'income', 'upkeep', 'tax', 'net', 'measure', 'time', 'price')) return content;
  const isOfSide = keys.isSides || !keys.name;
  return isOfSide || (keys.owner && means(heading, 'money', 'goods')) ? 'stock' : content;
}

/** In doubt, fewer see it: a figure that is shown by mistake cannot be taken back. */
function audienceOf({ heading }: FoundColumn, is: string, keys: Keys): SeenBy {
  const { table, isSides, owner } = keys;
  if (is === 'side') return 'everyone';
  if (table.hidden || means(table.title, 'secret') || means(heading, 'secret', 'notes'))
    return 'gm';
  if (isSides) return is === 'text' && means(heading, 'known') ? 'everyone' : 'owner';
  const isMap = means(`${table.title} ${keys.name?.heading ?? ''}`, 'place');
  if (isMap && (is === 'name' || is === 'owner')) return 'everyone';
  if (owner) return 'owner';
  return usable(table).some((column) => means(column.heading, 'price')) ? 'everyone' : 'gm';
}

export function distinctValues(column: FoundColumn): string[] {
  return [...new Set(filled(column).map(shown))];
}

function shown(cell: Cell | undefined): string {
  const isPercent = typeof cell?.value === 'number' && cell.format === 'percent';
  return isPercent ? `${Number((cell.value * 100).toPrecision(12))}%` : textOf(cell);
}

/** For each table, a choice for each of its columns. One in which nothing tells the rows apart is left out. */
export function proposeColumns(tables: readonly FoundTable[]): Map<FoundTable, ColumnChoice[]> {
  const all = keysOf(tables);
  return new Map(
    all.map((keys) => [
      keys.table,
      keys.table.columns.map((column) => {
        const is = kindOf(column, keys, all);
        return {
          tab: keys.table.title,
          column: column.heading,
          is,
          seenBy: audienceOf(column, is, keys),
          rungs: distinctValues(column).slice(0, MOST_RUNGS).join(', '),
        };
      }),
    ]),
  );
}
