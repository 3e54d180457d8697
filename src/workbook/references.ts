import { cached } from '../engine/collections';
import type { Referent } from '../engine/tables/kinds';
import { keyOf, type AnyRow, type Table, type Value } from '../engine/tables/table';
import { TableMap, type ReadonlyTableMap } from '../engine/tables/table-map';

type Rows = ReadonlyTableMap<readonly AnyRow[]>;

/** Drops the rows that name a row which is not there, then those that named these, and so on. */
export function withoutDangling(rows: Rows, tablesOf: (of: Referent) => readonly Table[]): Rows {
  const keys = new TableMap<Set<Value>>();
  const keysOf = (table: Table) =>
    cached(keys, table, () => new Set(rows.get(table)?.map((row) => keyOf(table, row).join())));
  const exists = (key: Value, of: Referent) =>
    tablesOf(of).some((table) => !rows.has(table) || keysOf(table).has(key));
  const isWhole = ({ columns }: Table, row: AnyRow) =>
    Object.entries(columns).every(
      ([
        name,
        {
          kind: { refers },
        },
      ]) => {
        const named = [row[name] ?? []].flat() as Value[];
        return !refers || named.every((key) => exists(key, refers));
      },
    );

  const kept = new TableMap(
    [...rows].map(([table, all]) => [table, all.filter((row) => isWhole(table, row))]),
  );
  const settled = [...rows].every(([table, all]) => kept.get(table)?.length === all.length);
  return settled ? rows : withoutDangling(kept, tablesOf);
}
