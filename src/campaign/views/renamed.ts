/** Entries keep the names of their day, and a cell is known by today's. */
import type { Tables } from '../../engine/tables/store';
import { keyOf } from '../../engine/tables/table';
import type { Entry } from '../history/entry';
import type { LoggedLine } from '../history/log';
import { withRowsRenamed } from '../roster/references';
import { worldIn } from './entries';

/** Consecutive entries, oldest first, with each side's rows, lines and rolls under its last name. */
export function underTodaysNames(entries: readonly Entry[]): Entry[] {
  return entries.reduce<Entry[]>((earlier, entry) => {
    const [change] = (entry.names ?? []).filter(({ of }) => of === 'side');
    if (!change?.from) return [...earlier, entry];
    const { from, to } = change;
    const { log, result } = entry;
    return [
      ...earlier.map((each) => renamed(each, from, to)),
      { ...renamed(entry, from, to), log, result },
    ];
  }, []);
}

function renamed(entry: Entry, from: string, to: string): Entry {
  const world = worldIn(entry, entry.inputs);
  const { rulebooks } = world;
  const home = world.rulebookOf(from)?.sides;
  if (!home) return entry;
  const follow = (tables: Tables) =>
    withRowsRenamed(tables, rulebooks, home, new Map([[from, to]]));

  // Only the declarations can tell a side's name in a key from a namesake.
  const keyAfter = ({ table: id, key }: LoggedLine) => {
    const table = rulebooks.flatMap(({ tables }) => tables).find((each) => each.id === id);
    if (!table || !key.includes(from)) return key;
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
        subject: roll.subject.map((part) => (part === from ? to : part)),
      })),
    },
  };
}
