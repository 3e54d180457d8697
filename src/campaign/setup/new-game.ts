import { players } from '../../engine/desk/players';
import { seededDice } from '../../engine/dice/seeds';
import { whimOf } from '../../engine/dice/whim';
import type { Rulebook } from '../../engine/rulebook';
import { Misread } from '../../engine/tables/kinds';
import { misreadText } from '../../engine/tables/misread';
import { joined, type Text } from '../../engine/text/language';
import { Lexicon } from '../../engine/text/lexicon';
import { RULEBOOKS } from '../../rulebooks/index';
import { isEmpty, isUsed, type Grid } from '../../workbook/grid';
import { findHeader } from '../../workbook/header';
import { mayHold } from '../../workbook/locate';
import { record } from '../actions/record';
import { campaignIn, demandStarted, demandWritable, isStarted, readWorkbook } from '../campaign';
import type { Campaign } from '../campaign';
import { Edition } from '../edition';
import { logOf, notice } from '../log';
import type { Platform } from '../platform';
import type { Calls, Done, Start } from '../protocol';
import { Refusal } from '../refusal';
import { Secret } from '../secret';
import { rulebookKind } from '../tables/campaign';
import { tabsOf } from '../tables/index';
import { LOGS } from '../tables/logs';
import { wrongCall } from '../texts';
import { establish, NO_ADDITIONS, type Additions } from './establish';
import { checkedNames, forDemo, forPlayers, playersForSides } from './founding';
import { draftsOf, languageOfTitles, typeImportedCells } from './import';
import * as texts from './texts';

const LARGEST_SCALE = 100;

/** Sets a spreadsheet up. On one that is being played it adds what is missing, and resets nothing. */
export function newGame(platform: Platform, asked: Calls['newGame']['request']): Done {
  const { start, name, seed } = asked;
  const wanted = rulebooksOf(start);
  const names = start.kind === 'game' ? checkedNames(start.players) : [];
  const workbook = readWorkbook(platform);
  const blank = blankTab(workbook.tabs.length, workbook.grids);
  const found = campaignIn(platform, workbook.tabs, workbook.grids, wanted);
  demandWritable(found);
  if (start.kind === 'import' && !blank) throw new Refusal(texts.importNeedsABlank);

  const imported = start.kind === 'import' ? start.tabs : [];
  const drafts = draftsOf(imported, workbook.tabs);
  const grids = [...drafts.values()].map((draft) => draft.result());
  const campaign =
    start.kind === 'import'
      ? campaignIn(
          platform,
          grids.map(({ tab }) => tab),
          grids,
        )
      : found;
  demandWritable(campaign);
  if (campaign.rulebooks.length === 0) throw new Refusal(noRulebookTabs());

  const language =
    campaign.settings.language ?? asked.language ?? languageOfTitles(imported) ?? campaign.language;
  const edition = new Edition(campaign, language, drafts);
  const secret = Secret.of(platform, seed);
  const whim = whimOf(seededDice(secret.seeds(campaign.head, 0)), 'founding');
  const founding = { language, whim };
  const founded: Additions =
    start.kind === 'demo'
      ? forDemo(campaign, wanted, founding, start.scale)
      : forPlayers(campaign, wanted, names, founding);
  // In a campaign with its own list of players, a side that has none is the GM's.
  const listed = isStarted(campaign) && campaign.sheets.has(players);
  const seats = [...founded.players, ...(listed ? [] : playersForSides(campaign))];

  if (start.kind === 'import') typeImportedCells(edition);
  const { result, mended } = establish(edition, { ...founded, name, players: seats });
  if (blank) edition.replace(blank.tab);

  const { turn } = campaign.position;
  const again = isStarted(found);
  const pledge = secret.pledge(campaign, campaign.head, turn);
  return record(edition, secret, {
    ...{ action: 'setup', turn, result },
    title: again ? texts.setUpAgain({ turn }) : texts.gameReady({ turn }),
    log: logOf(turn, {
      events: [
        ...mended.map((text) => notice('setup', text)),
        ...(founded.tables.length || !again ? pledge : []),
      ],
    }),
    ...(start.kind === 'import' && { head: { logRows: importedLogRows(campaign) } }),
  });
}

export function repair(campaign: Campaign): Done {
  demandStarted(campaign);
  const edition = new Edition(campaign);
  const { result, mended } = establish(edition, NO_ADDITIONS);
  const { turn } = campaign.position;
  return record(edition, Secret.of(campaign.platform), {
    ...{ action: 'setup', turn, result },
    title: texts.repaired,
    log: logOf(turn, { events: mended.map((text) => notice('setup', text)) }),
  });
}

function rulebooksOf(start: Start): Rulebook[] {
  if (start.kind === 'import') return [];
  const wrong = (text: Text) => new Refusal(wrongCall, [{ text }], 'request');
  if (start.kind === 'demo' && !((start.scale ?? 1) <= LARGEST_SCALE)) {
    throw wrong(texts.scaleTooLarge({ most: LARGEST_SCALE }));
  }
  if (start.kind === 'demo' && start.demo === 'all') return [...RULEBOOKS];
  const typed = start.kind === 'demo' ? start.demo.split(',') : start.rulebooks;
  const ids = (typed.length ? typed : ['']).map((value) => {
    const id = rulebookKind.read({ value }, { names: () => new Lexicon() });
    if (id instanceof Misread) throw wrong(misreadText(value, rulebookKind, id));
    return id;
  });
  return RULEBOOKS.filter(({ id }) => ids.includes(id));
}

/** The one empty tab with which a spreadsheet is born. */
function blankTab(count: number, [grid]: readonly Grid[]): Grid | undefined {
  const ours = (each: Grid) => tabsOf(RULEBOOKS).some((table) => mayHold(table, each.tab));
  return count === 1 && grid && isEmpty(grid.cells) && !ours(grid) ? grid : undefined;
}

function noRulebookTabs(): Text {
  return texts.noRulebookTabs({ tabs: joined(RULEBOOKS.map(({ sides }) => sides.name)) });
}

function importedLogRows({ grids }: Campaign): Record<string, number> {
  const counts = LOGS.map((table) => {
    const cells = grids.get(table)?.cells ?? [];
    const used = cells.map((row) => row.some(isUsed)).lastIndexOf(true);
    return [table.id, Math.max(0, used - (findHeader(table, cells)?.row ?? used))] as const;
  });
  return Object.fromEntries(counts);
}
