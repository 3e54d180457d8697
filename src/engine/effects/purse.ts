import type { Columns, Row, Table } from '../tables/table';
import type { Cause } from '../turn/ledger';
import type { Postable, Turn } from '../turn/turn';
import type { Effect } from './notation';
import { effectOf } from './terms';

/** Amounts by stock, such as `{ coins: 20 }`, or a price that was read from a cell. */
type Due<Stock extends string> = Partial<Record<Stock, number>> | Effect;

const partsOf = (due: Due<string>) =>
  (Array.isArray(due) ? due : effectOf(due as object)) as Effect;

/** What is left to spend as an autopilot makes its plans. It changes nothing in the game. */
export class Purse<Stock extends string> {
  private left: Record<Stock, number>;

  constructor(held: Readonly<Record<Stock, number>>) {
    this.left = { ...held };
  }

  holds(stock: Stock): number {
    return this.left[stock];
  }

  /** Sets the price aside, if all of it can be paid. */
  spend(due: Due<Stock>): boolean {
    const after = { ...this.left };
    const parts = partsOf(due);
    for (const { target, value } of parts) after[target as Stock] -= value;
    if (parts.some(({ target }) => after[target as Stock] < 0)) return false;
    this.left = after;
    return true;
  }
}

/** Takes the whole price from a row's stocks through the ledger, or takes nothing and says so. */
export function tryToPay<C extends Columns>(
  turn: Turn,
  table: Table<C>,
  row: Row<NoInfer<C>>,
  due: Due<Postable<NoInfer<C>>>,
  cause: Cause,
): boolean {
  if (!new Purse(row as Record<string, number>).spend(due)) return false;
  for (const { target, value } of partsOf(due)) {
    turn.add(table, row, target as Postable<C>, -value, cause);
  }
  return true;
}
