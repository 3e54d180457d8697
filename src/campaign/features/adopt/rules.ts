/** The rules that a sheet all but states: a stock gains the income beside it, and pays the upkeep. */
import { groupBy } from '../../../engine/collections';
import { inNotation } from '../../../rulebooks/own';
import type { ColumnChoice } from '../../protocol';
import { means, sameWord, wordsBesides, wordsIn } from './vocabulary';

export interface ChosenColumn extends ColumnChoice {
  /** Its figures are below 0, as some GMs write an upkeep. */
  readonly isNegative: boolean;
}

export interface ObviousRule {
  readonly stock: ChosenColumn;
  readonly statement: string;
}

interface Flow {
  readonly column: ChosenColumn;
  readonly is: 'income' | 'upkeep' | 'net' | 'tax';
}

const FLOWS = ['net', 'upkeep', 'income', 'tax'] as const;

export function obviousRules(columns: readonly ChosenColumn[]): ObviousRule[] {
  const tabs = [...groupBy(columns, ({ tab }) => tab).values()];
  const has = (tab: readonly ChosenColumn[], kind: string) => tab.some(({ is }) => is === kind);
  // Regions and armies that keep no stock of their own bring and cost their owner's.
  const possessions = tabs.filter((tab) => has(tab, 'owner') && !has(tab, 'stock'));
  return tabs.flatMap((tab) => {
    const stocks = tab.filter(({ is }) => is === 'stock');
    const flowsInto = (stock: ChosenColumn, from: readonly ChosenColumn[]) =>
      counted(flowsIn(from).filter((flow) => stockOf(flow, stocks, tab) === stock));
    return stocks.flatMap((stock) => {
      // In a side's own row, a Tax is as likely a rate as an amount.
      const beside = flowsInto(stock, tab).filter(({ is }) => is !== 'tax');
      const isCovered = ({ is }: Flow) =>
        beside.some((flow) => flow.is === 'net' || (flow.is === 'upkeep') === (is === 'upkeep'));
      const afar = has(tab, 'side')
        ? possessions.flatMap((other) => flowsInto(stock, other)).filter((flow) => !isCovered(flow))
        : [];
      const flows = [...beside, ...afar];
      return flows.length ? { stock, statement: statementOf(stock, flows) } : [];
    });
  });
}

function flowsIn(tab: readonly ChosenColumn[]): Flow[] {
  return tab.flatMap((column) => {
    const isPerTurn = means(column.column, 'time') && means(column.column, 'money', 'goods');
    const is = FLOWS.find((meaning) => means(column.column, meaning)) ?? (isPerTurn && 'income');
    return is && column.is === 'number' && !means(column.column, 'measure') ? { column, is } : [];
  });
}

/** The stock that a flow names; or else the money; or else the one just to its left. */
function stockOf(
  { column: flow }: Flow,
  stocks: readonly ChosenColumn[],
  tab: readonly ChosenColumn[],
): ChosenColumn | undefined {
  const rest = wordsBesides(flow.column, ...FLOWS, 'total', 'time');
  const shared = ({ column }: ChosenColumn) =>
    wordsIn(column).filter((word) => rest.some((each) => sameWord(word, each))).length;
  const [named] = stocks.filter(shared).sort((a, b) => shared(b) - shared(a));
  const money = stocks.find(({ column }) => means(column, 'money'));
  const left = tab
    .slice(0, Math.max(0, tab.indexOf(flow)))
    .filter((column) => flowsIn([column]).length === 0)
    .pop();
  const neighbour = left && stocks.includes(left) ? left : undefined;
  // `Army upkeep` is paid for the army, not in armies.
  const isPaid = means(flow.column, 'upkeep') && !means(named?.column ?? '', 'money', 'goods');
  if (named && !isPaid) return named;
  if (means(flow.column, 'goods')) return undefined;
  return means(flow.column, 'growth')
    ? neighbour
    : (money ?? (rest.length ? undefined : neighbour));
}

/** A net figure or a total holds the others, which must not be counted again. */
function counted(flows: readonly Flow[]): Flow[] {
  const net = flows.find(({ is }) => is === 'net');
  if (net) return [net];
  const sides = groupBy(flows, ({ is }) => is === 'upkeep');
  return [false, true].flatMap((isUpkeep) => {
    const all = sides.get(isUpkeep) ?? [];
    const named = all.some(({ is }) => is !== 'tax') ? all.filter(({ is }) => is !== 'tax') : all;
    return named.find(({ column }) => means(column.column, 'total')) ?? named;
  });
}

function statementOf(stock: ChosenColumn, flows: readonly Flow[]): string {
  const amount = ({ column: { tab, column } }: Flow) =>
    tab === stock.tab ? inNotation(column) : `SUM(${inNotation(tab)}, ${inNotation(column)})`;
  const isTaken = ({ is, column }: Flow) => is === 'upkeep' && !column.isNegative;
  const gains = flows.filter((flow) => !isTaken(flow)).map(amount);
  const losses = flows.filter(isTaken).map(amount);
  const name = inNotation(stock.column);
  return gains.length
    ? `${name} += ${[gains.join(' + '), ...losses].join(' - ')}`
    : `${name} -= ${losses.join(' + ')}`;
}
