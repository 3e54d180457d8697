/** Entries keep the names of their day, and a cell is known by today's. */
import type { Tables } from '../../../engine/tables/store';
import { keyOf } from '../../../engine/tables/table';
import type { World } from '../../../engine/world';
import { withSidesRenamed } from '../../actions/roster/references';
import type { HistoryEntry } from '../../storage/history/entry';
import type { LoggedLine } from '../../storage/history/log';
import { renamesOf } from '../../storage/history/names';
import { resolveRulebooks, type RulebookSet } from '../../storage/rulebooks';
import { worldIn } from './entries';

/** Consecutive entries, oldest first, with each side's rows, lines and rolls under its last name. */
export function underTodaysNames(
  { installed }: RulebookSet,
  entries: readonly HistoryEntry[],
): HistoryEntry[] {
  return entries.reduce<HistoryEntry[]>((earlier, entry) => {
    const renames = renamesOf(entry.names ?? [], 'side');
    if (renames.size === 0) return [...earlier, entry];
    const { log, result } = entry;
    const then = resolveRulebooks(installed, entry);
    const world = worldIn(then, entry, entry.inputs);
    return [
      ...earlier.map((each) => renamed(each, then, world, renames)),
      { ...renamed(entry, then, world, renames), log, result },
    ];
  }, []);
}

/** `set` and `world` are those in which the sides were renamed. */
function renamed(
  entry: HistoryEntry,
  set: RulebookSet,
  world: World,
  renames: ReadonlyMap<string, string>,
): HistoryEntry {
  const { rulebooks } = world;
  const follow = (tables: Tables) => withSidesRenamed(tables, set, world, renames);

  // Only the declarations can tell a side's name in a key from a namesake.
  const keyAfter = ({ table: id, key }: LoggedLine) => {
    const table = rulebooks.flatMap(({ tables }) => tables).find((each) => each.id === id);
    if (!table || !key.some((part) => renames.has(part))) return key;
    const cells = Object.fromEntries(table.key.map((name, at) => [name, key[at] ?? null]));
    const [row = cells] = follow({ [id]: [cells] })[id] ?? [];
    return keyOf(table, row);
  };
  const { ledger, rolls } = entry.log;
  return {
    ...entry,
    inputs: follow(entry.inputs),
    result: follow(entry.result),
    log: {
      ...entry.log,
      ledger: ledger.map((line) => ({ ...line, key: keyAfter(line) })),
      rolls: rolls.map((roll) => ({
        ...roll,
        subject: roll.subject.map((part) => renames.get(part) ?? part),
      })),
    },
  };
}
