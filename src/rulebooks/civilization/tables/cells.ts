/** Cells are named as on the map: letters for the column, from A, and a number for the row, from 1. */
import {
  inLatin,
  Misread,
  name,
  spotName,
  spotNamed,
  term,
  words,
  type Kind,
} from '../../../engine';

/** Counted from 0 at the top left, so K12 is `{ x: 10, y: 11 }`. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const cellAt = ({ x, y }: Point): string => spotName({ column: x, row: y });

/** For a name as `readCell` and `cellAt` give it. */
export function pointOf(cell: string): Point {
  const digits = cell.search(/\d/);
  let x = 0;
  for (const letter of cell.slice(0, digits)) x = x * LETTERS.length + LETTERS.indexOf(letter) + 1;
  return { x: x - 1, y: Number(cell.slice(digits)) - 1 };
}

/** The cell that a text names, in either case, and with Cyrillic letters that look like Latin ones. */
export function readCell(typed: string): string | undefined {
  const spot = spotNamed(inLatin(typed.trim()).replace(/(?<=[A-Z]) (?=\d)/, ''));
  return spot && spotName(spot);
}

/** In steps, of which a diagonal is one. */
export function distance(from: string, to: string): number {
  const [a, b] = [pointOf(from), pointOf(to)];
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export const cellHeader = term('Cell');

export const cellKind: Kind<string> = {
  ...name(),
  expected: words('a cell of the map, such as K12'),
  read: ({ value }) => readCell(String(value)) ?? new Misread(),
};
