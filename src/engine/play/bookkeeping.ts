import { groupBy } from '../collections';
import { lastOrders, orders } from '../common/orders';
import { GM, isGm, players, type ANSWERS } from '../common/players';
import { lineOf } from '../orders/order';
import { originalOf } from '../tables/store';
import type { RowOf } from '../tables/table';
import { say } from '../text/language';
import type { Turn } from '../turn/turn';
import type { World } from '../world';
import type { QueuedOrder } from './order-queue';

/** How each player has answered. The GM, and a player with no side in play, owe no answer. */
export function answers(
  world: World,
  items: readonly QueuedOrder[],
): Map<string, keyof typeof ANSWERS> {
  const own = items.filter(({ source }) => source === 'typed' || source === 'standing');
  const sidesOf = (some: readonly QueuedOrder[]) => new Set(some.flatMap(({ sides }) => sides));
  const spoke = sidesOf(own);
  const ordered = sidesOf(own.filter(({ frames }) => !frames?.has('pass')));
  const inPlay = (side: string) => !world.rulebookOf(side)?.rules.outOfPlay?.(world, side);
  const answerOf = ({ sides, autopilot }: RowOf<typeof players>) => {
    if (sides.some((side) => ordered.has(side))) return 'submitted';
    if (sides.some((side) => spoke.has(side))) return 'passed';
    return autopilot ? 'autopilot' : 'silent';
  };
  return new Map(
    world
      .rows(players)
      .filter(({ player, sides }) => !isGm(player) && sides.some(inPlay))
      .map((row) => [row.player, answerOf(row)]),
  );
}

export function recordAnswers(turn: Turn, answered: ReturnType<typeof answers>): void {
  for (const row of turn.rows(players)) {
    const answer = answered.get(row.player) ?? null;
    turn.set(players, row, { answer, missed: answer === 'silent' ? row.missed + 1 : 0 });
  }
}

/** Orders that were dealt with leave the tab. Standing and proposed ones stay, marked as such. */
export function clearOrders(turn: Turn, items: readonly QueuedOrder[]): void {
  const byRow = new Map(items.flatMap((item) => (item.row ? [[originalOf(item.row), item]] : [])));
  for (const row of turn.rows(orders)) {
    const item = byRow.get(originalOf(row));
    if (!item) continue;
    if (!item.stays) turn.remove(orders, row);
    else turn.set(orders, row, { status: item.state === 'waiting' ? 'proposed' : 'standing' });
  }
}

/** Keeps what each side typed this turn, so that its silence can repeat it. An approval is for once. */
export function rememberOrders(turn: Turn, items: readonly QueuedOrder[]): void {
  const typed = items.filter(({ source, sides }) => source === 'typed' && sides[0] !== GM);
  const bySide = groupBy(
    typed.flatMap((item) => item.sides.map((side) => ({ side, item }))),
    ({ side }) => side,
  );
  for (const row of turn.rows(lastOrders)) {
    if (bySide.has(row.side) || !turn.rulebookOf(row.side)) turn.remove(lastOrders, row);
  }
  for (const side of turn.rulebooks.flatMap((rulebook) => turn.sides(rulebook))) {
    const lines = (bySide.get(side) ?? []).flatMap(({ item: { intent, state, stays, row } }) =>
      intent && state === 'done' && !stays && row?.status !== 'approved'
        ? [say(lineOf(intent), turn.language)]
        : [],
    );
    lines.forEach((order, index) => turn.insert(lastOrders, { side, number: index + 1, order }));
  }
}
