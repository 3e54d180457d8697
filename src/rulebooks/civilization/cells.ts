/** Cells are named as on the map: letters for the column, from A, and a number for the row, from 1. */
import { Misread, name, term, words, type Kind } from '../../engine';

/** Counted from 0 at the top left, so K12 is `{ x: 10, y: 11 }`. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const CYRILLIC = 'АВСЕНІЈКМОРЅТХУ';
const LOOKS_LIKE = 'ABCEHIJKMOPSTXY';

/** A to Z, then AA. */
export function columnName(x: number): string {
  return x < 0
    ? ''
    : columnName(Math.floor(x / LETTERS.length) - 1) + LETTERS.charAt(x % LETTERS.length);
}

export function cellAt({ x, y }: Point): string {
  return `${columnName(x)}${y + 1}`;
}

/** For a name as `readCell` and `cellAt` give it. */
export function pointOf(cell: string): Point {
  const digits = cell.search(/\d/);
  let x = 0;
  for (const letter of cell.slice(0, digits)) x = x * LETTERS.length + LETTERS.indexOf(letter) + 1;
  return { x: x - 1, y: Number(cell.slice(digits)) - 1 };
}

/** The cell that a text names, in either case, and with Cyrillic letters that look like Latin ones. */
export function readCell(typed: string): string | undefined {
  const latin = typed
    .trim()
    .toUpperCase()
    .replace(/\p{L}/gu, (letter) => LOOKS_LIKE[CYRILLIC.indexOf(letter)] ?? letter);
  const [, column, row] = /^([A-Z]{1,2}) ?0*([1-9]\d{0,2})$/.exec(latin) ?? [];
  return column && row && column + row;
}

/** In steps, of which a diagonal is one. */
export function distance(from: string, to: string): number {
  const [a, b] = [pointOf(from), pointOf(to)];
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export const cellHeader = term('Cell', 'Клетка', '칸', 'Case');

export const cellKind: Kind<string> = {
  ...name(),
  expected: words(
    'a cell of the map, such as K12',
    'клетка карты, например K12',
    'K12 같은 지도의 칸',
    'une case de la carte, comme K12',
  ),
  read: ({ value }) => readCell(String(value)) ?? new Misread(),
};
