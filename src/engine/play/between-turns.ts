/** Orders that a menu command carries out, without waiting for the turn. */
import { orders } from '../common/orders';
import { sameOrder, type Order } from '../orders/order';
import type { Turn } from '../turn/turn';
import type { World } from '../world';
import { carryOut, echo, isAmong, itemsOf, type OrderFilter } from './carry-out';
import { writtenOrders, type QueuedOrder } from './order-queue';
import { ORDER_ECHO } from './resolve';

/** The wanted rows of Orders that are due, or would be with the GM's approval. */
export function pendingOrders(world: World, wanted: OrderFilter): QueuedOrder[] {
  return itemsOf(
    writtenOrders(world).filter(
      (item) => (item.state === 'due' || item.state === 'waiting') && isAmong(wanted, item),
    ),
    world.rulebooks.flatMap((rulebook) => world.sides(rulebook)),
  );
}

/** Carries out the wanted orders that are due. Their rows stay until `closeOrders`. */
export function takeOrders(turn: Turn, wanted: OrderFilter): QueuedOrder[] {
  const items = pendingOrders(turn, wanted).filter(({ state }) => state === 'due');
  carryOut(turn, items);
  return items;
}

/** Tells their authors what came of them, and takes them off the tab. */
export function closeOrders(turn: Turn, items: readonly QueuedOrder[]): void {
  for (const item of items) {
    turn.tell(ORDER_ECHO, echo(item), item.audience);
    if (item.row && !item.stays) turn.remove(orders, item.row);
  }
}

/** Both at once, for every order of these kinds. */
export function carryOutEarly(turn: Turn, kinds: readonly Order[]): void {
  closeOrders(
    turn,
    takeOrders(turn, ({ order }) => kinds.some((kind) => sameOrder(kind, order))),
  );
}
