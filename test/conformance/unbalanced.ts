import { groupBy } from '../../src/engine/collections';
import { total } from '../../src/engine/numbers/exact';

/** Of [stock, amount] entries that should cancel out, the stocks that do not. */
export function unbalanced(entries) {
  return [...groupBy(entries, ([stock]) => stock)]
    .map(([stock, own]) => [stock, total(own.map(([, amount]) => amount ?? 0))])
    .filter(([, gap]) => !gap.equals(0))
    .map(([stock, gap]) => `${stock} is out by ${gap.toNumber()}`);
}

/** The columns that the ledger accounts for: stocks, and the numbers that links set. */
export const accountsOf = ({ columns }) =>
  Object.keys(columns).filter((name) => ['stock', 'linked'].includes(columns[name].role));
