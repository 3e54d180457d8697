/** The one account of a realm's income: settlement posts it, and the status sheet shows it. */
import { exact, joined, phrase, total } from '../../../engine';
import type { Exact, Text, Turn, World } from '../../../engine';
import { blockadeIncome } from '../navy/blockade';
import { faithIncome } from '../religion/faith';
import { tributeIncome } from '../shared/colony-stores';
import { hasFallen } from '../shared/fallen';
import type { Contributor, IncomeTerm } from '../shared/income-term';
import { maximumManpower, production } from '../shared/production';
import { realms, type Realm } from '../shared/realm';
import { factions } from '../tables/factions';
import { RESOURCES, type Resource } from '../tables/stocks';
import { tradeIncome } from '../trade/income';
import { monarchPoints } from './monarch-points';
import { upkeep } from './upkeep';

export const INCOME = 'empire/income';

const CONTRIBUTORS: readonly Contributor[] = [
  production,
  monarchPoints,
  tradeIncome,
  faithIncome,
  tributeIncome,
  blockadeIncome,
  upkeep,
];

export interface Account {
  readonly resource: Resource;
  readonly terms: readonly IncomeTerm[];
  /** What the stock gains: the terms' total, rounded down, within the stock's limits. */
  readonly net: number;
  /** What the stock could not pay. */
  readonly shortage: number;
  /** How the terms' total came to `net`, if they differ. */
  readonly adjustment: Text | undefined;
}

export function incomeOf(realm: Realm, world: World): Account[] {
  const contributors = hasFallen(world, realm.side) ? [] : CONTRIBUTORS;
  const all = contributors.flatMap((contribute) => contribute(realm, world));
  return (Object.keys(RESOURCES) as Resource[]).map((resource) => {
    const terms = all.filter((term) => term.resource === resource && !term.amount.equals(0));
    return { resource, terms, ...netOf(realm, resource, total(terms.map(({ amount }) => amount))) };
  });
}

function netOf(realm: Realm, resource: Resource, sum: Exact) {
  const held = realm.faction[resource];
  const rounded = sum.floor();
  // Manpower that is already past the maximum stops growing, but nobody is sent home.
  const most = resource === 'manpower' ? Math.max(held, maximumManpower(realm)) : Infinity;
  const net = Math.min(most - held, Math.max(0 - held, rounded));
  const reasons = [
    ...(sum.equals(rounded) ? [] : [roundedDown({ sum, rounded })]),
    ...(net === rounded ? [] : [stopsAt({ limit: held + net })]),
  ];
  return {
    net,
    shortage: Math.max(0, net - rounded),
    adjustment: reasons.length ? joined(reasons) : undefined,
  };
}

export function collectIncome(turn: Turn): void {
  // Every account is drawn up before any is paid, so that none can depend on another's payment.
  const drawnUp = realms(turn).map((realm) => ({ realm, accounts: incomeOf(realm, turn) }));
  for (const { realm, accounts } of drawnUp) {
    for (const account of accounts) post(turn, realm, account);
  }
}

function post(turn: Turn, { faction, side, audience }: Realm, account: Account): void {
  const { resource, terms, net, shortage, adjustment } = account;
  const closing = exact(faction[resource]).plus(net);
  for (const { amount, rule, working } of terms) {
    turn.add(factions, faction, resource, amount, { rule, working });
  }
  // Measured from the cell, which may have cut a recurring fraction short.
  turn.add(factions, faction, resource, closing.minus(faction[resource]), {
    rule: INCOME,
    working: adjustment ?? roundedDown({ sum: net, rounded: net }),
  });
  if (shortage > 0) {
    const told = runsShort({ faction: side, resource: RESOURCES[resource], shortage });
    turn.tell(INCOME, told, audience);
  }
}

const roundedDown = phrase('{sum} rounded down to {rounded}');
const stopsAt = phrase('the stock stops at {limit}');
const runsShort = phrase('{faction} runs short. {resource}: {shortage} missing.');
