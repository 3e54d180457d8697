import type { Random } from '../../../engine/dice/random';
import { lineOf, Rejection, sameOrder, type Intent } from '../../../engine/orders/order';
import { FRAMES, type OrderReader } from '../../../engine/orders/reading';
import { sameValue } from '../../../engine/tables/table';
import { say, type Language } from '../../../engine/text/language';
import type { View } from '../../../engine/view';

const WANTED = 3;
const TRIES = 6;

/**
 * The start of a plan that the side's autopilot might make, so the orders can be afforded together.
 * They are not tried on the real game: which of them failed there could give a secret away.
 */
export function exampleOrders(
  reader: OrderReader,
  side: string,
  random: Random,
  language: Language,
): string[] {
  const view = reader.view(side);
  const readsBack = (intent: Intent) => {
    const read = reader.parse(side, say(lineOf(intent), language));
    return (
      !(read instanceof Rejection) &&
      sameOrder(read.order, intent.order) &&
      sameValue(read.args, intent.args)
    );
  };
  let best: string[] = [];
  for (let tried = 0; tried < TRIES && best.length < WANTED; tried++) {
    const plan = spelledOut(view, view.rulebook?.rules.autopilot(view, random) ?? []).slice(
      0,
      WANTED,
    );
    const lines = new Set(plan.filter(readsBack).map((intent) => say(lineOf(intent), language)));
    if (lines.size > best.length) best = [...lines];
  }
  return best.length > 0 ? best : [FRAMES.pass[language]];
}

/** A short plan is led by the first of the orders that it stands for, to show their form too. */
function spelledOut(view: View, plan: readonly Intent[]): Intent[] {
  const [first] = plan;
  const parts = plan.length < WANTED && first?.order.expand?.(view, first.args);
  if (!parts || parts instanceof Rejection) return [...plan];
  return [...parts.slice(0, WANTED - plan.length), ...plan];
}
