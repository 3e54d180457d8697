/** The tabs that a campaign cannot be played without, and lacks. */
import { didYouMean } from '../../engine/tables/texts';
import { hasTable, type Table } from '../../engine/tables/table';
import { joined } from '../../engine/text/language';
import { Lexicon } from '../../engine/text/lexicon';
import { phrase } from '../../engine/text/phrase';
import { DEFINITION_TABLES, own, ownColumns } from '../../rulebooks/own';
import { isNameOf, missingTab } from '../../workbook/locate';
import { addressAt, linesInPlay } from '../../workbook/sheet';
import type { Trouble } from '../../workbook/trouble';
import type { Campaign } from './campaign';
import { tablesOf } from './rulebooks';

const noSuchTab = phrase(
  'There is no tab “{tab}”. Correct its name here, or choose Repair layout to make it.',
);

type Opened = Pick<Campaign, 'schema' | 'tabs' | 'grids' | 'sheets' | 'settings' | 'language'>;

export function missingTabs(opened: Opened): Trouble[] {
  const { grids, settings, language } = opened;
  // Or else a tab of rules that was deleted by a slip would play the turn without them.
  const isNeeded = (table: Table) =>
    hasTable(DEFINITION_TABLES, table)
      ? settings.rulebooks?.includes(own.id)
      : !(table.output ?? table.dispensable);
  return tablesOf(opened)
    .filter((table) => isNeeded(table) && !grids.has(table))
    .map((table) => (table.gmLayout && whereNamed(opened, table)) ?? missingTab(table, language));
}

/** A tab of the GM's own may as well be misspelt in Own columns, or renamed, as deleted. */
function whereNamed({ sheets, tabs }: Opened, table: Table): Trouble | undefined {
  const sheet = sheets.get(ownColumns);
  const line =
    sheet && linesInPlay(sheet).find(({ values }) => isNameOf(table, values.tab as string));
  if (!line) return undefined;
  const titles = tabs.reduce((all, { title }) => all.add(title, title), new Lexicon<string>());
  const nearest = titles.nearest(table.name.en);
  const hint = nearest === undefined ? [] : [didYouMean({ nearest })];
  return {
    tab: sheet.tab.title,
    cell: addressAt(sheet, line, 'tab'),
    text: joined([noSuchTab({ tab: table.name }), ...hint], ' '),
  };
}
