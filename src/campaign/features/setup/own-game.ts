/** Starting a game in the GM's own rules, from a template or over the tabs that they already keep. */
import { orders } from '../../../engine/common/orders';
import { rowOf, type AnyRow, type Table } from '../../../engine/tables/table';
import type { Language } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';
import { ownColumns, ownOrders, ownRules } from '../../../rulebooks/own';
import type { Definitions, OwnGame } from '../../../rulebooks/own';
import type { Platform } from '../../platform';
import type { Calls, Done, ImportedTab } from '../../protocol';
import { campaignIn, demandWritable, isStarted, readWorkbook } from '../../storage/campaign';
import { refusalOver, type Campaign } from '../../storage/campaign';
import { compiled } from '../../storage/rulebooks';
import { WriteBatch } from '../../storage/write-batch';
import { playersForSides } from './founding';
import { draftsOf, typeImportedCells } from './import';
import { demandNoLoss } from './repair';
import { blankTab, setUp } from './set-up';
import * as texts from './texts';

type Asked = Pick<Calls['newGame']['request'], 'language' | 'name' | 'seed'>;

function rowsOf(definitions: Definitions): { table: Table; rows: readonly AnyRow[] }[] {
  return [
    { table: ownColumns, rows: definitions.columns },
    { table: ownRules, rows: definitions.rules },
    { table: ownOrders, rows: definitions.orders },
  ];
}

/** The three tabs, to be imported beside the GM's. */
export function tabsOfDefinitions(definitions: Definitions, language: Language): ImportedTab[] {
  return rowsOf(definitions).map(({ table, rows }) => {
    const columns = Object.entries(table.columns);
    return {
      title: table.name[language],
      rows: [
        columns.map(([, { header }]) => header[language]),
        ...rows.map((row) => columns.map(([name]) => row[name] as string)),
      ],
    };
  });
}

/** `game.tabs` are added. Any other tab that it names is the GM's, and is read as it stands. */
export function startOwnGame(platform: Platform, game: OwnGame, asked: Asked): Done {
  const { definitions } = game;
  const { tabs, grids } = readWorkbook(platform, definitions);
  const found = campaignIn(platform, tabs, grids);
  demandWritable(found);
  demandRoom(found, game);
  if (isStarted(found)) demandNoLoss(found);

  const { gmTables } = compiled(platform.installed, [], definitions);
  const given = Object.entries(game.tabs).map(([title, rows]) => ({ title, rows }));
  const drafts = draftsOf(gmTables, given, tabs);
  const added = [...drafts.values()].map((draft) => draft.result());
  const campaign = campaignIn(
    platform,
    [...tabs, ...added.map(({ tab }) => tab)],
    [...grids, ...added],
    { definitions, spoken: asked.language },
  );
  const batch = new WriteBatch(campaign, campaign.language, drafts);
  const blank = blankTab(tabs, grids);
  if (blank) batch.replace(blank);
  typeImportedCells(batch, drafts);
  for (const [table, { tab }] of campaign.grids) if (drafts.has(tab.id)) batch.style(table);

  return setUp(batch, { ...asked, again: isStarted(found) }, () => ({
    tables: rowsOf(definitions),
    players: isStarted(found) ? playersForSides(campaign, found) : [],
    orders: (game.orders ?? []).map(([from, order]) => rowOf(orders, { from, order })),
  }));
}

/** Nothing of the GM's is written over, be it a tab or a rule. */
function demandRoom({ tabs, sheets }: Campaign, game: OwnGame): void {
  const wanted = Object.keys(game.tabs).map(fold);
  const taken = tabs.filter(({ title }) => wanted.includes(fold(title)));
  const written = [ownColumns, ownRules, ownOrders]
    .flatMap((table) => sheets.get(table) ?? [])
    .filter(({ lines }) => lines.length > 0);
  const troubles = [
    ...taken.map(({ title }) => ({ tab: title, text: texts.titleTaken })),
    ...written.map(({ tab }) => ({ tab: tab.title, text: texts.rulesWritten })),
  ];
  if (troubles.length) throw refusalOver(troubles);
}
