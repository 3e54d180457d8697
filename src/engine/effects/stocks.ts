import type { Audience } from '../audience';
import { exact, type Exact } from '../numbers/exact';
import { columnOf, type AnyRow, type Limits, type Table } from '../tables/table';
import { joined } from '../text/language';
import { phrase } from '../text/phrase';
import { stocksOf, type Turn } from '../turn/turn';
import type { World } from '../world';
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

/** How far a change may take a stock. One that is already past a limit of its row may stay there. */
export function limitsOf(world: World, printed: Table, row: AnyRow, stock: string): Limits {
  const { kind, limits } = columnOf(world.table(printed), stock);
  const held = Number(row[stock]);
  const { least, most } = limits?.(world, row) ?? {};
  const fixed = (limit: number | undefined) => (limit === undefined ? undefined : exact(limit));
  return {
    least: least?.atMost(held) ?? fixed(kind.least),
    most: most?.atLeast(held) ?? fixed(kind.most),
  };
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
    const { kind, limits } = columnOf(table, stock);
    const { looks } = kind;
    const { least, most } = limitsOf(turn, table, row, stock);
    const held = Number(row[stock]);
    const { flat, percent } = bonusFrom(acting, stock);
    let after = flat.plus(held).plus(looks === 'percent' ? percent : percent.times(held));
    if (looks === 'whole') after = exact(after.floor());
    const wanted = after;
    if (least !== undefined) after = after.atLeast(least);
    if (most !== undefined) after = after.atMost(most);
    const stop = limits && !after.equals(wanted) ? [stopsAtLimit({ limit: after })] : [];
    const working = joined([...acting.map(({ name }) => name), ...stop]);
    turn.add(table, row, stock, after.minus(held), {
      rule,
      working,
      evenIfNone: stop.length > 0,
      ...(audience && { audience }),
    });
  }
}

export const stopsAtLimit = phrase('stopped at its limit of {limit}');
