/** What pasted orders are expected to cost, and whether they will be carried out. */
import { maySee } from '../../../engine/audience';
import { groupBy } from '../../../engine/collections';
import { decisions } from '../../../engine/common/decisions';
import { effects } from '../../../engine/common/effects';
import { silenceRepeats } from '../../../engine/common/house-rules';
import { orders, typedLine } from '../../../engine/common/orders';
import { players } from '../../../engine/common/players';
import { tableDice } from '../../../engine/common/table-dice';
import { exact, total } from '../../../engine/numbers/exact';
import { OrderReader } from '../../../engine/orders/reading';
import { forecast, type Prospect } from '../../../engine/play/forecast';
import { writtenOrders } from '../../../engine/play/order-queue';
import { Halt } from '../../../engine/problem';
import { originalOf, revised } from '../../../engine/tables/store';
import type { AnyRow } from '../../../engine/tables/table';
import { figure } from '../../../engine/text/figures';
import { joined, type Text } from '../../../engine/text/language';
import type { Posting } from '../../../engine/turn/ledger';
import { audienceOf } from '../../../engine/view';
import { worldOf, type Position } from '../../../engine/world';
import { asAnnouncedTo, withAnnounced } from '../../actions/announced';
import { troublesIn, type Campaign } from '../../storage/campaign';
import { throwawayDice } from '../../storage/secret';
import type { Sender } from './sender';
import * as texts from './texts';

export interface Prospects {
  readonly byRow: ReadonlyMap<AnyRow, Prospect>;
  /** False if problems stop the turn. The orders have then only been read. */
  readonly rehearsed: boolean;
}

export function prospectsIn(campaign: Campaign, position: Position): Prospects {
  const { rulebooks, platform } = campaign;
  try {
    if (troublesIn(campaign).length === 0) {
      const byRow = forecast(withAnnounced(campaign, position), rulebooks, throwawayDice(platform));
      return { byRow, rehearsed: true };
    }
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
  }
  const byDice = { acceptance: false, postings: false, outcome: false };
  const read = writtenOrders(worldOf(position, rulebooks)).flatMap((item) =>
    item.row ? [[originalOf(item.row), { item, postings: [], byDice }] as const] : [],
  );
  return { byRow: new Map(read), rehearsed: false };
}

/** Without what others are about to do, the GM included, which a balance or a refusal would betray. */
export function asKnownTo(sender: Sender, campaign: Campaign, position: Position): Position {
  const world = worldOf(position, campaign.rulebooks);
  const reader = new OrderReader(world);
  const isTheirs = (side: string) => sender.sides.includes(side);
  const tables = {
    ...position.tables,
    [orders.id]: world
      .rows(orders)
      .filter((row) => reader.sender(row.from).sides.some(isTheirs))
      .filter((row) => reader.read(row.from, typedLine(row)).sides.every(isTheirs))
      .map(originalOf),
    [effects.id]: world
      .rows(effects)
      .filter((row) => maySee(sender, audienceOf(world, effects, row, 'effect'))),
    // Others' autopilots leave their sides to the GM. Were those played, the opening would differ.
    [players.id]: world
      .rows(players)
      .map((row) =>
        row.autopilot && !row.sides.some(isTheirs) ? revised(row, { sides: [] }) : row,
      ),
    [decisions.id]: [],
    [tableDice.id]: [],
  };
  const houseRules = { ...position.houseRules, [silenceRepeats.id]: false };
  return asAnnouncedTo(sender, campaign, { ...position, tables, houseRules });
}

/** Each stock that changes, with what is left. One that is not the side's own is named in full. */
export function costOf(postings: readonly Posting[], sides: readonly string[]): Text {
  const stocks = groupBy(postings, ({ table, key, column }) =>
    JSON.stringify([table, key, column]),
  );
  const costs = [...stocks.values()].flatMap((ofStock) =>
    ofStock.slice(0, 1).map(({ item, key, before, percent }) => {
      const change = total(ofStock.map((posting) => posting.change));
      const unit = percent ? '%' : '';
      return (change.above(0) ? texts.gain : texts.cost)({
        item: joined([...key.filter((name) => !sides.includes(name)), item], ' '),
        change: (language) => figure(change, language, `+${unit}`),
        left: (language) => figure(exact(before).plus(change), language, unit),
      });
    }),
  );
  return joined(costs, '; ');
}
