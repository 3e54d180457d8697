import { cached } from '../collections';
import { Lexicon } from '../text/lexicon';
import { addNames } from './names';
import type { Neutral } from './neutral';
import { columnOf, keyOf, type AnyRow, type Columns, type Table, type Value } from './table';

/** Rows by the id of their table. */
export type Tables = Readonly<Record<string, readonly AnyRow[]>>;

const originals = new WeakMap<AnyRow, AnyRow>();

/** A changed copy of a row, which remembers the row that it came from. */
export function revised<R extends AnyRow>(row: R, changes: Partial<R> = {}): R {
  const copy = { ...row, ...changes };
  originals.set(copy, originalOf(row));
  return copy;
}

export function originalOf(row: AnyRow): AnyRow {
  return originals.get(row) ?? row;
}

interface Shelf {
  /** In the sequence of the tab, new rows last. */
  readonly rows: Set<AnyRow>;
  readonly byKey: Map<string, AnyRow>;
  sorted?: readonly AnyRow[] | undefined;
  names?: Lexicon<string> | undefined;
}

/** A working copy of the tables, whose changes can be taken back. */
export class Store {
  readonly neutralName: Neutral['name'];
  readonly neutralWords: Neutral['words'];
  private readonly shelves = new Map<string, Shelf>();
  private readonly sortKeys = new WeakMap<AnyRow, string>();
  private readonly writes = new Map<string, number>();
  private readonly journal: (() => void)[] = [];
  private declared: ReadonlyMap<string, Table> | undefined;

  constructor(
    private readonly opening: Tables,
    private readonly neutral: Neutral,
    private readonly rulebooks: readonly {
      readonly tables: readonly Table[];
      readonly sides: Table;
    }[],
    readonly diceNames: ReadonlyMap<string, string>,
  ) {
    this.neutralName = neutral.name;
    this.neutralWords = neutral.words;
  }

  /** The rulebooks' own table of this id. One that belongs to none of them is as it was given. */
  table<C extends Columns>(printed: Table<C>): Table<C> {
    this.declared ??= new Map(
      this.rulebooks.flatMap(({ tables }) => tables).map((table) => [table.id, table]),
    );
    return (this.declared.get(printed.id) ?? printed) as Table<C>;
  }

  /** A side as dice and sequence know it: under its first name, in no language. */
  diceName(side: string): string {
    return this.neutralName(this.diceNames.get(side) ?? side);
  }

  /** Sorted by key, so that no rule can depend on how the GM has sorted a tab. */
  rows(table: Table): readonly AnyRow[] {
    const shelf = this.shelf(table);
    return (shelf.sorted ??= table.list ? [...shelf.rows] : this.sorted(table, shelf));
  }

  find(table: Table, key: readonly (string | number)[]): AnyRow | undefined {
    return this.shelf(table).byKey.get(key.join('\n'));
  }

  names(table: Table): Lexicon<string> {
    return (this.shelf(table).names ??= addNames(
      new Lexicon(),
      this.table(table),
      this.rows(table),
    ));
  }

  write(row: AnyRow, column: string, value: Value): void {
    const cells = row as Record<string, Value | undefined>;
    const before = cells[column];
    const put = (cell: Value | undefined) => {
      cells[column] = cell;
      this.writes.set(column, this.writesTo(column) + 1);
    };
    put(value);
    this.onRewind(() => {
      put(before);
    });
  }

  /** Changes whenever a column of this name does, so that an index knows when it is stale. */
  writesTo(column: string): number {
    return this.writes.get(column) ?? 0;
  }

  insert(table: Table, row: AnyRow): void {
    const key = keyOf(table, row);
    if (!table.list && this.find(table, key))
      throw new Error(`${table.id} has ${key.join()} twice`);
    this.place(table, row, true);
  }

  remove(table: Table, row: AnyRow): void {
    this.place(table, row, false);
  }

  onRewind(takeBack: () => void): void {
    this.journal.push(takeBack);
  }

  /** Returns a function that takes back everything done after this call. */
  checkpoint(): () => void {
    const length = this.journal.length;
    return () => {
      for (const takeBack of this.journal.splice(length).reverse()) takeBack();
      this.journal.length = length;
    };
  }

  result(): Tables {
    const changed = [...this.shelves].map(([id, { rows }]) => [id, [...rows]] as const);
    return { ...this.opening, ...Object.fromEntries(changed) };
  }

  private place(table: Table, row: AnyRow, present: boolean): void {
    const shelf = this.shelf(table);
    const key = keyOf(table, row).join('\n');
    if (present) {
      shelf.rows.add(row);
      shelf.byKey.set(key, row);
    } else {
      shelf.rows.delete(row);
      shelf.byKey.delete(key);
    }
    shelf.sorted = shelf.names = undefined;
    this.onRewind(() => {
      this.place(table, row, !present);
    });
  }

  private shelf(table: Table): Shelf {
    return cached(this.shelves, table.id, () => {
      const rows = (this.opening[table.id] ?? []).map((row) => revised(row));
      const keyed = rows.map((row) => [keyOf(table, row).join('\n'), row] as const);
      return { rows: new Set(rows), byKey: new Map(keyed) };
    });
  }

  private sorted(table: Table, { rows }: Shelf): AnyRow[] {
    return [...rows]
      .map((row) => ({ row, by: cached(this.sortKeys, row, () => this.sortKey(table, row)) }))
      .sort((a, b) => (a.by < b.by ? -1 : 1))
      .map(({ row }) => row);
  }

  /** A renamed side keeps its place. The key as typed breaks a tie between translations of one name. */
  private sortKey(table: Table, row: AnyRow): string {
    const key = keyOf(table, row).map((part, at) => {
      const first = this.diceNames.get(part);
      return first !== undefined && this.namesSides(table, table.key[at] ?? '') ? first : part;
    });
    return [...key.map(this.neutral.rank), ...key].join('\n');
  }

  private namesSides(table: Table, column: string): boolean {
    const { refers = table } = columnOf(table, column).kind;
    if (refers === 'side' || column === table.owner) return true;
    return this.rulebooks.some(({ sides }) => sides.id === refers.id);
  }
}
