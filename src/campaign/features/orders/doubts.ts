/** Rows of Orders that have a likely reading and no sure one. */
import { orders, type OrderRow } from '../../../engine/common/orders';
import { vocabulary } from '../../../engine/common/vocabulary';
import { OrderReader } from '../../../engine/orders/reading';
import { writtenOrders, type QueuedOrder } from '../../../engine/play/order-queue';
import type { Candidate } from '../../../engine/reading';
import { originalOf, revised } from '../../../engine/tables/store';
import { rowOf, sameValue } from '../../../engine/tables/table';
import { joined, say, type Text } from '../../../engine/text/language';
import { worldOf, type World } from '../../../engine/world';
import { editTabs } from '../../actions/edit';
import type { BetweenTurnsCalls, Doubt } from '../../protocol';
import { Refusal } from '../../refusal';
import { troubleOf, type Campaign } from '../../storage/campaign';
import { signatureOf } from './sender';
import { noSuchDoubt } from './texts';
import { keeping } from './vocabulary';

interface DoubtfulRow {
  readonly row: OrderRow;
  readonly typed: string;
  readonly doubt: Text;
  /** Each is a reading of the whole row: one order for each that it gives. */
  readonly readings: readonly (readonly Candidate[])[];
}

export function openDoubts(
  campaign: Campaign,
  world: World,
  written: readonly QueuedOrder[],
): Doubt[] {
  const { language } = world;
  return doubtfulIn(written).map(({ row, typed, doubt, readings }) => {
    const place = { table: orders, row, column: 'order' };
    const { tab, cell } = troubleOf(campaign, { place, text: doubt });
    return {
      from: row.from,
      typed,
      tab,
      cell,
      doubt: say(doubt, language),
      readings: readings.map((reading) => ({
        lines: reading.map(({ line }) => say(line, language)),
        lessons: reading.flatMap(({ lessons }) => lessons),
      })),
    };
  });
}

/** `campaign` must have been read under the lock. */
export function acceptReading(
  campaign: Campaign,
  asked: BetweenTurnsCalls['acceptReading']['request'],
) {
  const world = worldOf(campaign.position, campaign.rulebooks);
  const reader = new OrderReader(world);
  const linesOf = (reading: readonly Candidate[]) =>
    reading.map(({ line }) => say(line, world.language));
  const named = writtenOrders(world, reader).filter(
    ({ row, typed }) => row?.from === asked.from && typed === asked.typed,
  );
  const [doubtful] = doubtfulIn(named);
  const reading = doubtful?.readings.find((each) => sameValue(linesOf(each), asked.lines));
  if (!doubtful || !reading) throw new Refusal(noSuchDoubt(asked));

  const { row } = doubtful;
  const [first, ...others] = reading.map(({ side, line }) => {
    const order = say(line, world.language);
    return { from: signatureOf(reader, row.from, side, order), order, details: '' };
  });
  const changed = revised(row, first);
  const below = others.map((cells) => rowOf(orders, { ...row, ...cells }));
  editTabs(campaign, [
    [orders, { changed: [changed], inserted: new Map([[originalOf(row), below]]) }],
    [vocabulary, keeping(world, asked.lessons)],
  ]);
}

function doubtfulIn(written: readonly QueuedOrder[]): DoubtfulRow[] {
  return written.flatMap(({ row, typed, doubtful: lines }) => {
    if (!row || !lines || row.status === 'struck') return [];
    // Accepting the rest of the row would throw away the part that has no reading.
    if (lines.some(({ state }) => state === 'unreadable')) return [];
    const options = lines.flatMap((line) => {
      if (line.state === 'sure') return [[line.reading]];
      return line.state === 'suggested' ? [line.readings] : [];
    });
    const doubts = lines.flatMap((line) => (line.state === 'suggested' ? line.doubt : []));
    const best = options.flatMap((candidates) => candidates.slice(0, 1));
    const others = options.flatMap((candidates, at) =>
      candidates.slice(1).map((other) => best.map((each, index) => (index === at ? other : each))),
    );
    const isDoubtful = doubts.length > 0 || best.length > 1;
    return isDoubtful
      ? { row, typed, doubt: joined(doubts, ' '), readings: [best, ...others] }
      : [];
  });
}
