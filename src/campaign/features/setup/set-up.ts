/** The write with which every kind of new game ends. */
import { players } from '../../../engine/common/players';
import { randomOf } from '../../../engine/dice/random';
import { seededDice } from '../../../engine/dice/seeds';
import type { Founding } from '../../../engine/rulebook/setup';
import type { Text } from '../../../engine/text/language';
import { worldOf } from '../../../engine/world';
import { isEmpty, type Grid, type Tab } from '../../../workbook/grid';
import { ledPhases } from '../../actions/open-turn';
import { lookingAhead, openingOf, recomputed } from '../../actions/opening';
import { record } from '../../actions/record';
import { lostLogs, wholeEntriesOnShow } from '../../actions/recover';
import type { Done } from '../../protocol';
import { isStarted } from '../../storage/campaign';
import type { Head } from '../../storage/history/head';
import { logOf, notice, together } from '../../storage/history/log';
import { Secret } from '../../storage/secret';
import { houseRulesIn } from '../../storage/tables/house-rules';
import type { WriteBatch } from '../../storage/write-batch';
import { establish, type Additions } from './establish';
import { playersForSides } from './founding';
import * as texts from './texts';

interface Circumstances {
  readonly name?: string | undefined;
  readonly seed?: string | undefined;
  /** The spreadsheet had a campaign already. */
  readonly again: boolean;
}

interface Beginning extends Additions {
  /** For the report. */
  readonly notices?: readonly Text[];
  /** Of the logs that were imported. */
  readonly logRows?: Head['logRows'];
}

export function setUp(
  batch: WriteBatch,
  { name, seed, again }: Circumstances,
  begin: (founding: Founding) => Beginning,
): Done {
  const { campaign, language } = batch;
  const secret = Secret.of(campaign.platform, seed);
  const {
    notices = [],
    logRows,
    ...founded
  } = begin({
    language,
    random: randomOf(seededDice(secret.seeds(campaign.head, 0)), 'founding'),
    typed: worldOf(campaign.position, campaign.rulebooks),
  });
  // In a campaign with its own list of players, a side that has none is the GM's.
  const listed = isStarted(campaign) && campaign.sheets.has(players);
  const unlisted = (listed || again ? [] : playersForSides(campaign)).filter(
    ({ side }) => !founded.players.some((seat) => seat.side === side),
  );
  const seats = [...founded.players, ...unlisted];
  const { turn } = campaign.position;
  const readable = campaign.sheets
    .values()
    .every(({ table, lines }) => table.output ?? lines.every(({ sound, gone }) => sound || gone));
  const begins = !again || founded.tables.length > 0;
  const { result, mended } = establish(batch, { ...founded, name, players: seats }, (tables) => {
    if (!readable) return tables;
    const seeds = secret.seeds(campaign.head, turn);
    const whole = begins ? recomputed(campaign, tables, seeds, turn) : tables;
    return lookingAhead(batch, whole, seeds, turn);
  });

  const told = [...mended, ...notices].map((text) => notice('setup', text));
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
    log: together([logOf(turn, { events: [...told, ...pledge] }), ...opening]),
    ...(reopens && again && { showing: wholeEntriesOnShow(campaign) }),
    ...lostLogs(campaign),
    ...(logRows && { head: { logRows } }),
  });
}

/**
 * The tab with which a spreadsheet is born, such as Sheet1 or Лист1, if it is untouched. One that
 * the GM has named may hold a picture, which the API does not show.
 */
export function blankTab(tabs: readonly Tab[], [grid]: readonly Grid[]): Tab | undefined {
  if (tabs.length !== 1 || !grid?.tab.title.endsWith('1')) return undefined;
  const noted = grid.cells.some((row) => row.some((cell) => cell?.note !== undefined));
  return isEmpty(grid.cells) && !noted ? grid.tab : undefined;
}
