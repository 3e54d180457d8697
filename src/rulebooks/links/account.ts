/** One end of a transfer: a stock of a side of any rulebook. */
import { exact, limitsOf, stockNamed, total } from '../../engine';
import type { Column, Exact, RowOf, Table, Turn, World } from '../../engine';
import { nextBudgetOf } from '../civilization/shared/budget';
import { nations } from '../civilization/tables/nations';

/** What a report shows of a stock that keeps fractions. */
const DECIMALS = 4;

/** The rules whose ledger lines are a side's income, as against its spending, loot or gifts. */
export const INCOME_RULES = {
  net: ['diaspora/income', 'kiero/yield', 'kiero/quality'],
  /** These also post the prices of orders. */
  gains: [
    ...['empire/development', 'empire/monarch-points', 'empire/religion', 'empire/blockade'],
    ...['empire/merchants', 'empire/mercantilism', 'empire/trade-routes', 'empire/colony-tribute'],
    ...['civilization/budget', 'civilization/trade', 'islands/asteroids'],
  ],
};

export interface LinkedAccount {
  /** The same for every link that names this stock, in whatever language. */
  readonly id: string;
  readonly side: string;
  readonly table: Table;
  readonly row: RowOf<Table>;
  readonly stock: string;
  readonly column: Column;
}

export function accountOf(world: World, side: string, typed: string): LinkedAccount | undefined {
  const table = world.rulebookOf(side)?.sides;
  const stock = table && stockNamed(table, typed);
  const column = stock && table.columns[stock];
  if (!table || !stock || !column) return undefined;
  return { id: `${side}\n${stock}`, side, table, row: world.get(table, side), stock, column };
}

/** A nation saves nothing, so what it has to give is its coming budget. */
export function heldIn(turn: Turn, { side, table, row, stock }: LinkedAccount): Exact {
  const isBudget = table.id === nations.id && stock === 'resource';
  return isBudget ? nextBudgetOf(turn, side) : exact(Number(row[stock]));
}

/** Nothing is given from below 0, though some stocks may go there. */
export function spareIn(turn: Turn, account: LinkedAccount): Exact {
  const { least = exact(0) } = limitsOf(turn, account.table, account.row, account.stock);
  return heldIn(turn, account).minus(least.atLeast(0)).atLeast(0);
}

/** Nothing, for a stock with no ceiling. */
export function roomIn(turn: Turn, account: LinkedAccount): Exact | undefined {
  const { most } = limitsOf(turn, account.table, account.row, account.stock);
  return most?.minus(heldIn(turn, account)).atLeast(0);
}

export function incomeOf(turn: Turn, { table, side, stock }: LinkedAccount): Exact {
  const { net, gains } = INCOME_RULES;
  const lines = turn.postings
    .filter((line) => line.table === table.id && line.column === stock && line.key[0] === side)
    .filter(({ rule, change }) => net.includes(rule) || (change > 0 && gains.includes(rule)));
  return total(lines.map(({ change }) => change)).atLeast(0);
}

export function roundedDown({ column }: LinkedAccount, amount: Exact): Exact {
  return exact(amount.floor(column.kind.looks === 'whole' ? 0 : DECIMALS));
}

export function roundedUp(account: LinkedAccount, amount: Exact): Exact {
  return roundedDown(account, amount.negated()).negated();
}
