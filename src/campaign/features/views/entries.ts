/** Finding in History what is to be shown. */
import type { Tables } from '../../../engine/tables/store';
import { worldOf, type World } from '../../../engine/world';
import { Refusal } from '../../refusal';
import type { Campaign } from '../../storage/campaign';
import { Archive } from '../../storage/history/archive';
import type { HistoryEntry } from '../../storage/history/entry';
import { resolveRulebooks, type RulebookSet } from '../../storage/rulebooks';
import { history } from '../../storage/tables/history';
import { houseRulesIn } from '../../storage/tables/house-rules';
import { unreadableEntry } from './texts';

export function archiveOf({ platform, grids }: Campaign): Archive {
  return new Archive(platform, grids.get(history));
}

/** Refuses if one is damaged, since half a story would pass for the whole. */
export function entriesIn(archive: Archive, revisions: readonly number[]): HistoryEntry[] {
  return archive.entries(revisions).map((entry, index) => {
    if (entry) return entry;
    throw new Refusal(unreadableEntry({ revision: revisions[index] ?? 0 }));
  });
}

/** What Report, Ledger and Rolls tell: the last turn and the actions since. Oldest first. */
export function entriesOnShow(campaign: Campaign): HistoryEntry[] {
  const { shown } = campaign.head;
  return shown.length > 0 ? entriesIn(archiveOf(campaign), shown) : [];
}

/** An entry's inputs or its result, with the rulebooks and switches of its time. */
export function worldIn({ installed }: RulebookSet, entry: HistoryEntry, tables: Tables): World {
  const { turn, language } = entry;
  return worldOf(
    { turn, language, tables, houseRules: houseRulesIn(tables) },
    resolveRulebooks(installed, entry).rulebooks,
  );
}
