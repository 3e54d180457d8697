import { words, type Words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';
import type { FindingKind } from '../../protocol';

export const HEADINGS: Readonly<Record<FindingKind, Words>> = {
  failure: words('Failures'),
  unchecked: words('Not checked'),
  edit: words('Edits made by hand'),
  tableDice: words('Table dice'),
  rerun: words('Reruns and new dice'),
};

export const passed = words('Verification passed.');
export const passedInPart = words(
  'Verification found nothing wrong, but could not check everything.',
);
export const failed = phrase('Verification failed: {n} {n|thing does|things do} not agree.');
export const summary = phrase(
  'Found in order: {hashes} published {hashes|hash|hashes}, {rolls} {rolls|roll|rolls} and {replays} replayed {replays|action|actions}.',
);
export const entry = phrase('Entry {revision}');
export const now = words('Now', { context: 'in Verify' });
export const more = phrase('…and {n} more.');

export const noHistory = words('It has no entries, so there is nothing to check.');
export const lost = words('The entries of the earlier turns are gone.');
export const missing = phrase('Entries are missing: {revisions}.');
export const damaged = words('It has been changed or damaged, and cannot be read.');
export const outOfSequence = words('It does not follow from the entry before it.');
export const wrongHead = words('Cell H1 of History does not agree with the last entry.');

export const wrongSeeds = words('Its seeds are not the ones that this turn was due.');
export const wrongReveal = words(
  'The report does not give the seed that was used and the hash of the next.',
);
export const wrongHash = phrase('The hash published for turn {turn} is not that of its seed.');
export const wrongRoll = phrase('The roll {label} ({total}) is not what its seed gives.');
export const notGiven = phrase(
  'The roll {label} ({total}) is marked as rolled by hand, but was not in Table dice.',
);
export const byHand = phrase('{label}: {dice} = {total}');
export const retypedRoll = phrase('{tab}!{cell}: this is not what was rolled.');
export const retypedHash = phrase('{tab} shows a seed or hash that History does not have: {hash}');

export const hashUnknown = phrase(
  'The hash for turn {turn}: its seed was never used, and came from a secret that this file does not have.',
);
export const rollsUnknown = phrase(
  '{n} {n|roll|rolls} came from a secret that this file does not have.',
);
export const seedsLost = words(
  'Not replayed: its dice came from a secret that this file does not have.',
);
export const otherRules = phrase(
  'Not replayed: it was played under other rules (version {rules}; this Turnwright has version {known}).',
);
export const unknownMenuCommand = words(
  'Not replayed: the entry does not say enough of what was asked.',
);
export const reworded = phrase(
  'The report is worded otherwise than it would be today, starting with: {sentence}',
);
export const differs = phrase('Played again, it gives another result in {tab}: {where}');
export const refused = phrase('It cannot have been played from its inputs: {why}');

export const undone = words('Undone, keeping the dice.');
export const undoneWithNewDice = words('Undone, with new dice.');
export const playedBefore = phrase('A rerun: this turn had been played {n} {n|time|times} before.');
export const newSecret = words(
  'The dice come from a new secret from here on, as in a copy of the file.',
);
export const hiddenSecret = words('The dice secret changed, and the report did not say so.');
export const hiddenRerun = words('This was a rerun, and the report did not say so.');
