/** A stock that the GM adds to a rulebook's sides is one of its own: its effects and prices can name it. */
import { applyToStocks, hasTable, holdingsOf, only, step, words } from '../../engine';
import type { Column, NamedStep, Rulebook, Table, Term, Turn } from '../../engine';

export const STANDING = 'own/standing-effects';

export const standingText = words(
  'What a side holds, such as a building, changes the stocks of yours that its effect names, as each turn begins.',
);

type Stocks = Readonly<Record<string, Term>>;

/** Their headers, by column. */
export function stocksAdded(printed: Table, sides: Table): Stocks {
  const added = Object.entries(sides.columns).filter(
    ([id, { role }]) => role === 'stock' && !(id in printed.columns),
  );
  return Object.fromEntries(added.map(([id, { header }]) => [id, header]));
}

export function namingStocks({ rules }: Rulebook, table: Table, stocks: Stocks): Table {
  if (!hasTable(rules.content?.tables ?? [], table) || Object.keys(stocks).length === 0)
    return table;
  const columns = Object.entries(table.columns).map(([id, column]): [string, Column] => [
    id,
    { ...column, kind: column.kind.naming?.(stocks) ?? column.kind },
  ]);
  return { ...table, columns: Object.fromEntries(columns) };
}

/** An answer that is an effect may name them too. */
export function decisionsNaming({ rules }: Rulebook, stocks: Stocks) {
  return (rules.decisions ?? []).map((each) => ({
    ...each,
    answer: each.answer.naming?.(stocks) ?? each.answer,
  }));
}

export function standingSteps({ rules, sides }: Rulebook, stocks: Stocks): NamedStep[] {
  const { content } = rules;
  if (!content || Object.keys(stocks).length === 0) return [];
  const apply = (turn: Turn) => {
    for (const row of turn.rows(sides)) {
      const side = row[sides.key[0] ?? ''] as string;
      if (rules.outOfPlay?.(turn, side)) continue;
      const sources = content.heldBy(holdingsOf(turn, side)).map(({ name, effect }) => ({
        name,
        effect: effect.filter(({ target }) => target in stocks),
      }));
      // The line names what the side holds, which may be its secret even where the stock is not.
      for (const isOpen of [true, false]) {
        const { columns } = turn.table(sides);
        const acting = sources.map(({ name, effect }) => ({
          name,
          effect: effect.filter(({ target }) => (columns[target]?.audience === 'gm') !== isOpen),
        }));
        applyToStocks(turn, sides, row, acting, STANDING, isOpen ? only(side) : 'gm');
      }
    }
  };
  return [step('own-standing-effects', apply)];
}
