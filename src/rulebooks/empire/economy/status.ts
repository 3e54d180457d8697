/** Each faction's stocks and coming income, on one screen. */
import { choice, exact, joined, number, optional, prose, reference, say } from '../../../engine';
import { sum, table, term, total, whole, words } from '../../../engine';
import type { Column, Kind, Language, Term, Turn, Words, World } from '../../../engine';
import { maximumManpower } from '../shared/production';
import { realmNow } from '../shared/realm';
import { factionHeader } from '../tables/columns';
import { factions } from '../tables/factions';
import { RESOURCES } from '../tables/stocks';
import { incomeOf, type Account } from './income';
import { UPKEEP } from './upkeep';

function result<T extends string | number | null>(kind: Kind<T>, header: Term, note: Words) {
  return { kind, header, note, audience: 'owner', role: 'result' } as const satisfies Column;
}

export const status = table({
  id: 'empire.status',
  name: term('Status sheets'),
  about: words(
    'Each faction’s stocks, and the income that the coming turn brings if it gives no orders. Every turn rewrites it.',
  ),
  key: ['faction', 'resource'],
  owner: 'faction',
  output: true,
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Whose it is.', { context: 'status' }),
      audience: 'owner',
    },
    resource: {
      kind: choice(RESOURCES),
      header: term('Resource'),
      note: words('Which stock.'),
      audience: 'owner',
    },
    held: result(whole(), term('In store'), words('A copy. Change a stock in the Factions tab.')),
    maximum: result(optional(whole()), term('Maximum'), words('Where manpower stops growing.')),
    income: result(
      whole(),
      term('Income'),
      words('What the coming turn brings: the sum of the next four columns.'),
    ),
    production: result(
      number(),
      term('Production'),
      words('From regions, buildings, the ruler and religion, with bonuses.'),
    ),
    trade: result(number(), term('Trade'), words('From mercantilism, merchants and trade routes.')),
    upkeep: result(number(), term('Upkeep'), words('What units take.')),
    rounding: result(
      number(),
      term('Rounding and limits'),
      words('The total is rounded down, and a stock stops at 0 and at its maximum.'),
    ),
    working: {
      ...result(prose(), term('Working'), words('Term by term, as the ledger will have it.')),
      width: 560,
    },
  },
});

const TRADE_RULES = ['empire/mercantilism', 'empire/merchants', 'empire/trade-routes'];

function headingOf(rule: string) {
  if (rule === UPKEEP) return 'upkeep';
  return TRADE_RULES.includes(rule) ? 'trade' : 'production';
}

function breakdownOf({ terms, net, adjustment }: Account, language: Language) {
  const under = (heading: ReturnType<typeof headingOf>) =>
    total(terms.flatMap(({ rule, amount }) => (headingOf(rule) === heading ? amount : []))).round(
      2,
    );
  const parts = { production: under('production'), trade: under('trade'), upkeep: under('upkeep') };
  const workings = terms.map(({ amount, working }) =>
    sum('{amount:+} = {working}', { amount, working }),
  );
  return {
    ...parts,
    income: net,
    rounding: exact(net)
      .minus(total(Object.values(parts)))
      .toNumber(),
    working: say(joined(adjustment ? [...workings, adjustment] : workings, '; '), language),
  };
}

/** A row that is still needed is kept, and with it whatever the GM has put beside it. */
export function writeStatus(turn: Turn, ahead: World): void {
  const stale = new Set(turn.rows(status));
  for (const stocks of turn.rows(factions)) {
    const { faction } = stocks;
    const realm = realmNow(ahead, faction);
    for (const account of incomeOf(realm, ahead)) {
      const { resource } = account;
      const cells = {
        ...breakdownOf(account, turn.language),
        held: stocks[resource],
        maximum: resource === 'manpower' ? maximumManpower(realm) : null,
      };
      const row =
        turn.find(status, faction, resource) ??
        turn.insert(status, { faction, resource, ...cells });
      turn.set(status, row, cells);
      stale.delete(row);
    }
  }
  for (const row of stale) turn.remove(status, row);
}
