/** Writing a draft to the GM's tab, as if they had typed it there. */
import { revised } from '../../../engine/tables/store';
import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';
import { LONGEST_TEXT } from '../../../workbook/requests';
import { editRows } from '../../actions/edit';
import type { Calls, RuleDraft } from '../../protocol';
import { Refusal } from '../../refusal';
import type { Campaign } from '../../storage/campaign';
import { cellTooLong } from '../setup/texts';
import { contentsOf } from './contents';
import { asStored, cellsOf, definitionsOf, placeOf, TABLES, withDraft } from './draft';

const changedMeanwhile = words(
  'This row has been changed or deleted in its tab since you opened it, so nothing was saved. Copy what you need, and open the editor again.',
);
const needsAName = phrase('Fill in “{field}” first.');

/** One with mistakes is saved too: it is the GM's tab, and the console lists them before any turn. */
export function saveDraft(campaign: Campaign, typed: RuleDraft): Calls['saveRule']['result'] {
  const table = TABLES[typed.of];
  const cells = asStored(cellsOf(typed));
  const draft = { ...typed, cells };
  const unnamed = Object.entries(table.columns).find(
    ([id]) => table.key.includes(id) && !cells[id],
  );
  if (unnamed) throw new Refusal(needsAName({ field: unnamed[1].header }));
  if (Object.values(cells).some(({ length }) => length > LONGEST_TEXT))
    throw new Refusal(cellTooLong({ most: LONGEST_TEXT }));

  const saved = definitionsOf(campaign);
  const row = campaign.position.tables[table.id]?.[placeOf(draft, saved)];
  if (draft.was && !row) throw new Refusal(changedMeanwhile);
  editRows(campaign, table, row ? { changed: [revised(row, cells)] } : { added: [cells] });
  return { contents: contentsOf(campaign, withDraft(saved, draft).definitions), cells };
}
