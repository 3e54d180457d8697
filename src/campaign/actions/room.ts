import { addUp } from '../../engine/collections';
import { words, type Text } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';
import type { Tab } from '../../workbook/grid';

/** Google's limit for one spreadsheet. Blank cells count. */
const MOST_CELLS = 10_000_000;
/** Far more than any one action adds. */
const MARGIN = 500_000;

const nearlyFull = phrase(
  'This spreadsheet has {cells} of the {most} cells that Google allows, blank ones included, and an action that would pass that is refused. Delete unused rows and columns, starting with “{tab}”, which has {largest}.',
  'Ячеек в этой таблице, считая пустые: {cells} из допустимых в Google {most}. Действие, которому не хватит места, не выполнится. Удалите лишние строки и столбцы, начиная с листа «{tab}» (ячеек: {largest}).',
  '이 스프레드시트는 빈 셀을 포함해 Google 한도 {most}개 중 {cells}개를 쓰고 있으며, 한도를 넘는 작업은 거부됩니다. 셀이 {largest}개인 “{tab}” 탭부터 쓰지 않는 행과 열을 삭제하세요.',
  'Ce classeur compte {cells} des {most} cellules permises par Google, vides comprises, et une action qui dépasserait ce nombre est refusée. Supprimez les lignes et colonnes inutiles, d’abord dans « {tab} », qui en compte {largest}.',
);

export const noRoom = words(
  'Google did not take the write, and the campaign is as it was. The spreadsheet may be full.',
  'Google не принял запись, и кампания осталась прежней. Возможно, таблица переполнена.',
  'Google이 쓰기를 받지 않아 캠페인은 그대로입니다. 스프레드시트가 가득 찼을 수 있습니다.',
  'Google n’a pas accepté l’écriture, et la campagne est inchangée. Le classeur est peut-être plein.',
);

/** A warning, if the spreadsheet is close to Google's limit. */
export function lackOfRoom(tabs: readonly Tab[]): Text[] {
  const size = ({ rowCount, columnCount }: Tab) => rowCount * columnCount;
  const cells = addUp(tabs, size);
  if (cells < MOST_CELLS - MARGIN) return [];
  const largest = tabs.reduce((most, tab) => (size(tab) > size(most) ? tab : most));
  return [nearlyFull({ cells, most: MOST_CELLS, tab: largest.title, largest: size(largest) })];
}
