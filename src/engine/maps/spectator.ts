import { maySee, type Viewer } from '../audience';
import { cached } from '../collections';
import { openGame } from '../common/house-rules';
import { ownerOf, type AnyRow, type Columns, type Row, type Table } from '../tables/table';
import { TableMap } from '../tables/table-map';
import { publicViewOf, visibleRows, type View } from '../view';
import type { World } from '../world';

/**
 * The view that a map is drawn from. Its reader's own rows are all whose owner has no secrets from
 * them: those of a player's every side and, for the GM or in an open game, those of every side.
 */
export function spectatorView(world: World, viewer: Viewer | 'gm'): View {
  const rows = new TableMap<readonly AnyRow[]>();
  const seen = (table: Table) =>
    cached(rows, table, () =>
      viewer === 'gm' ? world.rows(table) : visibleRows(world, viewer, table),
    );
  const confides = (side: string | undefined) =>
    side !== undefined &&
    (viewer === 'gm' || maySee(viewer, { sides: [side] }, world.rule(openGame)));
  return {
    ...publicViewOf(world),
    all: <C extends Columns>(table: Table<C>) => seen(table) as Row<C>[],
    own: <C extends Columns>(table: Table<C>) =>
      seen(table).filter((row) => confides(ownerOf(table, row))) as Row<C>[],
  };
}
