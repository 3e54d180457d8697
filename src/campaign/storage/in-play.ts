/** Which rulebooks a spreadsheet plays, where no Campaign tab lists them. */
import { hasSides, type Rulebook } from '../../engine/rulebook';
import type { Definitions } from '../../rulebooks/own';
import { isEmpty, type Grid } from '../../workbook/grid';
import { locate } from '../../workbook/locate';
import { compiled } from './rulebooks';

/** A tab of the GM's own may share its name with a rulebook's, and a game with its own sides needs none. */
export function rulebooksAmong(
  installed: readonly Rulebook[],
  grids: readonly Grid[],
  definitions: Definitions | undefined,
): string[] {
  const alone = definitions && compiled(installed, [], definitions);
  if (alone?.rulebooks.some(hasSides)) return [];
  const theGms = alone?.gmTables.map((table) => locate(table, grids).grid) ?? [];
  const others = grids.filter((grid) => !theGms.includes(grid));
  const hasTabs = ({ tables }: Rulebook) =>
    tables.some((table) => !isEmpty(locate(table, others).grid?.cells ?? []));
  return installed.filter(hasTabs).map(({ id }) => id);
}
