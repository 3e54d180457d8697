import { orders, typedLine, type OrderRow } from '../../../engine/common/orders';
import { OrderReader } from '../../../engine/orders/reading';
import { originalOf, revised, type Tables } from '../../../engine/tables/store';
import { sameValue } from '../../../engine/tables/table';
import type { Campaign } from '../../storage/campaign';
import { rowsOf, worldWith } from './plan';

interface Following {
  /** A side's name after the action. */
  readonly side?: (name: string) => string;
  /** What a From would best become. */
  readonly from?: (typed: string) => string;
}

/**
 * Keeps each queued order with the side that it was for. From may name a player, a side or both,
 * so a change to either could otherwise hand the order to another side, or to none.
 */
export function withSendersKept(
  campaign: Campaign,
  tables: Tables,
  follow: Following = {},
): Tables {
  const before = new OrderReader(worldWith(campaign));
  const after = new OrderReader(worldWith(campaign, tables));
  const queue = rowsOf(tables, orders).flatMap((row) => {
    const was = originalOf(row) as OrderRow;
    const reading = before.read(was.from, typedLine(was));
    const sides = reading.sides.map((side) => follow.side?.(side) ?? side);
    const best = follow.from?.(row.from) ?? row.from;
    const fits = (from: string) => sameValue(after.read(from, typedLine(row)).sides, sides);
    const from = [best, row.from, ...sides].find(fits);
    if (from !== undefined || reading.meaning || sides.length === 0) {
      return revised(row, { from: from ?? best });
    }
    // One pass or cancel for several sides, which no one name covers any more.
    return sides.map((side, at) => (at ? { ...row, from: side } : revised(row, { from: side })));
  });
  return { ...tables, [orders.id]: queue };
}
