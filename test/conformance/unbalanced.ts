import { groupBy } from '../../src/engine/collections';
import { total } from '../../src/engine/numbers/exact';

/** Of [stock, amount] entries that should cancel out, the stocks that do not. */
export function unbalanced(entries) {
  return [...groupBy(entries, ([stock]) => stock)]
    .map(([stock, own]) => [stock, total(own.map(([, amount]) => amount ?? 0))])
    .filter(([, gap]) => !gap.equals(0))
    .map(([stock, gap]) => `${stock} is out by ${gap.toNumber()}`);
}
