import { orders } from '../desk/orders';
import { ORDER_ECHO } from '../turn/resolve';
import type { Turn } from '../turn/turn';
import { called, carryOutOrders, echo, itemsOf } from './carry-out';
import { writtenOrders } from './docket';
import type { Order } from './order';

/** For an errand: carries out the waiting orders of these kinds now, and takes them off the tab. */
export function carryOutEarly(turn: Turn, kinds: readonly Order[]): void {
  const due = writtenOrders(turn).filter(
    ({ intent, state }) => state === 'due' && intent && kinds.includes(intent.order),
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
