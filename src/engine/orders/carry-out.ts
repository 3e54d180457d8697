import { groupBy } from '../collections';
import { joined, type Text } from '../text/language';
import { notebook, type Turn } from '../turn/turn';
import type { Item } from './docket';
import { lineOf, Rejection } from './order';
import { FRAMES } from './reading';
import * as texts from './texts';

/** The orders whose time has come, which the next `carryOutOrders` takes. */
export const called = notebook<Item>();

/** The step in which a rulebook's orders are paid: side by side, each side's as listed. */
export function carryOutOrders(turn: Turn): void {
  const dangers = new Map<Item, () => Text | undefined>();
  for (const item of turn.notes(called)) {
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
export function itemsOf(items: readonly Item[], sides: readonly string[]): Item[] {
  const bySide = groupBy(items, (item) => item.sides[0]);
  return sides.flatMap((side) => bySide.get(side) ?? []);
}

/** An order as it was understood, or as it was typed if it was not. */
export function understood({ intent, frames, typed }: Item): Text {
  if (!intent) return () => typed;
  const frame = (['cancel', 'standing'] as const).find((each) => frames?.has(each));
  return joined([...(frame ? [FRAMES[frame]] : []), lineOf(intent)], ' ');
}

export function echo(item: Item): Text {
  const { state, source, outcome = '' } = item;
  const told = state === 'rejected' ? texts.rejected : texts.done;
  return told({ line: understood(item), note: texts.sources[source], outcome });
}
