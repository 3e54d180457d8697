import { groupBy } from '../../engine/collections';
import { revised } from '../../engine/tables/store';
import { sameValue, type AnyRow, type Table } from '../../engine/tables/table';
import { identityOf } from '../../workbook/sheet';
import type { HistoryEntry } from '../storage/history/entry';
import { movedBack } from '../storage/history/moves';
import type { RulebookSet } from '../storage/rulebooks';
import { underFormerNames } from './roster/mentions';

/**
 * Orders or Table dice with one action taken back. The rows that it used come back; those typed
 * since stay, and if it was a turn they are marked for the turn that they were typed for.
 */
export function requeued(
  set: RulebookSet,
  table: Table,
  now: readonly AnyRow[],
  entry: HistoryEntry,
): AnyRow[] {
  if (entry.action !== 'roster') return withUsedRows(table, now, entry);
  const result = { [table.id]: movedBack(table, entry.result[table.id] ?? [], entry) };
  const queue = movedBack(table, now, entry, (row) => underFormerNames(set, table, row, entry));
  return withUsedRows(table, queue, { ...entry, result });
}

function withUsedRows(table: Table, now: readonly AnyRow[], entry: HistoryEntry): AnyRow[] {
  const byKey = (rows: readonly AnyRow[] = []) => groupBy(rows, (row) => identityOf(table, row));
  const [left, present] = [byKey(entry.result[table.id]), byKey(now)];
  const wasTurn = entry.action === 'turn';
  const accounted = new Set<AnyRow>();
  const forItsTurn = (row: AnyRow) =>
    wasTurn && row.turn === null ? revised(row, { turn: entry.turn + 1 }) : row;

  const earlier = (entry.inputs[table.id] ?? []).flatMap((row) => {
    const key = identityOf(table, row);
    const usedUp = !takeTwin(left.get(key), row);
    if (usedUp) return [row];
    const still = takeTwin(present.get(key), row) ?? present.get(key)?.shift();
    if (still) accounted.add(still);
    // A standing or a proposed order stayed in the tab, but the turn may have changed its status.
    const wasDue = wasTurn && Number(row.turn ?? 0) <= entry.turn;
    if (wasDue) return [row];
    return still ? [forItsTurn(still)] : [];
  });
  return [...earlier, ...now.filter((row) => !accounted.has(row)).map(forItsTurn)];
}

/** Of rows with one key, takes out the first that is for the same turn. */
function takeTwin(rows: AnyRow[] | undefined, row: AnyRow): AnyRow | undefined {
  const at = rows?.findIndex(({ turn }) => sameValue(turn, row.turn)) ?? -1;
  return at < 0 ? undefined : rows?.splice(at, 1)[0];
}
