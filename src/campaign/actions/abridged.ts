/**
 * An undo of many turns needs the tables of the oldest alone. Of the others it needs little but their
 * orders, so a long entry is stored with an abridgement, which is read in its place.
 */
import type { Table } from '../../engine/tables/table';
import { joined, type Text } from '../../engine/text/language';
import { inputsOf, type Campaign } from '../storage/campaign';
import type { Archive, Listing } from '../storage/history/archive';
import { editsBetween, printsOf } from '../storage/history/edits';
import type { HistoryEntry } from '../storage/history/entry';
import { blankHead } from '../storage/history/head';
import { together } from '../storage/history/log';
import { isQueue } from '../storage/history/spellings';
import { tablesOf, type RulebookSet } from '../storage/rulebooks';
import { spellingsOf } from '../storage/spellings';
import { campaignTable } from '../storage/tables/campaign';
import { deciding } from './rerun';
import * as texts from './texts';
import { idOfListed, withoutRecalculated } from './undo-own-rules';

/** After this many of the latest actions that were followed by edits, only their tabs are named. */
const MOST_DETAILED = 3;

/** An undo goes through these action by action, and keeps what has been typed in them since. */
const isCarried = (table: Table) => table.id === campaignTable.id || isQueue(table);

/** Only a turn's, an opening's or a menu command's. Undo follows the rows that a change of roster has moved. */
export function abridged(entry: HistoryEntry, set: RulebookSet): HistoryEntry | undefined {
  const { action, inputs, result, spellings, turn } = entry;
  if (action !== 'turn' && action !== 'errand' && action !== 'open') return undefined;
  const tables = tablesOf(set);
  const carried = <T>(byTable: Readonly<Record<string, T>>) =>
    Object.fromEntries(
      Object.entries(byTable).filter(([id]) =>
        tables.some((each) => each.id === id && isCarried(each)),
      ),
    );
  return {
    ...entry,
    inputs: carried(inputs),
    result: carried(result),
    spellings: { ...spellings, cells: carried(spellings.cells) },
    log: together([]),
    head: blankHead(),
    abridged: {
      inputs: printsOf(tables, inputs),
      result: printsOf(tables, result),
      deciding: deciding(inputs, turn),
    },
  };
}

/** Newest first, as `listings` are. An entry is whole if some table goes back to how it found it. */
export function entriesToUndo(
  archive: Archive,
  listings: readonly Listing[],
): (HistoryEntry | undefined)[] {
  const revisions = listings.map(({ revision }) => revision);
  const long = listings
    .slice(0, -1)
    .flatMap(({ revision, rows }) => (rows.length > 1 ? revision : []));
  const found = new Map<number, HistoryEntry | undefined>();
  const keep = (some: readonly number[], entries: readonly (HistoryEntry | undefined)[]) => {
    some.forEach((revision, at) => found.set(revision, entries[at]));
  };
  keep(long, archive.abridgements(long));
  const lacking = revisions.filter((revision) => !found.get(revision));
  keep(lacking, archive.entries(lacking));

  const seen = new Set<string>();
  const firsts = [...revisions].reverse().filter((revision) => {
    const entry = found.get(revision);
    const ids = [
      ...Object.keys((entry?.abridged ?? entry)?.inputs ?? {}),
      ...(entry?.definitions?.columns.map(idOfListed) ?? []),
    ];
    const isFirst = ids.some((id) => !seen.has(id));
    for (const id of ids) seen.add(id);
    return isFirst && entry?.abridged !== undefined;
  });
  keep(firsts, archive.entries(firsts));
  return revisions.map((revision) => found.get(revision));
}

/** What the GM has edited since each of these actions, which come newest first. One read at most. */
export function editsSince(
  campaign: Campaign,
  archive: Archive,
  entries: readonly HistoryEntry[],
): Text[] {
  const tables = tablesOf(campaign).filter(
    (table) => !isCarried(table) && !table.output && !table.outlastsUndo,
  );
  const now = inputsOf(campaign);
  const gaps = entries
    .map((entry, at) => {
      const next = entries[at - 1];
      const before = entry.abridged?.result ?? printsOf(tables, entry.result);
      const after = next?.abridged?.inputs ?? printsOf(tables, next?.inputs ?? now);
      const edited = tables.filter(({ id }) => before[id] && after[id] && before[id] !== after[id]);
      return { entry, next, edited };
    })
    .filter(({ edited }) => edited.length > 0);

  const wanted = gaps
    .slice(0, MOST_DETAILED)
    .flatMap(({ entry, next }) => [entry, next])
    .flatMap((entry) => (entry?.abridged ? entry.revision : []));
  const loaded = archive.entries([...new Set(wanted)]);
  const whole = (entry: HistoryEntry) =>
    entry.abridged ? loaded.find((each) => each?.revision === entry.revision) : entry;
  return gaps.flatMap(({ entry, next, edited }) => {
    const before = whole(entry);
    const after = next
      ? whole(next)
      : { inputs: now, spellings: spellingsOf(campaign, campaign.language) };
    if (before && after)
      return editsBetween(edited, withoutRecalculated(edited, before, after), after.inputs);
    return texts.editedAfter({ action: entry.title, tabs: joined(edited.map(({ name }) => name)) });
  });
}
