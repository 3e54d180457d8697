import { vocabulary } from '../../../engine/common/vocabulary';
import type { Lesson } from '../../../engine/reading';
import { rowOf } from '../../../engine/tables/table';
import { fold, tidy } from '../../../engine/text/tokens';
import type { World } from '../../../engine/world';
import { tabIdOf } from '../../../workbook/locate';
import { rowsIn, writeRows, type Edit } from '../../actions/edit';
import type { Campaign } from '../../storage/campaign';

/** A word that the tab already has with that meaning is not added again. */
export function keeping(world: World, lessons: readonly Lesson[] = []): Edit {
  const keyOf = ({ word, means }: Lesson) => `${fold(word)}\n${fold(means)}`;
  const known = new Set(world.rows(vocabulary).map(keyOf));
  const added = lessons
    .map(({ word, means }) => rowOf(vocabulary, { word: tidy(word), means: tidy(means) }))
    .filter((row) => row.word && !known.has(keyOf(row)) && known.add(keyOf(row)));
  return { added };
}

/** The id of the tab, which is made if need be. `campaign` must have been read under the lock. */
export function vocabularyTab(campaign: Campaign): number {
  writeRows(campaign, vocabulary, rowsIn(campaign.sheets.get(vocabulary)));
  return campaign.grids.get(vocabulary)?.tab.id ?? tabIdOf(vocabulary);
}
