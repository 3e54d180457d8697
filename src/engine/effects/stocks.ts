import type { Audience } from '../audience';
import { exact, type Exact } from '../numbers/exact';
import { columnOf, type AnyRow, type Table } from '../tables/table';
import { joined } from '../text/language';
import { stocksOf, type Turn } from '../turn/turn';
import { bonusFrom, type Source } from './bonus';
import type { Change } from './notation';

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

/**
 * Applies all that some effects do to a row's stocks as one change, which stops at the column's
 * limits. So no effect builds on another, and their names decide nothing.
 */
export function applyToStocks(
  turn: Turn,
  printed: Table,
  row: AnyRow,
  sources: readonly Source[],
  rule: string,
  audience?: Audience,
): void {
  const table = turn.table(printed);
  for (const stock of stocksOf(table)) {
    const acting = sources.filter(({ effect }) => effect.some(({ target }) => target === stock));
    if (acting.length === 0) continue;
    const { least, most, looks } = columnOf(table, stock).kind;
    const held = Number(row[stock]);
    const { flat, percent } = bonusFrom(acting, stock);
    let after = flat.plus(held).plus(looks === 'percent' ? percent : percent.times(held));
    if (looks === 'whole') after = exact(after.floor());
    if (least !== undefined) after = after.atLeast(least);
    if (most !== undefined) after = after.atMost(most);
    const working = joined(acting.map(({ name }) => name));
    turn.add(table, row, stock, after.minus(held), {
      rule,
      working,
      ...(audience && { audience }),
    });
  }
}
