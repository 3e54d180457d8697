import { groupBy } from '../../engine/collections';
import { revised } from '../../engine/tables/store';
import { sameValue, type AnyRow, type Table } from '../../engine/tables/table';
import { identityOf } from '../../workbook/sheet';
import type { Entry } from '../history/entry';

/**
 * Orders or Table dice with one action taken back. The rows that it used come back; those typed
 * since stay, and if it was a turn they are marked for the turn that they were typed for.
 */
export function requeued(table: Table, now: readonly AnyRow[], entry: Entry): AnyRow[] {
  const byKey = (rows: readonly AnyRow[] = []) => groupBy(rows, (row) => identityOf(table, row));
  const [left, present] = [byKey(entry.result[table.id]), byKey(now)];
  const wasTurn = entry.action === 'turn';
  const accounted = new Set<AnyRow>();

  const earlier = (entry.inputs[table.id] ?? []).flatMap((row) => {
    const twins = left.get(identityOf(table, row)) ?? [];
    const due = wasTurn && Number(row.turn ?? 0) <= entry.turn;
    const twin = twins.findIndex(({ turn }) => sameValue(turn, row.turn));
    if (twin < 0) return [row];
    twins.splice(twin, 1);
    const still = present.get(identityOf(table, row))?.shift();
    if (still) accounted.add(still);
    return due ? [row] : still ? [still] : [];
  });
  const since = now
    .filter((row) => !accounted.has(row))
    .map((row) => (wasTurn && row.turn === null ? revised(row, { turn: entry.turn + 1 }) : row));
  return [...earlier, ...since];
}
