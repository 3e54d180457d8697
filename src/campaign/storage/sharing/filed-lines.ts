/**
 * Which rows of Orders came from a player's order form. The record is in the properties and the
 * rows are in cells, and no one write covers both. So what is about to change is first recorded as
 * unsure, and after an interruption the rows themselves tell whether it did.
 */
import { typedLine, type OrderRow } from '../../../engine/common/orders';
import { hashOf } from '../../../engine/dice/hash';

export interface FiledLine {
  /** The mark of the line on the order form. */
  readonly line: string;
  /** The mark of its row, if that is worded otherwise, as after a rename. */
  readonly row?: string;
  readonly unsure?: true;
}

/** All that was taken from one order form. */
export interface FiledForm {
  readonly takes: readonly FiledLine[];
  /** The last action that stood at the time. Records from earlier releases do not say. */
  readonly top?: number | undefined;
  /** The player's name at the time, which the GM may have typed over since. */
  readonly player?: string | undefined;
}

/** Stands for an order in the register, which has no room for its text. */
export const markOf = (text: string): string => hashOf(text).slice(0, 8);
export const markOfRow = (row: OrderRow): string => markOf(typedLine(row));
export const rowMarkIn = ({ line, row }: FiledLine): string => row ?? line;

export function filedLineOf(line: string, row = line): FiledLine {
  return row === line ? { line } : { line, row };
}

/** The record to keep while Orders goes from one of these to the other. */
export function between(before: readonly FiledLine[], after: readonly FiledLine[]): FiledLine[] {
  const leaving = [...before];
  const doubted = (take: FiledLine): FiledLine => ({ ...take, unsure: true });
  const next = after.map(
    (take) =>
      draw(leaving, ({ line, row }) => line === take.line && row === take.row) ?? doubted(take),
  );
  return [...next, ...leaving.map(doubted)];
}

/** An unsure take stands if its row is there. */
export function settled(takes: readonly FiledLine[], held: readonly OrderRow[]): FiledLine[] {
  const marks = held.map(markOfRow);
  const claims = (take: FiledLine) => draw(marks, (mark) => mark === rowMarkIn(take)) !== undefined;
  for (const take of takes) if (!take.unsure) claims(take);
  return takes
    .filter((take) => !take.unsure || claims(take))
    .map(({ line, row }) => filedLineOf(line, row));
}

/** Takes the first match out of a list. */
export function draw<T>(items: T[], matches: (item: T) => boolean): T | undefined {
  const at = items.findIndex(matches);
  return at < 0 ? undefined : items.splice(at, 1)[0];
}
