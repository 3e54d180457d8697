import { groupBy } from '../../../engine/collections';
import { orders, type OrderRow } from '../../../engine/common/orders';
import { hashOf } from '../../../engine/dice/hash';
import type { Tables } from '../../../engine/tables/store';
import { fold } from '../../../engine/text/tokens';

export type Fingerprints = Readonly<Record<string, string>>;

/** Starts the key under which a sender's orders are fingerprinted. */
export const ORDERS_FROM = `${orders.id} `;

/** The same wherever the GM has moved the columns. */
function asText(row: object): string {
  return JSON.stringify(Object.entries(row).sort(byName));
}

function byName([a]: readonly [string, unknown], [b]: readonly [string, unknown]): number {
  return a < b ? -1 : 1;
}

/** A hash of each table and of each sender's orders. Only a sender's own sequence matters. */
export function fingerprintsOf(tables: Tables): Fingerprints {
  const print = (lines: readonly string[]) => hashOf(lines.join('\n')).slice(0, 12);
  const ofTables = Object.entries(tables)
    .filter(([id, rows]) => id !== orders.id && rows.length > 0)
    .map(([id, rows]) => [id, print(rows.map(asText).sort())] as const);
  const bySender = groupBy((tables[orders.id] ?? []) as OrderRow[], ({ from }) => fold(from));
  const ofOrders = [...bySender].map(
    ([from, rows]) => [ORDERS_FROM + from, print(rows.map(asText))] as const,
  );
  return Object.fromEntries([...ofTables, ...ofOrders].sort(byName));
}
