/** A side's stock feeds another's, at a rate. */
import { amountsIn, asFraction, exact, groupBy, joined, only, sum } from '../../engine';
import { total, words, type Exact, type Problem, type Text } from '../../engine';
import type { Turn, World } from '../../engine';
import { showNextBudget } from '../civilization/shared/budget';
import { nations } from '../civilization/tables/nations';
import { accountOf, heldIn, incomeOf, roomIn, roundedDown, roundedUp, spareIn } from './account';
import type { LinkedAccount } from './account';
import { kindOfLink, mistake, type Complete } from './kind';
import * as texts from './transfer-texts';

const rule = 'links/transfer';

type Row = Complete<'from' | 'gives' | 'to' | 'receives'>;

interface Transfer {
  readonly from: LinkedAccount;
  readonly to: LinkedAccount;
  readonly rate: Exact;
  /** In the giver's units. */
  readonly due: Exact;
  /** How `due` came about. It holds the giver's secrets. */
  readonly working: Text;
  /** Whether the giver had less than all its transfers asked. */
  readonly short?: true;
}

export const transfer = kindOfLink({
  id: 'transfer',
  rule: words(
    'An amount, or a share of a stock or its income, passes to another side’s stock at a rate. No more moves than there is.',
  ),
  joins: [],
  houseRules: [],
  needs: ['from', 'gives', 'to', 'receives'],
  takes: ['amount', 'ofStock', 'ofIncome', 'rate'],
  check: (world, rows) => rows.flatMap((row) => checkTransfer(world, row)),
  apply(turn, rows) {
    // All are measured before any is paid, so what arrives is not passed on in the same turn.
    const asked = rows.flatMap((row) => askedBy(turn, row) ?? []);
    for (const each of withinRoom(turn, withinMeans(turn, asked))) pay(turn, each);
    if (asked.some(({ from, to }) => [from.table.id, to.table.id].includes(nations.id)))
      showNextBudget(turn);
  },
});

function checkTransfer(world: World, row: Row): Problem[] {
  const [from, to] = [
    accountOf(world, row.from, row.gives),
    accountOf(world, row.to, row.receives),
  ];
  const unknown = (side: string, column: 'gives' | 'receives') => {
    const table = world.rulebookOf(side)?.sides;
    const stocks = joined(Object.values(table ? amountsIn(table) : {}));
    return mistake(row, column, texts.noSuchStock({ side, stock: row[column], stocks }));
  };
  const { amount, ofStock, ofIncome, rate } = row;
  const isPart = from?.column.kind.looks === 'whole' && !Number.isInteger(amount ?? 0);
  return [
    from ? [] : unknown(row.from, 'gives'),
    to ? [] : unknown(row.to, 'receives'),
    from && from.id === to?.id ? mistake(row, 'to', texts.toItself) : [],
    (amount ?? ofStock ?? ofIncome) === null ? mistake(row, 'amount', texts.howMuch) : [],
    isPart ? mistake(row, 'amount', texts.onlyWhole({ stock: from.column.header })) : [],
    rate !== null && rate <= 0 ? mistake(row, 'rate', texts.badRate({ rate })) : [],
  ].flat();
}

function askedBy(turn: Turn, row: Row): Transfer | undefined {
  const [from, to] = [accountOf(turn, row.from, row.gives), accountOf(turn, row.to, row.receives)];
  const absent = [row.from, row.to].find((side) =>
    turn.rulebookOf(side)?.rules.outOfPlay?.(turn, side),
  );
  if (absent !== undefined) turn.tell(rule, texts.suspended({ ...row, side: absent }));
  if (!from || !to || absent !== undefined) return undefined;

  const part = (share: number, base: Exact, name: Text) => ({
    due: base.times(asFraction(share)),
    working: sum('{share:%} x {base} [{name}]', { share, base, name }),
  });
  const { amount, ofStock, ofIncome } = row;
  const parts = [
    amount === null ? [] : { due: exact(amount), working: sum('{amount}', { amount }) },
    ofStock === null ? [] : part(ofStock, heldIn(turn, from).atLeast(0), texts.stock),
    ofIncome === null ? [] : part(ofIncome, incomeOf(turn, from), texts.income),
  ].flat();
  return {
    from,
    to,
    rate: asFraction(row.rate ?? 1),
    due: total(parts.map(({ due }) => due)),
    working: joined(
      parts.map(({ working }) => working),
      ' + ',
    ),
  };
}

/** Transfers from a stock that cannot meet them all share it in proportion to what they ask. */
function withinMeans(turn: Turn, transfers: readonly Transfer[]): Transfer[] {
  const byGiver = groupBy(transfers, ({ from }) => from.id);
  return transfers.map((each) => {
    const asked = total((byGiver.get(each.from.id) ?? []).map(({ due }) => due));
    const spare = spareIn(turn, each.from);
    if (!asked.above(spare)) return each;
    const working = texts.sharedOut({ working: each.working, spare, asked });
    return { ...each, due: each.due.times(spare).over(asked), working, short: true };
  });
}

/** Those to a stock with a ceiling share its room likewise. What does not fit stays with its giver. */
function withinRoom(turn: Turn, transfers: readonly Transfer[]): Transfer[] {
  const byReceiver = groupBy(transfers, ({ to }) => to.id);
  return transfers.map((each) => {
    const room = roomIn(turn, each.to);
    const rivals = room ? (byReceiver.get(each.to.id) ?? []) : [];
    const offered = total(rivals.map(({ due, rate }) => due.times(rate)));
    if (!room || !offered.above(room)) return each;
    return { ...each, due: each.due.times(room).over(offered), working: texts.noRoom(each) };
  });
}

function pay(turn: Turn, { from, to, rate, due, working, short }: Transfer): void {
  const received = roundedDown(to, roundedDown(from, due).times(rate));
  // The giver keeps whatever is too little to buy one more.
  const given = roundedUp(from, received.over(rate));
  const deal = {
    from: from.side,
    to: to.side,
    given,
    received,
    rate,
    gives: from.column.header,
    receives: to.column.header,
  };
  if (short) turn.tell(rule, texts.fallsShort(deal), only(from.side));
  if (received.equals(0)) return;

  turn.add(from.table, from.row, from.stock, given.negated(), {
    rule,
    working: sum('{working} → {to}', { working, to: to.side }),
    audience: only(from.side),
  });
  turn.add(to.table, to.row, to.stock, received, {
    rule,
    working: sum('{given} [{from}, {gives}] x {rate}', deal),
    audience: only(to.side),
  });
  turn.tell(rule, texts.sends(deal), only(...new Set([from.side, to.side])));
}
