import type { Table } from './table';

type Key = Pick<Table, 'id'>;

/** A map whose keys are tables, told apart by id. As in a `Map`, the first key that was set stays. */
export class TableMap<V> {
  private readonly byId = new Map<string, readonly [Table, V]>();

  constructor(entries: Iterable<readonly [Table, V]> = []) {
    for (const [table, value] of entries) this.set(table, value);
  }

  get size(): number {
    return this.byId.size;
  }

  has({ id }: Key): boolean {
    return this.byId.has(id);
  }

  get({ id }: Key): V | undefined {
    return this.byId.get(id)?.[1];
  }

  set(table: Table, value: V): this {
    this.byId.set(table.id, [this.byId.get(table.id)?.[0] ?? table, value]);
    return this;
  }

  keys(): Table[] {
    return [...this].map(([table]) => table);
  }

  values(): V[] {
    return [...this].map(([, value]) => value);
  }

  [Symbol.iterator](): Iterator<readonly [Table, V]> {
    return this.byId.values();
  }
}

export type ReadonlyTableMap<V> = Omit<TableMap<V>, 'set'>;
