import { exact, type Exact } from '../numbers/exact';
import { columnOf, type AnyRow, type Table } from '../tables/table';
import { stocksOf, type Turn } from '../turn/turn';
import type { Cause } from '../turn/ledger';
import type { Change, Effect } from './notation';

/** A percentage is of what the stock holds, unless the stock is itself a share. */
export function changeBy(
  table: Table,
  row: AnyRow,
  stock: string,
  { value, percent }: Omit<Change, 'target'>,
): Exact {
  const { looks } = columnOf(table, stock).kind;
  if (!percent || looks === 'percent') return exact(value);
  const change = exact(Number(row[stock])).times(value);
  return looks === 'whole' ? exact(change.floor()) : change;
}

/** Applies the terms of an effect that name a row's stocks. Each stops at its column's limits. */
export function applyToStocks(turn: Turn, table: Table, row: AnyRow, effect: Effect, cause: Cause) {
  const stocks = stocksOf(table);
  for (const { target, ...change } of effect.filter((each) => stocks.includes(each.target))) {
    const { least, most, looks } = columnOf(table, target).kind;
    const held = Number(row[target]);
    let after = changeBy(table, row, target, change).plus(held);
    if (looks === 'whole') after = exact(after.floor());
    if (least !== undefined) after = after.atLeast(least);
    if (most !== undefined) after = after.atMost(most);
    turn.add(table, row, target, after.minus(held), cause);
  }
}
