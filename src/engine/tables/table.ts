import type { Exact } from '../numbers/exact';
import type { Language, Term, Words } from '../text/language';
import type { World } from '../world';
import type { HouseRule } from './house-rule';
import type { Kind, Referent } from './kinds';

/** What a row can hold: plain data, so that it can be stored. */
export type Value = string | number | boolean | null | object;

export interface Column<T extends Value = Value> {
  readonly kind: Kind<T>;
  readonly header: Term;
  readonly note: Words;
  /** The rulebook's other words for it. One of them heads the column only if `header` heads none. */
  readonly alsoHeaded?: readonly string[];
  /**
   * For a column that counts what is added to a base, where the rulebook counts the whole. A tab
   * may have either, and rules see the same.
   */
  readonly asTotal?: {
    readonly header: Term;
    readonly note: Words;
    readonly base: HouseRule<number>;
  };
  /** The GM unless stated. `owner` is the side in the table's `owner` column. */
  readonly audience?: 'public' | 'owner' | 'gm';
  /** A switch that opens the column to everyone. */
  readonly publicWhen?: HouseRule<boolean>;
  /**
   * What actions do to the column; without a role they only read it.
   * - `stock`: changed through the ledger alone
   * - `state`: set by the GM and by rules
   * - `result`: worked out by rules, and tinted to say so
   * - `linked`: set by the GM, and by links in a campaign that has any
   */
  readonly role?: 'stock' | 'state' | 'result' | 'linked';
  /** The tab is complete without this column, which then reads as blank. */
  readonly dispensable?: true;
  /** Its text is an order of the row's owner, which is reworded when a side is renamed. */
  readonly holdsOrder?: true;
  /** In pixels, for a column that will come to hold more than it starts with. */
  readonly width?: number;
  /** For a stock whose limits depend on its row. They stop a change, but do not refuse a cell. */
  readonly limits?: ((world: World, row: AnyRow) => Limits) | undefined;
  /** For a column of settings, the kind that the row with this key has. */
  kindAt?(key: string): Kind<Value> | undefined;
}

export interface Limits {
  readonly least: Exact | undefined;
  readonly most: Exact | undefined;
}

export type Columns = Readonly<Record<string, Column>>;

export type Row<C extends Columns> = {
  readonly [Name in keyof C]: C[Name] extends Column<infer T> ? T : never;
};
export type AnyRow = Readonly<Record<string, Value>>;
export type RowOf<T> = T extends Table<infer C> ? Row<C> : never;

export interface Declaration<C extends Columns, ColumnName> {
  /** Stored in History and never shown, so it cannot change. */
  readonly id: string;
  readonly name: Term;
  readonly about: Words;
  readonly columns: C;
  /** The columns that tell one row from another. */
  readonly key: readonly ColumnName[];
  /** The column that names the side whose row it is. */
  readonly owner?: ColumnName;
  /** The column of other names for the row. */
  readonly nicknames?: ColumnName;
  /** Row names that are the same name in every language, such as the starter content's. */
  readonly known?: readonly Term[];
  /** The rows that the rulebook prints. Such a content tab can be passed to formulas. */
  readonly printed?: (language: Language) => readonly Row<NoInfer<C>>[];
  /** Written by actions and never typed in, so a mistake in it stops nothing. */
  readonly output?: true;
  /**
   * The column that is kept as a grid, with letters across and numbers down. The only other is the
   * key, which names a place as `K12`. A blank cell of the grid is no row.
   */
  readonly grid?: ColumnName;
  /** The GM's plans, which a turn's opening tells of. A row typed since then is still a secret. */
  readonly toldAtOpening?: true;
  /** Rows keep their sequence and may repeat. */
  readonly list?: true;
  /** A campaign is complete without this tab, which then reads as empty. */
  readonly dispensable?: true;
  /** It is the GM's know-how and no part of the game's state, so an undo leaves it as it is. */
  readonly outlastsUndo?: true;
  /** The GM laid its tab out. It is found by its title alone, and is never restyled or reworded. */
  readonly gmLayout?: true;
  readonly hidden?: 'always' | 'when empty';
  /** The switch of the part of the game that it belongs to. While that is off, its tab is hidden. */
  readonly system?: HouseRule<boolean>;
}

export type Table<C extends Columns = Columns> = Declaration<C, string>;

export function table<const C extends Columns>(
  declaration: Declaration<C, NoInfer<keyof C & string>>,
): Table<C> {
  return declaration;
}

/** For a table whose rows name one another, as regions name their neighbours. */
export function selfReferring<C extends Columns>(
  name: Term,
  declare: (self: Table) => Table<C>,
): Table<C> {
  const self = { name } as Table;
  const declared = declare(self);
  return Object.assign(self, declared);
}

/** By id: a campaign's table may be another object than the printed one, with more columns. */
export function sameTable(a: Referent | undefined, b: Table | undefined): boolean {
  return typeof a === 'object' && a.id === b?.id;
}

export function hasTable(tables: readonly Table[], { id }: Table): boolean {
  return tables.some((each) => each.id === id);
}

export function columnOf(from: Table, name: string): Column {
  const column = from.columns[name];
  if (!column) throw new Error(`${from.id} has no column ${name}`);
  return column;
}

/** The kind of one cell, which in a table of settings depends on its row. */
export function kindOf(from: Table, name: string, row: AnyRow): Kind<Value> {
  const column = columnOf(from, name);
  return column.kindAt?.(keyOf(from, row).join()) ?? column.kind;
}

export function keyOf(from: Table, row: AnyRow): string[] {
  return from.key.map((name) => {
    const part = row[name] ?? '';
    return typeof part === 'object' ? JSON.stringify(part) : String(part);
  });
}

export function ownerOf(from: Table, row: AnyRow): string | undefined {
  const owner = from.owner && row[from.owner];
  return typeof owner === 'string' && owner ? owner : undefined;
}

export function sameValue(a: Value | undefined, b: Value | undefined): boolean {
  return a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));
}

/** A whole row from some of its cells; the others are what a blank cell means. */
export function rowOf<C extends Columns>(from: Table<C>, cells: Partial<Row<C>>): Row<C> {
  const given: Partial<AnyRow> = cells;
  const entries = Object.entries(from.columns).map(([name, { kind }]) => {
    const value = given[name] === undefined ? kind.blank : given[name];
    if (value === undefined) throw new Error(`A row of ${from.id} needs its ${name}`);
    return [name, value];
  });
  return Object.fromEntries(entries) as Row<C>;
}

/** A row that was made for the printed table, with the defaults of the columns that `to` adds. */
export function withDefaults(to: Table, row: AnyRow): AnyRow {
  const defaults = Object.entries(to.columns).flatMap(([name, { kind, role }]) => {
    const value = role === 'stock' ? (kind.blank ?? 0) : kind.blank;
    return name in row || value === undefined ? [] : [[name, value] as const];
  });
  return defaults.length ? { ...row, ...Object.fromEntries(defaults) } : row;
}
