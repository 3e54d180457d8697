/** Places that are named as a spreadsheet names its cells. */
import type { Spot } from './picture';

/** 0 is A, and 26 is AA. */
export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}

/** The other way round, from capitals. */
export function columnOfLetters(letters: string): number {
  return Array.from(letters).reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0) - 1;
}

export function spotName({ column, row }: Spot): string {
  return `${columnLetters(column)}${row + 1}`;
}

const CYRILLIC = 'АВСЕНІЈКМОРЅТХУ';
const LOOKS_LIKE = 'ABCEHIJKMOPSTXY';

/** In capitals, with Latin letters in place of the Cyrillic ones that look like them. */
export function inLatin(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/\p{L}/gu, (letter) => LOOKS_LIKE[CYRILLIC.indexOf(letter)] ?? letter);
}

/** From A1 to ZZ999, in either case. */
export function spotNamed(name: string): Spot | undefined {
  const [, letters, digits] = /^([A-Z]{1,2})0*([1-9]\d{0,2})$/.exec(name.toUpperCase()) ?? [];
  if (!letters) return undefined;
  return { column: columnOfLetters(letters), row: Number(digits) - 1 };
}

/** The columns and rows of the smallest grid that starts at A1 and holds them all. */
export function extentOf(spots: readonly Spot[]): { columns: number; rows: number } {
  return {
    columns: spots.reduce((most, { column }) => Math.max(most, column + 1), 0),
    rows: spots.reduce((most, { row }) => Math.max(most, row + 1), 0),
  };
}
