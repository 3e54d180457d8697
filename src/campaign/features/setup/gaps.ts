/** What imported tabs lack. Nothing takes its place without a word. */
import type { Filled } from '../../../engine/rulebook/setup';
import type { Text } from '../../../engine/text/language';
import type { TabDraft } from '../../../workbook/draft';
import { isEmpty } from '../../../workbook/grid';
import { unreadColumns } from '../../../workbook/headings';
import { tabIdOf } from '../../../workbook/locate';
import { unknownColumnsIn } from '../../../workbook/lookalikes';
import { linesInPlay, type Sheet } from '../../../workbook/sheet';
import { refusalOver, type Campaign } from '../../storage/campaign';
import * as texts from './texts';

/** An empty file is likelier a save that failed than a wish for the starter content. */
export function demandContent(
  { rulebooks, known }: Campaign,
  drafts: ReadonlyMap<number, TabDraft>,
): void {
  const withStarters = (rulebooks.length ? rulebooks : known).flatMap(({ tables }) =>
    tables.filter(({ printed }) => printed),
  );
  const troubles = [...known.map(({ sides }) => sides), ...withStarters].flatMap((table) => {
    const grid = drafts.get(tabIdOf(table))?.result();
    return grid && isEmpty(grid.cells) ? { tab: grid.tab.title, text: texts.emptyTab } : [];
  });
  if (troubles.length) throw refusalOver(troubles);
}

/** It must be asked before the tabs are completed. `added` is what the rulebooks will add. */
export function gapsIn({ grids, sheets }: Campaign, added: readonly Filled[]): Text[] {
  return [...grids].flatMap(([table, { tab, cells }]) => {
    if (table.output) return [];
    const sheet = sheets.get(table);
    if (!sheet) return isEmpty(cells) ? texts.wasEmpty({ tab: tab.title }) : [];
    const isFilledIn =
      linesInPlay(sheet).length === 0 &&
      added.some((each) => each.table.id === table.id && each.rows.length > 0);
    return [
      ...(isFilledIn ? [texts.hadNoRows({ tab: tab.title })] : []),
      ...unreadColumns(sheet),
      ...onlyOneRead(sheet),
    ];
  });
}

function onlyOneRead(sheet: Sheet): Text[] {
  const others = unknownColumnsIn(sheet).map(({ heading }) => heading);
  if (sheet.table.gmLayout || sheet.header.columns.size > 1 || others.length === 0) return [];
  return [texts.onlyOneColumn({ tab: sheet.tab.title, others: others.join(', ') })];
}
