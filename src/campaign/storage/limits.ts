/** Sizes far past any real game, at which a turn would only run into Google's six minutes. */
import type { Table } from '../../engine/tables/table';
import { phrase } from '../../engine/text/phrase';
import { isUsed, type Grid } from '../../workbook/grid';
import { findHeader } from '../../workbook/header';
import type { Trouble } from '../../workbook/trouble';

export const MOST_ROWS = 100_000;

const tooManyRows = phrase(
  'This tab has more than {most} filled rows, which is the most that Turnwright reads. Delete some, or move them to a tab of your own.',
  'Заполненных строк на этом листе больше, чем читает Turnwright (предел — {most}). Удалите лишние или перенесите их на свой лист.',
  '이 탭에는 내용이 있는 행이 Turnwright가 읽는 한도인 {most}개보다 많습니다. 일부를 삭제하거나 개인 탭으로 옮기세요.',
  'Cet onglet a plus de {most} lignes remplies, le maximum que lit Turnwright. Supprimez-en, ou déplacez-les dans un onglet à vous.',
);

/** The rows of a title and a header are not counted, nor is a tab that the turn itself fills. */
export function oversized(grids: ReadonlyMap<Table, Grid>): Trouble[] {
  return [...grids].flatMap(([table, { tab, cells }]) => {
    if (table.output || cells.length <= MOST_ROWS) return [];
    const top = findHeader(table, cells)?.row ?? 0;
    const filled = cells.filter((row, at) => at > top && row.some(isUsed)).length;
    return filled > MOST_ROWS ? { tab: tab.title, text: tooManyRows({ most: MOST_ROWS }) } : [];
  });
}
