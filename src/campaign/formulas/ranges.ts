import { Halt } from '../../engine/problem';
import type { Scalar } from '../../engine/tables/kinds';
import type { Text } from '../../engine/text/language';
import { tidy } from '../../engine/text/tokens';
import type { Cell } from '../../workbook/grid';
import * as texts from './texts';

const DAY = 86_400_000;

/** A cell as Google hands it to a formula: no format, and a blank is empty text. */
export type ArgumentCell = Scalar | Date;

/** An argument. A single cell is a range of one. */
export type ArgumentRange = readonly (readonly ArgumentCell[])[];

export interface Shape {
  readonly rows: number;
  readonly columns: number;
}

export interface RangePosition {
  readonly row: number;
  readonly column: number;
}

export function rangeOf(argument: unknown): ArgumentRange {
  const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);
  return listed(argument).map((row) => listed(row).map((cell) => (cell ?? '') as ArgumentCell));
}

export function isBlank(cell: ArgumentCell): boolean {
  return typeof cell === 'string' && tidy(cell) === '';
}

export function isEmpty(range: ArgumentRange): boolean {
  return range.every((row) => row.every(isBlank));
}

/** A spreadsheet holds a date as the days since the end of 1899. */
export function cellOf(given: ArgumentCell): Cell {
  if (typeof given !== 'object') return { value: given };
  return { value: Math.round((given.getTime() - Date.UTC(1899, 11, 30)) / DAY), format: 'date' };
}

export function shapeOf(range: ArgumentRange): Shape {
  return { rows: range.length, columns: range[0]?.length ?? 0 };
}

/** The shape that ranges share once a single row or column is repeated, as in ARRAYFORMULA. */
export function commonShape(ranges: ReadonlyMap<string, ArgumentRange>): Shape {
  const along = (axis: keyof Shape) => {
    const sizes = [...ranges].map(([name, range]) => ({ name, size: shapeOf(range)[axis] }));
    const [first, ...others] = sizes.filter(({ size }) => size !== 1);
    if (!first) return 1;
    const odd = others.find(({ size }) => size !== first.size);
    if (!odd) return first.size;
    const sides = { one: first.name, its: first.size, other: odd.name, others: odd.size };
    throw new Halt({ text: texts.unequal[axis](sides) });
  };
  return { rows: along('rows'), columns: along('columns') };
}

/** The cell that serves this spot of the common shape. */
export function cellAt(range: ArgumentRange, spot: RangePosition): ArgumentCell {
  const { rows, columns } = shapeOf(range);
  return range[rows > 1 ? spot.row : 0]?.[columns > 1 ? spot.column : 0] ?? '';
}

/** Where a spot lies, by as much as it takes to tell: nothing for a single cell. */
export function whereIn({ rows, columns }: Shape, { row, column }: RangePosition): Text[] {
  return [
    ...(rows > 1 ? [texts.inRow({ row: row + 1 })] : []),
    ...(columns > 1 ? [texts.inColumn({ column: column + 1 })] : []),
  ];
}

export function isOneCell(range: ArgumentRange): boolean {
  return range.length < 2 && (range[0]?.length ?? 0) < 2;
}
