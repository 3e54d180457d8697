import { decisions } from '../../engine/common/decisions';
import { labelsMeant } from '../../engine/common/former-names';
import { orders } from '../../engine/common/orders';
import { players } from '../../engine/common/players';
import { tableDice } from '../../engine/common/table-dice';
import { understood } from '../../engine/play/carry-out';
import type { QueuedOrder } from '../../engine/play/order-queue';
import type { Settlement } from '../../engine/play/resolve';
import { linksInForce } from '../../engine/rulebook/links';
import { joined, type Text } from '../../engine/text/language';
import { fold } from '../../engine/text/tokens';
import { worldOf, type World } from '../../engine/world';
import { unreadColumns } from '../../workbook/headings';
import { formulasAtRisk } from '../../workbook/overwritten';
import { addressOf } from '../../workbook/sheet';
import type { Campaign } from '../storage/campaign';
import { isHistoryLost } from '../storage/history/head';
import { cautionsOf } from './cautions';
import { deadlineIn, faultIn } from './clock/reading';
import { threadNotes } from './dice-round';
import { openingWarnings } from './open-turn';
import { unfilledFormulas } from './own-columns';
import { lackOfRoom } from './room';
import { isAutopilot } from './roster/seats';
import * as texts from './texts';

const MOST_CELLS = 12;

/** What the GM should know before a turn, from a rehearsal of it. */
export function warningsOf(campaign: Campaign, outcome: Settlement): Text[] {
  const world = worldOf(campaign.position, campaign.rulebooks);
  const answering = (answer: string) =>
    [...outcome.answers].flatMap(([player, given]) => (given === answer ? player : []));
  const listed = (names: readonly string[], phrase: (values: { names: string }) => Text) =>
    names.length ? [phrase({ names: [...new Set(names)].join(', ') })] : [];
  const counted = ({ length: n }: readonly unknown[], phrase: (values: { n: number }) => Text) =>
    n ? [phrase({ n })] : [];

  const items = outcome.orders;
  const written = items.filter(({ source }) => source !== 'autopilot' && source !== 'expanded');
  const repeating = items
    .filter(({ source }) => source === 'repeated')
    .flatMap(({ sides }) => sides);
  // The autopilot's own row of Players has no name worth giving.
  const flown = answering('autopilot').flatMap((player) => {
    const row = world.find(players, player);
    return row && isAutopilot(row) ? row.sides : player;
  });
  const rerun = campaign.head.undone.some(({ turn }) => turn === world.turn);
  return [
    ...cautionsOf(campaign),
    ...openingWarnings(campaign),
    texts.ordersCounted({ n: written.filter(({ state }) => state === 'done').length }),
    ...(isHistoryLost(campaign.head) ? [texts.noHistory] : []),
    ...lackOfRoom(campaign.tabs),
    ...[faultIn(deadlineIn(campaign)) ?? []].flat(),
    ...(rerun ? [texts.willBeARerun] : []),
    ...listed(answering('silent'), texts.silent),
    ...listed(flown, texts.onAutopilot),
    ...listed(repeating, texts.repeating),
    ...counted(
      items.filter(({ state }) => state === 'waiting'),
      texts.proposalsWaiting,
    ),
    ...counted(
      world.rows(decisions).filter(({ answer }) => !answer),
      texts.decisionsOpen,
    ),
    ...threadNotes(campaign, outcome.rolls),
    ...listed(unusedTableDice(world, outcome), texts.tableDiceUnused),
    ...formulaWarnings(campaign),
    ...unfilledFormulas(campaign),
    ...campaign.sheets.values().flatMap(unreadColumns),
    ...written.filter(({ state }) => state === 'rejected').map((item) => rejection(campaign, item)),
    ...written.flatMap((item) =>
      item.warning
        ? texts.carriesAWarning({ ...about(campaign, item), warning: item.warning })
        : [],
    ),
    ...doubles(written).map((item) => texts.listedTwice(about(campaign, item))),
  ];
}

/** Their labels, as the GM typed them. The thread's are cleared if unused, and need no warning. */
function unusedTableDice(world: World, { rolls }: Settlement): string[] {
  const rolled = new Set(rolls.map(({ label }) => fold(label)));
  return world
    .rows(tableDice)
    .filter(({ purpose }) => !purpose)
    .filter(({ turn }) => (turn ?? world.turn) === world.turn)
    .filter(({ label }) => !labelsMeant(world, label).some((meant) => rolled.has(meant)))
    .map(({ label }) => label);
}

export function formulaWarnings({ sheets, position, rulebooks }: Campaign): Text[] {
  const linked = linksInForce(position, rulebooks) !== undefined;
  return sheets.values().flatMap((sheet) => {
    const cells = formulasAtRisk(sheet, linked);
    const shown = [...cells.slice(0, MOST_CELLS), ...(cells.length > MOST_CELLS ? ['…'] : [])];
    return cells.length
      ? texts.formulasAtRisk({ tab: sheet.tab.title, cells: shown.join(', ') })
      : [];
  });
}

function about({ sheets }: Campaign, item: QueuedOrder) {
  const sheet = sheets.get(orders);
  const cell =
    sheet && item.row && addressOf(sheet, { table: orders, row: item.row, column: 'order' });
  const from = item.row?.from ?? item.sides.join(', ');
  const where = [...(cell ? [`${sheet.tab.title}!${cell}`] : []), ...(from ? [from] : [])];
  return { where: joined(where), line: understood(item) };
}

function rejection(campaign: Campaign, item: QueuedOrder): Text {
  return texts.willBeRejected({ ...about(campaign, item), reason: item.outcome ?? '' });
}

/** The same order twice from one side is often one post pasted twice. */
function doubles(items: readonly QueuedOrder[]): QueuedOrder[] {
  const seen = new Set<string>();
  return items.filter(({ intent, sides, state }) => {
    if (!intent || state !== 'done') return false;
    const key = JSON.stringify([sides, intent.order.verb.en, intent.args]);
    return seen.has(key) || !seen.add(key);
  });
}
