import * as v from 'valibot';
import { LANGUAGES } from '../../../engine/text/language';
import type { Archive } from '../../storage/history/archive';
import type { HistoryEntry } from '../../storage/history/entry';

/** One read. Anyone can work out a checksum, so an entry of the wrong shape is damaged too. */
export function wholeEntries(archive: Archive, revisions: readonly number[]) {
  const words = v.object(v.entriesFromList(LANGUAGES, v.string()));
  const list = <Entries extends v.ObjectEntries>(entries: Entries) => v.array(v.object(entries));
  const tables = v.record(v.string(), list({}));
  const shape = v.object({
    title: words,
    language: v.picklist(LANGUAGES),
    rulebooks: v.array(v.string()),
    inputs: tables,
    result: tables,
    head: v.object({ newDice: v.array(v.number()), undone: list({}) }),
    log: v.object({
      events: list({ text: words }),
      ledger: list({ key: v.array(v.string()) }),
      rolls: list({ label: v.string(), dice: v.string(), total: v.number() }),
      orders: list({ understood: words }),
    }),
  });
  const isWhole = (entry: HistoryEntry | undefined): boolean => v.is(shape, entry);
  return archive.entries(revisions).map((entry) => (isWhole(entry) ? entry : undefined));
}
