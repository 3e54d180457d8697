import { addUp, effects, exact, holdingsOf, joined, noteList, only } from '../../../engine';
import { phrase, reject, sum, total, tryToPay, words } from '../../../engine';
import type { Amount, Cause, Exact, Holdings, Rejection } from '../../../engine';
import type { Rules, Text, Turn, World } from '../../../engine';
import { soldierPay, taxRate, tradeRate } from '../tables/house-rules';
import { lands } from '../tables/lands';
import { nations, type Nation } from '../tables/nations';
import { squads } from '../tables/squads';
import { bonusesOf, relatedTo } from './realm';
import { linkedTo, partnersOf } from './trade';

const RULE = 'civilization/budget';

const unspent = words('unspent');
export const UNSPENT: Cause = { rule: 'civilization/unspent', working: unspent };

export const taxOn = (rules: Rules, people: number): Exact =>
  exact(people).times(rules.rule(taxRate));
export const tradeWith = (rules: Rules, people: number): Exact =>
  exact(people).times(rules.rule(tradeRate));
export const payOf = (rules: Rules, soldiers: number): Exact =>
  exact(soldiers).times(rules.rule(soldierPay));

export const headcount = (of: readonly { readonly soldiers: number }[]): number =>
  addUp(of, ({ soldiers }) => soldiers);

interface Line {
  readonly amount: Exact;
  readonly working: Text;
}

export interface Budget {
  readonly tax: Line;
  readonly trade: Line;
  readonly upkeep: Line;
  /** What there is to spend on orders. */
  readonly left: Exact;
}

/** The coming turn's. The turn itself uses it, so a player's forecast cannot differ. */
export function budgetOf(realm: Holdings, partners = partnersOf(realm)): Budget {
  const bonus = bonusesOf(realm);
  const line = (modifier: 'tax' | 'trade' | 'upkeep', base: Exact, working: Text) => ({
    amount: bonus(modifier).on(base),
    working: bonus(modifier).working(working),
  });
  const { population = 0, resource = 0 } = realm.own(nations)[0] ?? {};
  const abroad = realm.all(nations).filter(({ nation }) => partners.includes(nation));
  const customers = total(abroad.map((each) => each.population)).toNumber();
  const soldiers = headcount(realm.own(squads));
  const times = (count: number, rate: number) => sum('{count} x {rate}', { count, rate });

  const tax = line('tax', taxOn(realm, population), times(population, realm.rule(taxRate)));
  const trade = line(
    'trade',
    tradeWith(realm, customers),
    sum('{customers} [{names}] x {rate}', {
      customers,
      rate: realm.rule(tradeRate),
      names: joined(abroad.map(({ nation }) => nation)),
    }),
  );
  const pay = line('upkeep', payOf(realm, soldiers), times(soldiers, realm.rule(soldierPay)));
  const upkeep = { ...pay, amount: soldiers ? pay.amount.atLeast(0) : exact(0) };
  const income = total([resource, tax.amount, trade.amount]).atLeast(0);
  return { tax, trade, upkeep, left: income.minus(payable(upkeep.amount, soldiers, income).pay) };
}

/** How many soldiers an income keeps, and what they draw. */
export function payable(upkeep: Exact, soldiers: number, income: Amount) {
  if (!upkeep.above(income)) return { kept: soldiers, pay: upkeep };
  const each = upkeep.over(soldiers);
  const kept = exact(income).over(each).floor();
  return { kept, pay: each.times(kept) };
}

export const hasLand = (world: World, side: string): boolean =>
  world.where(lands, 'nation', side).length > 0;

export const standingNations = (world: World): Nation[] =>
  world.rows(nations).filter(({ nation }) => hasLand(world, nation));

/** A nation as the turn found it. Orders read others from here, so that none gains by going first. */
interface Opening {
  readonly nation: string;
  readonly population: number;
  readonly science: Exact;
  readonly linked: ReadonlySet<string>;
  readonly partners: readonly string[];
  readonly budget: Budget;
}

export const openings = noteList<Opening>();

export const openingOf = (turn: Turn, side: string): Opening | undefined =>
  turn.notes(openings).find(({ nation }) => nation === side);

export function collectBudget(turn: Turn): void {
  for (const row of standingNations(turn)) {
    const { nation, population } = row;
    const realm = holdingsOf(turn, nation);
    const linked = linkedTo(realm);
    const partners = partnersOf(realm, linked);
    const budget = budgetOf(realm, partners);
    const science = bonusesOf(realm)('science').percent;
    turn.note(openings, { nation, population, science, linked, partners, budget });

    const { tax, trade } = budget;
    turn.add(nations, row, 'resource', tax.amount, { rule: RULE, working: tax.working });
    const rule = 'civilization/trade';
    turn.add(nations, row, 'resource', trade.amount, { rule, working: trade.working });
    if (row.resource < 0) {
      turn.add(nations, row, 'resource', -row.resource, { rule: RULE, working: writtenOff });
    }
    for (const partner of relatedTo(realm, 'trade').filter((each) => !partners.includes(each))) {
      turn.tell(rule, idleTrade({ side: nation, partner }), only(nation));
    }
  }
}

export function spend(turn: Turn, side: string, cost: Amount, cause: Cause): Rejection | undefined {
  const nation = turn.get(nations, side);
  // As a cell would hold it, or a price in thirds could never take the whole budget.
  const price = exact(cost).toNumber();
  if (tryToPay(turn, nations, nation, { resource: price }, cause)) return undefined;
  return reject(tooDear({ cost, left: nation.resource }));
}

/** The GM's orders come before the budget is collected, and what they take is taken out of it. */
export function spendable(world: World, side: string, stock: string): number | undefined {
  if (stock !== 'resource' || world.rulesVersion < 2 || !hasLand(world, side)) return undefined;
  return budgetOf(holdingsOf(world, side)).left.toNumber();
}

export const receipt = (world: World, side: string, cost: Amount): Text =>
  paid({ cost, left: world.get(nations, side).resource });

/** Whatever reaches the stock after this, such as an event's gain, joins the next budget. */
export function loseUnspent(turn: Turn): void {
  for (const row of turn.rows(nations)) turn.add(nations, row, 'resource', -row.resource, UNSPENT);
}

/** What a nation will have to spend, seen from the end of a turn. */
export function nextBudgetOf(turn: Turn, side: string): Exact {
  const realm = holdingsOf(turn, side);
  // An effect in its last turn is still on its tab, but will be gone by the next budget.
  const own: Holdings['own'] = (table) =>
    realm
      .own(table)
      .filter((each) => table.id !== effects.id || !('turns' in each) || each.turns !== 1);
  return budgetOf({ ...realm, own }).left;
}

/** Between turns, when every effect on the tab is still to run. */
export function showBudget(turn: Turn): void {
  for (const row of standingNations(turn)) {
    turn.set(nations, row, { budget: budgetOf(holdingsOf(turn, row.nation)).left.toNumber() });
  }
}

export function showNextBudget(turn: Turn): void {
  for (const row of turn.rows(nations)) {
    const budget = hasLand(turn, row.nation) ? nextBudgetOf(turn, row.nation).toNumber() : null;
    turn.set(nations, row, { budget });
  }
}

const writtenOff = words('debt written off');
const tooDear = phrase('That costs {cost}, and {left} is left of the budget.');
const idleTrade = phrase(
  'Trade with {partner} brings {side} nothing this turn: the link is cut, or a war stops it.',
);
const paid = phrase('Paid {cost}; {left} left.');
