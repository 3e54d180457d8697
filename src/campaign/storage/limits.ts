/** Sizes far past any real game, at which a turn would only run into Google's six minutes. */
import type { ReadonlyTableMap } from '../../engine/tables/table-map';
import { phrase } from '../../engine/text/phrase';
import { isUsed, type Grid } from '../../workbook/grid';
import { findHeader } from '../../workbook/header';
import type { Trouble } from '../../workbook/trouble';

const MOST_ROWS = 100_000;

const tooManyRows = phrase(
  'This tab has more than {most} filled rows, which is the most that Turnwright reads. Delete some, or move them to a tab of your own.',
);

/** The rows of a title and a header are not counted, nor is a tab that the turn itself fills. */
export function oversized(grids: ReadonlyTableMap<Grid>): Trouble[] {
  return [...grids].flatMap(([table, { tab, cells }]) => {
    if (table.output || cells.length <= MOST_ROWS) return [];
    const top = findHeader(table, cells)?.row ?? 0;
    const filled = cells.filter((row, at) => at > top && row.some(isUsed)).length;
    return filled > MOST_ROWS ? { tab: tab.title, text: tooManyRows({ most: MOST_ROWS }) } : [];
  });
}
