/** Which rulebooks a spreadsheet plays, where no Campaign tab lists them. */
import { hasSides, type Rulebook } from '../../engine/rulebook';
import type { Definitions } from '../../rulebooks/own';
import type { Grid } from '../../workbook/grid';
import { locate } from '../../workbook/locate';
import { holdsRulebook } from './evidence';
import { compiled, listable } from './rulebooks';
import { tabsOf } from './tables';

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
  const known = tabsOf(listable(installed));
  const added = definitions?.columns.map(({ column }) => column) ?? [];
  return installed.filter((each) => holdsRulebook(each, others, known, added)).map(({ id }) => id);
}
