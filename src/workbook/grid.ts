import { columnLetters } from '../engine/maps/spots';
import type { FilledCell, Scalar } from '../engine/tables/kinds';
import { looksEmpty, tidy } from '../engine/text/tokens';

/** A cell as a spreadsheet holds it. */
export interface Cell {
  /** What it comes to. For an error, its code, such as `#REF!`. */
  readonly value?: Scalar | undefined;
  readonly error?: true | undefined;
  readonly formula?: string | undefined;
  /** The value comes from a formula in another cell. */
  readonly spilled?: true | undefined;
  readonly format?: FilledCell['format'];
  readonly note?: string | undefined;
}

/** By row, then column. Rows are ragged, and trailing blank ones are missing. */
export type Cells = readonly (readonly (Cell | undefined)[])[];

export interface Tab {
  readonly id: number;
  readonly title: string;
  readonly hidden: boolean;
  readonly rowCount: number;
  readonly columnCount: number;
  /** The ids of the charts on it. Only the list of tabs tells them. */
  readonly charts?: readonly number[];
  readonly typedColumns?: readonly TypedColumn[];
}

/** A column of a Table that has a type, and the format which that gives to its cells. */
export interface TypedColumn {
  readonly index: number;
  readonly format: Cell['format'];
}

export interface Grid {
  readonly tab: Tab;
  readonly cells: Cells;
}

export function isBlank(cell: Cell | undefined): boolean {
  const value = cell?.value;
  return value === undefined || (typeof value === 'string' && looksEmpty(value));
}

/** An unticked checkbox is there whether or not anyone has used its row. */
export function isUsed(cell: Cell | undefined): boolean {
  return !isBlank(cell) && cell?.value !== false;
}

export function textOf(cell: Cell | undefined): string {
  return tidy(String(cell?.value ?? ''));
}

export function isEmpty(cells: Cells): boolean {
  return !cells.some((row) => row.some((cell) => isUsed(cell) || cell?.formula !== undefined));
}

export function a1(row: number, column: number): string {
  return `${columnLetters(column)}${row + 1}`;
}

/** A tab's title as a range must spell it. */
export function quoted(title: string): string {
  return `'${title.replace(/'/g, "''")}'`;
}
