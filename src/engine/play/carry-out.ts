import { groupBy } from '../collections';
import { lineOf, Rejection, type Intent } from '../orders/order';
import { FRAMES } from '../orders/reading';
import * as texts from '../orders/texts';
import { joined, type Text } from '../text/language';
import { noteList, type Turn } from '../turn/turn';
import type { QueuedOrder } from './order-queue';

/** The orders whose time has come, which the next `carryOutOrders` takes. */
export const called = noteList<QueuedOrder>();

/** The step in which a rulebook's orders are paid: side by side, each side's as listed. */
export function carryOutOrders(turn: Turn): void {
  carryOut(turn, turn.notes(called));
}

export type OrderFilter = (intent: Intent, side: string) => boolean;

export function isAmong(wanted: OrderFilter, { row, intent, sides: [side] }: QueuedOrder): boolean {
  return row !== undefined && intent !== undefined && side !== undefined && wanted(intent, side);
}

/** For a step before that one: carries out these rows of Orders ahead of the rest. */
export function carryOutFirst(turn: Turn, wanted: OrderFilter): void {
  carryOut(
    turn,
    turn.notes(called).filter((item) => isAmong(wanted, item)),
  );
}

export function carryOut(turn: Turn, items: readonly QueuedOrder[]): void {
  const dangers = new Map<QueuedOrder, () => Text | undefined>();
  for (const item of items) {
    const { intent, sides, state } = item;
    const [side] = sides;
    if (state !== 'due' || !intent || side === undefined) continue;
    const posted = turn.postings.length;
    const conclude = (outcome: Text) => (item.outcome = outcome);
    const warn = (danger: () => Text | undefined) => dangers.set(item, danger);
    const result = turn.attempt(
      () => intent.order.apply?.(turn, intent.args, { side, conclude, warn }),
      (outcome) => outcome instanceof Rejection,
    );
    if (!result) throw new Error(`The order for ${intent.order.rule} has no apply`);
    item.state = result instanceof Rejection ? 'rejected' : 'done';
    item.outcome = result instanceof Rejection ? result.reason : result;
    item.postings = turn.postings.slice(posted);
  }
  for (const [item, danger] of dangers) {
    const warning = item.state === 'done' && danger();
    if (!warning) continue;
    item.warning = warning;
    item.outcome = joined([item.outcome ?? '', warning], ' ');
  }
}

/** Items in the sequence of these sides, whatever the sequence of their rows. */
export function itemsOf(items: readonly QueuedOrder[], sides: readonly string[]): QueuedOrder[] {
  const bySide = groupBy(items, (item) => item.sides[0]);
  return sides.flatMap((side) => bySide.get(side) ?? []);
}

/** An order as it was understood, or as it was typed if it was not. */
export function understood({ intent, frames, typed }: QueuedOrder): Text {
  if (!intent) return () => typed;
  const frame = (['cancel', 'standing'] as const).find((each) => frames?.has(each));
  return joined([...(frame ? [FRAMES[frame]] : []), lineOf(intent)], ' ');
}

export function echo(item: QueuedOrder): Text {
  const { state, source, outcome = '' } = item;
  const told = state === 'rejected' ? texts.rejected : texts.done;
  return told({ line: understood(item), note: texts.sources[source], outcome });
}
