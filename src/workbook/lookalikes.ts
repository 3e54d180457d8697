/** Headings that Turnwright does not read, but that look like those of columns that it lacks. */
import { distance } from 'fastest-levenshtein';
import type { Column } from '../engine/tables/table';
import { isUsed, textOf } from './grid';
import { bareHeading, everyHeading } from './header';
import { bodyRows, type FoundTab } from './sheet';

export interface UnknownColumn {
  readonly heading: string;
  /** The index of its column. */
  readonly at: number;
}

export interface Lookalike extends UnknownColumn {
  /** The declared column that it resembles. */
  readonly name: string;
  readonly column: Column;
}

/** The headings that name no declared column. */
export function unknownColumnsIn({ cells, header }: FoundTab): UnknownColumn[] {
  const taken = new Set([...header.columns.values(), ...header.repeats.map(([, at]) => at)]);
  return (cells[header.row] ?? []).flatMap((cell, at) =>
    taken.has(at) || !textOf(cell) ? [] : { heading: textOf(cell), at },
  );
}

/** Each unknown column with the nearest of the declared columns that are absent or empty, if one is near. */
export function lookalikesIn(source: FoundTab): Lookalike[] {
  const unknownColumns = unknownColumnsIn(source);
  if (unknownColumns.length === 0) return [];
  const lacking = Object.entries(source.table.columns).filter(
    ([name]) => !holdsAnything(source, source.header.columns.get(name)),
  );
  return unknownColumns.flatMap((unknownColumn) =>
    lacking
      .map(([name, column]) => ({ name, column, apart: apartness(unknownColumn.heading, column) }))
      .filter(({ apart }) => apart < Infinity)
      .sort((a, b) => a.apart - b.apart)
      .slice(0, 1)
      .map(({ name, column }) => ({ ...unknownColumn, name, column })),
  );
}

export function holdsAnything(source: FoundTab, column: number | undefined): boolean {
  return (
    column !== undefined && bodyRows(source).some((row) => isUsed(source.cells[row]?.[column]))
  );
}

/** In letters, for a typo or a word more or less; otherwise infinite. */
function apartness(heading: string, column: Column): number {
  // A Korean syllable is compared as the two or three letters that it is made of.
  const letters = (text: string) => bareHeading(text).normalize('NFD');
  const typed = letters(heading);
  const distances = everyHeading(column).map((each) => {
    const known = letters(each);
    const [apart, shorter] = [distance(typed, known), Math.min(typed.length, known.length)];
    const isPart = shorter >= 4 && (typed.includes(known) || known.includes(typed));
    return isPart || apart <= Math.floor(shorter / 3) ? apart : Infinity;
  });
  return Math.min(...distances);
}
