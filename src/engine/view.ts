import { maySee, only, type Audience, type Viewer } from './audience';
import { cached } from './collections';
import { openGame } from './common/house-rules';
import type { Rulebook } from './rulebook';
import type { Referent } from './tables/kinds';
import { addNames } from './tables/names';
import {
  columnOf,
  ownerOf,
  type AnyRow,
  type Columns,
  type Row,
  type Table,
  type Value,
} from './tables/table';
import { TableMap } from './tables/table-map';
import { Lexicon } from './text/lexicon';
import type { Rules, World } from './world';

/** A row with only the columns of some audiences. */
export type Seen<C extends Columns, A> = Pick<
  Row<C>,
  { [Name in keyof C]: C[Name] extends { audience: A } ? Name : never }[keyof C]
>;

/** What one side knows. Autopilots and the reading of orders get this, never the world. */
export interface View extends Rules {
  readonly turn: number;
  /** An autopilot plans a stored turn as it did then, or the turn would not verify. */
  readonly rulesVersion: number;
  readonly side: string;
  /** The side's own. The GM has none. */
  readonly rulebook: Rulebook | undefined;
  /** Every row whose key the side may see, with its public columns. */
  all<C extends Columns>(table: Table<C>): readonly Seen<C, 'public'>[];
  /** The side's own rows. */
  own<C extends Columns>(table: Table<C>): readonly Seen<C, 'public' | 'owner'>[];
  names(of: Referent): Lexicon<string>;
}

/** Who may see a cell by its column's declaration alone, whatever the switches say. */
export function declaredAudience(table: Table, row: AnyRow, column: string): Audience {
  const { audience = 'gm' } = columnOf(table, column);
  if (audience !== 'owner') return audience;
  const owner = ownerOf(table, row);
  return owner === undefined ? 'gm' : only(owner);
}

export function audienceOf(world: World, printed: Table, row: AnyRow, column: string): Audience {
  const table = world.table(printed);
  const { publicWhen } = columnOf(table, column);
  return publicWhen && world.rule(publicWhen) ? 'public' : declaredAudience(table, row, column);
}

/** Built up cell by cell from what the viewer may see, so a new column is secret by default. */
export function visibleRows(world: World, viewer: Viewer, table: Table): AnyRow[] {
  return seenOf(world, viewer, table, world.rows(table));
}

function seenOf(world: World, viewer: Viewer, printed: Table, rows: readonly AnyRow[]): AnyRow[] {
  const table = world.table(printed);
  return rows
    .map((row) => visibleRow(world, viewer, table, row))
    .filter((row) => row !== undefined);
}

function visibleRow(world: World, viewer: Viewer, table: Table, row: AnyRow): AnyRow | undefined {
  const open = world.rule(openGame);
  const sees = (column: string) => maySee(viewer, audienceOf(world, table, row, column), open);
  if (!table.key.every(sees)) return undefined;
  const seen: Record<string, Value> = {};
  for (const [name, value] of Object.entries(row)) {
    // A row from History may hold a column that is no longer declared.
    if (name in table.columns && sees(name)) seen[name] = value;
  }
  return seen;
}

/** What everyone knows: the view of no side. */
export function publicViewOf(world: World): View {
  return viewOf(world, '');
}

export function viewOf(world: World, side: string): View {
  return viewsOf(world)(side);
}

/**
 * Every side's view. What is public is the same in all of them, so it is worked out once.
 * `world` must not change while the views are in use.
 */
export function viewsOf(world: World): (side: string) => View {
  const views = new Map<string, View>();
  const common = new TableMap<AnyRow[]>();
  const toAnyone = (table: Table) =>
    cached(common, table, () => visibleRows(world, { sides: [] }, table));
  return (side) => cached(views, side, () => viewWith(world, side, toAnyone));
}

function viewWith(world: World, side: string, toAnyone: (table: Table) => AnyRow[]): View {
  const viewer = { sides: [side] };
  const [allRows, ownRows] = [new TableMap<AnyRow[]>(), new TableMap<AnyRow[]>()];
  const own = (table: Table) =>
    cached(ownRows, table, () =>
      table.owner && side
        ? seenOf(world, viewer, table, world.where(table, table.owner, side))
        : [],
    );
  const all = (table: Table) =>
    arePublic(world.table(table), table.key)
      ? toAnyone(table)
      : cached(allRows, table, () => visibleRows(world, viewer, table));
  const names = new TableMap<Lexicon<string>>();
  const namesIn = (table: Table) =>
    arePublic(table, [...table.key, ...(table.nicknames ? [table.nicknames] : [])])
      ? world.names(table)
      : cached(names, table, () =>
          addNames(new Lexicon(), table, visibleRows(world, viewer, table)),
        );
  return {
    turn: world.turn,
    rulesVersion: world.rulesVersion,
    side,
    rulebook: world.rulebookOf(side),
    rule: (houseRule) => world.rule(houseRule),
    all: <C extends Columns>(table: Table<C>) => all(table) as Row<C>[],
    own: <C extends Columns>(table: Table<C>) => [...own(table)] as Row<C>[],
    names: (of) => (of === 'side' ? world.names(of) : namesIn(world.table(of))),
  };
}

function arePublic(table: Table, columns: readonly string[]): boolean {
  return columns.every((column) => columnOf(table, column).audience === 'public');
}
