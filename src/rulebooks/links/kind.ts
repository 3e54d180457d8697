/** What every kind of link declares. */
import type { HouseRule, Problem, Table, Text, Turn, Words, World } from '../../engine';
import { links, type Detail, type Link, type LinkKind } from './table';

/** A row in which the cells that its kind needs are filled. */
export type Complete<Needed extends Detail> = Link & {
  readonly [Column in Needed]: NonNullable<Link[Column]>;
};

export interface KindOfLink<Needed extends Detail = Detail> {
  readonly id: LinkKind;
  /** The rule in a sentence. */
  readonly rule: Words;
  /** The sides of the rulebooks without which it cannot be written. */
  readonly joins: readonly Table[];
  readonly houseRules: readonly HouseRule[];
  readonly needs: readonly Needed[];
  /** Any other cell must be blank. */
  readonly takes?: readonly Detail[];
  check(world: World, rows: readonly Complete<Needed>[]): Problem[];
  apply(turn: Turn, rows: readonly Complete<Needed>[]): void;
}

export function kindOfLink<const Needed extends Detail>(kind: KindOfLink<Needed>) {
  return kind;
}

export function completeRows<Needed extends Detail>(
  world: World,
  { id, needs }: KindOfLink<Needed>,
): Complete<Needed>[] {
  const isComplete = (row: Link): row is Complete<Needed> =>
    needs.every((column) => row[column] !== null);
  return world.where(links, 'link', id).filter(isComplete);
}

export function mistake(row: Link, column: Detail, text: Text): Problem {
  return { place: { table: links, row, column }, text };
}

/** Every row but the first of those that agree in a column. */
export function repeats<R extends Link>(rows: readonly R[], column: Detail): R[] {
  const seen = new Set<unknown>();
  return rows.filter((row) => seen.has(row[column]) || !seen.add(row[column]));
}
