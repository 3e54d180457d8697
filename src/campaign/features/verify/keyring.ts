import type { Seeds } from '../../../engine/dice/seeds';
import type { Archive } from '../../storage/history/archive';
import type { HistoryEntry } from '../../storage/history/entry';
import { attemptAt, type Head } from '../../storage/history/head';
import type { Secret } from '../../storage/secret';
import { wholeEntries } from './entries';

/** The seeds that a turn had when an action left this head, if they can still be known. */
export type Keyring = (head: Head, turn: number) => Seeds | undefined;

/**
 * The secret gives any turn's seeds. A copy of the file has lost it, and knows only those that
 * played turns have kept, which costs one more read.
 */
export function keyringFor(
  entries: readonly HistoryEntry[],
  archive: Archive,
  secret: Secret | undefined,
): Keyring {
  const fingerprint = secret?.fingerprint;
  const lost = new Set(
    entries.flatMap(({ head, turn }) => (head.secret === fingerprint ? [] : [turn, turn + 1])),
  );
  const inHand = new Set(entries.map(({ revision }) => revision));
  const elsewhere = [...archive.listings.values()].flatMap(({ action, turn, revision }) =>
    action === 'turn' && lost.has(turn) && !inHand.has(revision) ? revision : [],
  );
  const nameOf = (head: Head, turn: number) => `${head.secret} ${turn} ${attemptAt(head, turn)}`;
  const kept = new Map(
    [...entries, ...wholeEntries(archive, elsewhere)].flatMap((entry) =>
      entry?.seeds ? [[nameOf(entry.head, entry.turn), entry.seeds] as const] : [],
    ),
  );
  return (head, turn) =>
    head.secret === fingerprint ? secret?.seeds(head, turn) : kept.get(nameOf(head, turn));
}
