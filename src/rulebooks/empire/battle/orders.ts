/** The rows of Orders that cannot wait for their place in the turn: those for a battle that waits. */
import { pendingOrders, phrase, Rejection, sameOrder, understood } from '../../../engine';
import type { OrderFilter, QueuedOrder, Text, World } from '../../../engine';
import { cast, setDuels, setStance } from '../commands/orders';
import { commanded } from '../forces/commanded';
import { retreatNow, retreatUnder } from '../forces/retreat-orders';
import { battleRollIn } from '../lottery/battle-rolls';
import { reroll } from '../lottery/reroll';
import type { Army } from '../tables/armies';

const COMMANDS = [retreatNow, retreatUnder, setStance, cast, setDuels];

export function commandsFor(world: World, fighting: readonly Army[]): OrderFilter {
  return ({ order, args }, side) => {
    if (!COMMANDS.some((each) => sameOrder(each, order))) return false;
    const army = commanded(world, side, typeof args.army === 'number' ? args.army : null);
    return !(army instanceof Rejection) && fighting.includes(army);
  };
}

export function ticketsFor(fighting: readonly Army[]): OrderFilter {
  return ({ order, args: { label } }, side) =>
    sameOrder(order, reroll) &&
    typeof label === 'string' &&
    battleRollIn(label) !== undefined &&
    fighting.some(({ faction }) => faction === side);
}

/** Commands and tickets alike, with those that the GM has yet to approve. */
export function ordersFor(world: World, fighting: readonly Army[]): QueuedOrder[] {
  const filters = [commandsFor(world, fighting), ticketsFor(fighting)];
  return pendingOrders(world, (...order) => filters.some((wanted) => wanted(...order)));
}

const taken = phrase('{side}: “{line}” will be carried out first.');
const unapproved = phrase(
  '{side}: “{line}” is only proposed. Approve it, or it misses this round.',
);

export function orderInWords(item: QueuedOrder): Text {
  const told = { side: item.sides.join(', '), line: understood(item) };
  return (item.state === 'waiting' ? unapproved : taken)(told);
}
