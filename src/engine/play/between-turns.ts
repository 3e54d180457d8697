import { orders } from '../common/orders';
import { sameOrder, type Order } from '../orders/order';
import type { Turn } from '../turn/turn';
import { called, carryOutOrders, echo, itemsOf } from './carry-out';
import { writtenOrders } from './order-queue';
import { ORDER_ECHO } from './resolve';

/**
 * For a menu command: carries out the waiting orders of these kinds now, and takes them off the
 * tab.
 */
export function carryOutEarly(turn: Turn, kinds: readonly Order[]): void {
  const due = writtenOrders(turn).filter(
    ({ intent, state }) =>
      state === 'due' && intent && kinds.some((kind) => sameOrder(kind, intent.order)),
  );
  const items = itemsOf(
    due,
    turn.rulebooks.flatMap((rulebook) => turn.sides(rulebook)),
  );
  for (const item of items) turn.note(called, item);
  carryOutOrders(turn);
  for (const item of items) {
    turn.tell(ORDER_ECHO, echo(item), item.audience);
    if (item.row && !item.stays) turn.remove(orders, item.row);
  }
}
