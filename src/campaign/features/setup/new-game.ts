/** Setting a spreadsheet up, for the first time or again. */
import { players } from '../../../engine/common/players';
import { randomOf } from '../../../engine/dice/random';
import { seededDice } from '../../../engine/dice/seeds';
import { joined, type Text } from '../../../engine/text/language';
import { worldOf } from '../../../engine/world';
import { isEmpty, type Grid, type Tab } from '../../../workbook/grid';
import { ledPhases } from '../../actions/open-turn';
import { lookingAhead, openingOf, recomputed } from '../../actions/opening';
import { record } from '../../actions/record';
import { wholeEntriesOnShow, lostLogs } from '../../actions/recover';
import type { Platform } from '../../platform';
import type { Calls, Done } from '../../protocol';
import { Refusal } from '../../refusal';
import { campaignIn, demandWritable, isStarted, readWorkbook } from '../../storage/campaign';
import type { Campaign } from '../../storage/campaign';
import { logOf, notice, together } from '../../storage/history/log';
import { Secret } from '../../storage/secret';
import { tabsOf } from '../../storage/tables';
import { houseRulesIn } from '../../storage/tables/house-rules';
import { WriteBatch } from '../../storage/write-batch';
import { establish } from './establish';
import { forDemo, forImport, forPlayers, playersForSides } from './founding';
import { demandContent, gapsIn } from './gaps';
import {
  campaignInDrafts,
  draftsOf,
  importedLogRows,
  languageOfTitles,
  typeImportedCells,
} from './import';
import { importWithPreset, withPreset } from './preset';
import { demandNoLoss } from './repair';
import { checkedNames, rulebooksOf } from './request';
import * as texts from './texts';
import { unusedTabs, withPlainTitles } from './titles';

type Asked = Calls['newGame']['request'];

/** On a spreadsheet that is being played it adds what is missing, and resets nothing. */
export function newGame(platform: Platform, asked: Asked): Done {
  const { name, seed } = asked;
  const { installed } = platform;
  const start =
    asked.start.kind === 'import'
      ? { ...asked.start, tabs: withPlainTitles(tabsOf(installed), asked.start.tabs) }
      : asked.start;
  const named = rulebooksOf(installed, start);
  const names = start.kind === 'game' ? checkedNames(start.players) : [];
  const { tabs, grids } = readWorkbook(platform);
  const found = campaignIn(platform, tabs, grids, named);
  demandWritable(found);
  if (isStarted(found)) demandNoLoss(found);
  const batch = batchFor({ ...asked, start }, found, blankTab(tabs, grids));
  const { campaign, language } = batch;

  const wanted = campaign.rulebooks.filter(({ id }) => named.some((each) => each.id === id));
  const secret = Secret.of(platform, seed);
  const founding = {
    language,
    random: randomOf(seededDice(secret.seeds(campaign.head, 0)), 'founding'),
    typed: worldOf(campaign.position, campaign.rulebooks),
  };
  const usual =
    start.kind === 'demo'
      ? forDemo(campaign, wanted, founding, start.scale)
      : start.kind === 'game'
        ? forPlayers(campaign, wanted, names, founding)
        : forImport(campaign, founding);
  const founded =
    asked.preset === undefined
      ? usual
      : start.kind === 'import'
        ? importWithPreset(usual, asked.preset, campaign)
        : withPreset(usual, asked.preset, wanted, language);
  // In a campaign with its own list of players, a side that has none is the GM's.
  const listed = isStarted(campaign) && campaign.sheets.has(players);
  const again = isStarted(found);
  const unlisted = (listed || again ? [] : playersForSides(campaign)).filter(
    ({ side }) => !founded.players.some((seat) => seat.side === side),
  );
  const seats = [...founded.players, ...unlisted];
  const { turn } = campaign.position;
  const readable = campaign.sheets
    .values()
    .every(({ table, lines }) => table.output ?? lines.every(({ sound, gone }) => sound || gone));
  const gaps =
    start.kind === 'import'
      ? [...unusedTabs(campaign, start.tabs), ...gapsIn(campaign, founded.tables)]
      : [];
  const begins = !again || founded.tables.length > 0;
  const { result, mended } = establish(batch, { ...founded, name, players: seats }, (tables) => {
    if (!readable) return tables;
    const seeds = secret.seeds(campaign.head, turn);
    const whole = begins ? recomputed(campaign, tables, seeds, turn) : tables;
    return lookingAhead(batch, whole, seeds, turn);
  });

  const unseated =
    names.length && !founded.players.length ? [texts.noSidesMade({ names: names.join(', ') })] : [];
  const pledge = begins ? secret.pledge(campaign, campaign.head, turn) : [];
  const reopens = begins && readable && campaign.rulebooks.some(({ rules }) => rules.opening);
  const opening = reopens
    ? [openingOf(campaign, result, secret.seeds(campaign.head, turn), turn)]
    : [];
  const world = worldOf(
    { ...campaign.position, houseRules: houseRulesIn(result) },
    campaign.rulebooks,
  );
  const ready = ledPhases(world) ? texts.readyToOpen : texts.gameReady;
  return record(batch, secret, {
    action: 'setup',
    turn,
    result,
    reopens,
    title: again ? texts.setUpAgain({ turn }) : ready({ turn }),
    log: together([
      logOf(turn, { events: [...noticesOf([...mended, ...gaps, ...unseated]), ...pledge] }),
      ...opening,
    ]),
    ...(reopens && again && { showing: wholeEntriesOnShow(campaign) }),
    ...lostLogs(campaign),
    ...(start.kind === 'import' && { head: { logRows: importedLogRows(campaign) } }),
  });
}

function noticesOf(mended: readonly Text[]) {
  return mended.map((text) => notice('setup', text));
}

/** A write batch of the campaign that was found, or of the one that is being imported. */
function batchFor({ start, language }: Asked, found: Campaign, blank: Tab | undefined): WriteBatch {
  if (start.kind !== 'import') {
    const batch = new WriteBatch(found, found.settings.language ?? language);
    if (blank) batch.replace(blank);
    return batch;
  }
  if (!blank) throw new Refusal(texts.importNeedsABlank);
  const tables = tabsOf(found.known);
  const drafts = draftsOf(tables, start.tabs, found.tabs);
  const campaign = campaignInDrafts(
    found.platform,
    drafts,
    language ?? languageOfTitles(tables, start.tabs),
  );
  demandWritable(campaign);
  demandContent(campaign, drafts);
  if (campaign.rulebooks.length === 0) {
    const tabs = joined(campaign.known.map(({ sides }) => sides.name));
    throw new Refusal(texts.noRulebookTabs({ tabs }));
  }
  const batch = new WriteBatch(campaign, campaign.language, drafts);
  batch.replace(blank);
  typeImportedCells(batch);
  return batch;
}

/**
 * The tab with which a spreadsheet is born, such as Sheet1 or Лист1, if it is untouched. One that
 * the GM has named may hold a picture, which the API does not show.
 */
function blankTab(tabs: readonly Tab[], [grid]: readonly Grid[]): Tab | undefined {
  if (tabs.length !== 1 || !grid?.tab.title.endsWith('1')) return undefined;
  const noted = grid.cells.some((row) => row.some((cell) => cell?.note !== undefined));
  return isEmpty(grid.cells) && !noted ? grid.tab : undefined;
}
