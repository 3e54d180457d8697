/** Undo matches rows by key, so an action that changes keys records which row became which. */
import { groupBy } from '../../../engine/collections';
import { originalOf, revised, type Tables } from '../../../engine/tables/store';
import type { AnyRow, Table } from '../../../engine/tables/table';
import type { Alias } from '../../../workbook/rewrite';
import { identityOf } from '../../../workbook/sheet';
import { isQueue } from './spellings';

/** By table id: a row's place in the inputs, or -1 for one added to a queue, and in the result. */
export type Moves = Readonly<Record<string, readonly (readonly [from: number, to: number])[]>>;

interface Moved {
  readonly inputs: Tables;
  readonly result: Tables;
  readonly moves?: Moves | undefined;
}

export function movesOf(tables: readonly Table[], inputs: Tables, result: Tables): Moves {
  const ofTables = tables.map((table) => {
    const places = new Map(inputs[table.id]?.map((row, place) => [row, place]));
    const moves = (result[table.id] ?? []).flatMap((row, to) => {
      const was = originalOf(row);
      const from = places.get(was) ?? -1;
      const moved = from < 0 ? isQueue(table) : table.key.some((name) => was[name] !== row[name]);
      return moved ? [[from, to] as const] : [];
    });
    return [table.id, moves] as const;
  });
  return Object.fromEntries(ofTables.filter(([, moves]) => moves.length > 0));
}

/** By the key that they were given. */
function movesIn(table: Table, { inputs, result, moves }: Moved) {
  const pairs = (moves?.[table.id] ?? []).map(([from, to]) => ({
    was: inputs[table.id]?.[from],
    key: identityOf(table, result[table.id]?.[to] ?? {}),
  }));
  return groupBy(pairs, ({ key }) => key);
}

function withKeyOf(table: Table, row: AnyRow, was: AnyRow): AnyRow {
  return revised(row, Object.fromEntries(table.key.map((name) => [name, was[name] ?? null])));
}

/** A queue with an action's moves taken back. `other` is for the rows that it did not move. */
export function movedBack(
  table: Table,
  rows: readonly AnyRow[],
  entry: Moved,
  other = (row: AnyRow) => row,
): AnyRow[] {
  const moves = movesIn(table, entry);
  return rows.flatMap((row) => {
    const move = moves.get(identityOf(table, row))?.shift();
    if (!move) return [other(row)];
    return move.was ? [withKeyOf(table, row, move.was)] : [];
  });
}

/** A row of today under the key that it had before these actions, which come newest first. */
export function aliasBefore(table: Table, entries: readonly Moved[]): Alias {
  const steps = entries.flatMap((entry) => {
    const moves = movesIn(table, entry);
    const left = [...moves.values()]
      .flat()
      .flatMap(({ was }) => (was ? identityOf(table, was) : []));
    return moves.size ? { moves, vacated: new Set(left) } : [];
  });
  return (today) =>
    steps.reduce<AnyRow | undefined>((row, { moves, vacated }) => {
      if (!row) return undefined;
      const key = identityOf(table, row);
      const was = moves.get(key)?.[0]?.was;
      if (was) return withKeyOf(table, row, was);
      // A row under a key that was given up is a later namesake.
      return vacated.has(key) ? undefined : row;
    }, today);
}
