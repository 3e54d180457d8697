/**
 * Reading a table that is kept as a grid. Its tab is unfolded into the list that any other table
 * is, a header and a row for each filled cell, so that nothing beyond here knows the difference.
 */
import { spotName } from '../engine/maps/spots';
import { Misread, NO_SURROUNDINGS } from '../engine/tables/kinds';
import { columnOf, type Table } from '../engine/tables/table';
import type { Text } from '../engine/text/language';
import { axesIn, type Axes } from './axes';
import { readCell } from './cell';
import { a1, isBlank, textOf, type Cell, type Cells, type Grid } from './grid';
import type { Header } from './header';
import type { FoundTab } from './sheet';
import * as texts from './texts';
import type { Trouble } from './trouble';

/** The tab as the GM sees it. */
export interface VisibleGrid {
  readonly cells: Cells;
  readonly axes: Axes;
  /** For each row of the list, the cell that it came from. */
  readonly addresses: readonly (string | undefined)[];
}

/** The columns of the list. */
export const [KEY, VALUE] = [0, 1];

/** A longer heading is no typo, but names a column or row of the GM's own. */
const LONGEST_LABEL = 2;

export function gridColumns({ key: [key = ''], grid: value = '' }: Table) {
  return { key, value };
}

export function unfold(
  table: Table,
  { tab, cells }: Grid,
): FoundTab & { readonly face: VisibleGrid } {
  const axes = axesIn(cells);
  const { key, value } = gridColumns(table);
  const filled = usedCells(cells).flatMap(({ row, column, cell }) => {
    const [x, y] = [axes.columns[column], axes.rows[row]];
    const repeats = axes.columns.indexOf(x) < column || axes.rows.indexOf(y) < row;
    if (x === undefined || y === undefined || repeats) return [];
    // A note stays with its cell, whatever becomes of the row.
    const line = [{ value: spotName({ column: x, row: y }) }, { ...cell, note: undefined }];
    return { line, address: a1(row, column) };
  });
  const header: Header = {
    row: 0,
    columns: new Map([
      [key, KEY],
      [value, VALUE],
    ]),
    repeats: [],
    strays: [],
  };
  const headings = [key, value].map((name) => ({ value: columnOf(table, name).header.en }));
  return {
    tab,
    table,
    header,
    cells: [headings, ...filled.map(({ line }) => line)],
    face: { cells, axes, addresses: [undefined, ...filled.map(({ address }) => address)] },
  };
}

/** Whether a tab that Turnwright did not make is this grid, rather than something of the GM's own. */
export function resemblesGrid(table: Table, grid: Grid): boolean {
  const { cells, face } = unfold(table, grid);
  const values = cells.slice(1).map((line) => line[VALUE]);
  const read = values.filter((cell) => isValue(table, cell));
  return face.axes.corner !== undefined || read.length > values.length / 2;
}

/** A letter or number that is used twice, and the first value of a row or column that has none. */
export function axisTroubles({ table, tab }: FoundTab, { cells, axes }: VisibleGrid): Trouble[] {
  const { corner, columns, rows } = axes;
  if (!corner) return [];
  const values = usedCells(cells).filter(
    ({ row, column, cell }) =>
      (row > corner.row || rows[row] !== undefined) &&
      column > corner.column &&
      isValue(table, cell),
  );
  const along = (line: 'row' | 'column', labels: Axes['rows'], missing: Text) => {
    const placeOf = (at: number): [number, number] =>
      line === 'row' ? [at, corner.column] : [corner.row, at];
    const unlabelled = [...new Set(values.map((each) => each[line]))].filter((at) => {
      const [row, column] = placeOf(at);
      return labels[at] === undefined && textOf(cells[row]?.[column]).length <= LONGEST_LABEL;
    });
    return [
      ...unlabelled.map((at) => ({ at, text: missing })),
      ...labels.flatMap((label, at) => {
        const first = labels.indexOf(label);
        if (label === undefined || first === at) return [];
        return { at, text: texts.labelTwice({ other: a1(...placeOf(first)) }) };
      }),
    ].map(({ at, text }) => ({ tab: tab.title, cell: a1(...placeOf(at)), text }));
  };
  return [
    ...along('column', columns, texts.noColumnLetter),
    ...along('row', rows, texts.noRowNumber),
  ];
}

function usedCells(cells: Cells): { row: number; column: number; cell: Cell }[] {
  return cells.flatMap((ofRow, row) =>
    ofRow.flatMap((cell, column) => (cell && !isBlank(cell) ? { row, column, cell } : [])),
  );
}

function isValue(table: Table, cell: Cell | undefined): boolean {
  const { kind } = columnOf(table, gridColumns(table).value);
  const read = readCell(kind, cell, NO_SURROUNDINGS);
  return !(read instanceof Misread);
}
