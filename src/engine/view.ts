import { maySee, only, type Audience, type Viewer } from './audience';
import { cached } from './collections';
import { openGame } from './desk/house-rules';
import type { Rulebook } from './rulebook';
import type { Referent } from './tables/kinds';
import { addNames } from './tables/names';
import { columnOf, ownerOf, type AnyRow, type Columns, type Row, type Table } from './tables/table';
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

export function audienceOf(rules: Rules, table: Table, row: AnyRow, column: string): Audience {
  const { publicWhen } = columnOf(table, column);
  return publicWhen && rules.rule(publicWhen) ? 'public' : declaredAudience(table, row, column);
}

/** Built up cell by cell from what the viewer may see, so a new column is secret by default. */
export function visibleRows(world: World, viewer: Viewer, table: Table): AnyRow[] {
  const open = world.rule(openGame);
  const sees = (row: AnyRow, column: string) =>
    maySee(viewer, audienceOf(world, table, row, column), open);
  // A row from History may hold a column that is no longer declared.
  const cellsOf = (row: AnyRow) =>
    Object.entries(row).filter(([name]) => name in table.columns && sees(row, name));
  return world
    .rows(table)
    .filter((row) => table.key.every((column) => sees(row, column)))
    .map((row) => Object.fromEntries(cellsOf(row)));
}

/** What everyone knows: the view of no side. */
export function publicViewOf(world: World): View {
  return viewOf(world, '');
}

/** `world` must not change while the view is in use. */
export function viewOf(world: World, side: string): View {
  const rows = new Map<Table, AnyRow[]>();
  const names = new Map<Table, Lexicon<string>>();
  const seen = (table: Table) =>
    cached(rows, table, () => visibleRows(world, { sides: [side] }, table));
  const allKnown = (table: Table) =>
    [...table.key, ...(table.nicknames ? [table.nicknames] : [])].every(
      (column) => columnOf(table, column).audience === 'public',
    );
  const namesIn = (table: Table) =>
    allKnown(table)
      ? world.names(table)
      : cached(names, table, () => addNames(new Lexicon(), table, seen(table)));
  return {
    turn: world.turn,
    side,
    rulebook: world.rulebookOf(side),
    rule: (houseRule) => world.rule(houseRule),
    all: <C extends Columns>(table: Table<C>) => seen(table) as Row<C>[],
    own: <C extends Columns>(table: Table<C>) =>
      seen(table).filter((row) => ownerOf(table, row) === side) as Row<C>[],
    names: (of) => (of === 'side' ? world.names(of) : namesIn(of)),
  };
}
