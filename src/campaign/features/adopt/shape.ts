/** Finding the table in a tab that a GM laid out, among its titles, totals and remarks. */
import { groupBy, range } from '../../../engine/collections';
import { foldHeading } from '../../../engine/text/tokens';
import { isAside } from '../../../workbook/asides';
import { isBlank, isUsed, textOf, type Cell, type Cells, type Grid } from '../../../workbook/grid';
import { HEADER_ROWS } from '../../../workbook/header';
import { isCalledTotal } from '../../../workbook/totals';
import { means } from './vocabulary';

export interface FoundColumn {
  /** As Own columns must spell it. */
  readonly heading: string;
  /** One for each of the table's rows. */
  readonly cells: readonly (Cell | undefined)[];
  /** Why it cannot be read as a column of this table. */
  readonly fault?: 'repeated' | 'apart' | undefined;
}

export interface FoundTable {
  readonly title: string;
  readonly hidden: boolean;
  readonly rows: number;
  readonly columns: readonly FoundColumn[];
}

export type Misshape = 'noTable' | 'form' | 'sideways' | 'bareCorner' | 'stacked';

type Row = Cells[number];

const FIGURE = /^[-+−]?\s?[\d\s.,']*\d\s?[%k]?$/i;

export const isFigure = (cell: Cell | undefined) =>
  typeof cell?.value === 'number' || FIGURE.test(textOf(cell));

const isLabel = (cell: Cell | undefined) =>
  typeof cell?.value === 'string' && !isBlank(cell) && !isFigure(cell) && !cell.error;

/** A formula that is filled down below the last name comes to a figure, and makes no row. */
const isContent = (cell: Cell | undefined) =>
  isLabel(cell) || (isUsed(cell) && (cell?.formula ?? cell?.spilled) === undefined);

const count = <T>(items: readonly T[], test: (item: T) => boolean) => items.filter(test).length;

/** Nothing but words, as in a header or a title. */
const isWordy = (row: Row) => row.some(isLabel) && row.every((at) => isBlank(at) || isLabel(at));

export function tableIn({ tab, cells }: Grid): FoundTable | Misshape {
  const top = headerRowIn(cells);
  if (top === undefined) return isForm(cells, []) ? 'form' : 'noTable';
  const [above = [], lower = []] = [cells[top - 1], cells[top]];
  const upper = isWordy(above) ? above : [];
  const headed = headingsIn(upper, lower);
  const [first = 0] = headed.keys();
  const body = range(top + 1, cells.length - 1).filter(
    (row) =>
      [...headed.keys()].some((column) => isContent(cells[row]?.[column])) &&
      !cells[row]?.some((cell) => isCalledTotal(textOf(cell))) &&
      !isAside(cells, row, [...headed.keys()]),
  );
  const rows = body.map((row) => cells[row] ?? []);
  if (rows.length === 0) return 'noTable';
  const inMargin = rows.filter((row) => row.slice(0, first).some(isLabel));
  const hasBareCorner = inMargin.length * 2 > rows.length;
  if (isForm(rows, [...headed.values()]))
    return headed.size + Number(hasBareCorner) > 2 ? 'sideways' : 'form';
  if (hasBareCorner) return 'bareCorner';

  // A table to the right, past a blank column, may run on below this one.
  const gap = [...headed.keys()].find((column) => column > first && !headed.has(column - 1));
  const isOurs = (row: Row) => row.slice(first, gap).some(isUsed);
  const ours = rows.filter(isOurs);
  const isBeside = gap !== undefined && ours.length < rows.length;
  if (body.some((row) => isOurs(cells[row] ?? []) && startsAnother(cells, row, top)))
    return 'stacked';

  const namesakes = groupBy(headed.values(), foldHeading);
  const columns = [...headed].map(([column, heading]): FoundColumn => {
    const isRepeated = namesakes.get(foldHeading(heading))?.length !== 1;
    const fault = isBeside && column >= gap ? 'apart' : isRepeated ? 'repeated' : undefined;
    return { heading, cells: ours.map((row) => row[column]), fault };
  });
  return { title: tab.title, hidden: tab.hidden, rows: ours.length, columns };
}

/** The row that heads the most columns, above all columns of figures. Of two rows, the lower. */
function headerRowIn(cells: Cells): number | undefined {
  const scores = cells.slice(0, HEADER_ROWS).map((row, at) => {
    const labels = count(row, isLabel);
    if (labels < 2 || count(row, isFigure) >= labels) return 0;
    const below = cells.slice(at + 1, at + 1 + HEADER_ROWS);
    const upper = cells[at - 1] ?? [];
    // The rows of a table with no header have words and figures in the same columns as the next.
    if (
      row.some((cell, column) => isFigure(cell) && isFigure(below[0]?.[column])) &&
      !headsFigures(row, below)
    )
      return 0;
    const headed = headingsIn(isWordy(upper) ? upper : [], row);
    const filled = count([...headed.keys()], (column) =>
      below.some((each) => isUsed(each[column])),
    );
    return filled + 2 * headsFigures(row, below);
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : undefined;
}

/** In how many columns a row has a word, and the next thing below it is a figure. */
function headsFigures(row: Row, below: Cells): number {
  const next = (column: number) => below.find((each) => isUsed(each[column]))?.[column];
  return count([...row.keys()], (column) => isLabel(row[column]) && isFigure(next(column)));
}

/**
 * By column. Under two rows a column goes by its lowest heading, or by both where the lower ones
 * repeat, as `Income` does under `Gold` and `Grain`. A merged cell has its text on the left.
 */
function headingsIn(upper: Row, lower: Row): Map<number, string> {
  let group = '';
  const pairs = range(0, Math.max(upper.length, lower.length) - 1).map((column) => {
    const [above, below] = [textOf(upper[column]), textOf(lower[column])];
    group = above || group;
    return { column, group, above, below };
  });
  const repeats = [...groupBy(pairs, ({ below }) => foldHeading(below))].flatMap(([below, same]) =>
    below && same.length > 1 ? same : [],
  );
  const ambiguous = new Set(repeats.map((pair) => pair.group));
  // One cell above the header is a title, unless it is all that heads a column.
  const hasGroups = count(upper, isLabel) > 1;
  return new Map(
    pairs.flatMap(({ column, group: over, above, below }) => {
      const both = hasGroups && below && over && ambiguous.has(over) ? `${over} ${below}` : '';
      const heading = both || below || above;
      return foldHeading(heading) ? [[column, heading] as const] : [];
    }),
  );
}

/** Down its first column it has what a table has across the top: `Gold`, `Income`, `Leader:`. */
function isForm(rows: Cells, headings: readonly string[]): boolean {
  const labels = rows.flatMap((row) => (count(row, isUsed) > 1 ? textOf(row.find(isUsed)) : []));
  const isMostly = (test: (label: string) => boolean) => count(labels, test) * 2 > labels.length;
  const isProperty = (label: string) =>
    means(label, 'name', 'income', 'upkeep', 'known', 'trait', 'measure', 'time');
  const isStock = (label: string) => means(label, 'money', 'goods');
  if (isMostly((label) => /[:：]$/.test(label))) return true;
  // A price list has stocks down its side too, but says so in its header.
  if (headings.some((each) => means(each, 'price', 'owner', 'income', 'upkeep'))) return false;
  const isBare = (label: string) => label.split(' ').length === 1 || isProperty(label);
  return (
    labels.length > 1 && isMostly((label) => isBare(label) && (isProperty(label) || isStock(label)))
  );
}

/** After a blank row come words again, over figures, where the first table has figures too. */
function startsAnother(cells: Cells, at: number, top: number): boolean {
  const row = cells[at] ?? [];
  const isSetApart = at > top + 2 && count(cells[at - 1] ?? [], isUsed) < 2;
  if (!isSetApart || !isWordy(row) || count(row, isLabel) < 2) return false;
  const overFigures = (column: number) =>
    isLabel(row[column]) && cells.slice(top + 1, at).some((each) => isFigure(each[column]));
  return headsFigures(row, cells.slice(at + 1, at + 2)) > 0 && [...row.keys()].some(overFigures);
}
