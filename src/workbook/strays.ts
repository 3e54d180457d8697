/** Telling rows of a table that stand above its header from the GM's title, remarks and sums. */
import { range } from '../engine/collections';
import { Misread, NO_SURROUNDINGS } from '../engine/tables/kinds';
import { kindOf, type Table } from '../engine/tables/table';
import { readCell } from './cell';
import { isBlank, isUsed, textOf, type Cells } from './grid';
import { isCalledTotal, SUM } from './totals';

/** Whichever `1,000` is, it is a number. */
const ANY_MARK = { ...NO_SURROUNDINGS, decimalMark: '.' } as const;

interface Where {
  readonly row: number;
  readonly columns: ReadonlyMap<string, number>;
}

/**
 * Every row from the first that reads as one of the table's. A sort leaves no gap above the header,
 * so beyond a blank row it takes a row with nothing wrong in it, and more than a label and a figure.
 */
export function straysAbove(table: Table, cells: Cells, { row, columns }: Where): number[] {
  if (row === 0) return [];
  const filledIn = (at: number) =>
    [...columns.values()].filter((it) => isUsed(cells[at]?.[it])).length;
  const isFilled = (at: number) => filledIn(at) > 0;
  const above = range(0, row - 1);
  const gap = above.map(isFilled).lastIndexOf(false);
  // A lone cell is a title, unless the table has such rows.
  const fewest = range(row + 1, cells.length - 1).some((at) => filledIn(at) === 1) ? 1 : 2;
  const first = above.findIndex((at) => {
    const { right, wrong, figures } = fitOf(table, cells[at] ?? [], columns);
    if (at < gap) return right > 2 && wrong === 0 && figures > 0;
    // What stands in a log is overwritten, so there the row must be beyond doubt.
    return right >= fewest && (table.output ? wrong === 0 && right > 2 : right > wrong);
  });
  return first < 0 ? [] : above.slice(first).filter(isFilled);
}

/** How many of a row's cells can be read as their columns ask, and how many cannot. */
function fitOf(table: Table, row: Cells[number], columns: Where['columns']) {
  const fit = { right: 0, wrong: 0, figures: 0 };
  const cellOf = (name: string) => row[columns.get(name) ?? -1];
  const key = Object.fromEntries(table.key.map((name) => [name, textOf(cellOf(name))]));
  const [label = ''] = Object.values(key);
  if (isCalledTotal(label) || row.some((cell) => SUM.test(cell?.formula ?? ''))) return fit;
  for (const name of Object.keys(table.columns).filter((each) => columns.has(each))) {
    const [kind, cell] = [kindOf(table, name, key), cellOf(name)];
    if (isBlank(cell)) {
      if (kind.blank !== undefined) continue;
      if (table.key.includes(name)) return { ...fit, right: 0 };
      fit.wrong++;
      continue;
    }
    // A number may have lost its percent format, which is a mistake of another kind.
    const isFigure = kind.looks === 'percent' && typeof cell?.value === 'number';
    // Names cannot be looked up yet: the tab that lists them may itself be out of order.
    const value = kind.refers || isFigure ? cell?.value : readCell(kind, cell, ANY_MARK);
    fit[value instanceof Misread ? 'wrong' : 'right']++;
    if (typeof value === 'number') fit.figures++;
  }
  return fit;
}
