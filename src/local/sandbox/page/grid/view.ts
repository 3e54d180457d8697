import { sheetIdOf } from '../../../grid/to-file';
import { parseArea } from '../../../host/file/a1';
import type { Book } from './univer';

/** How many lines before a cell are scrolled into view with it. */
const MARGIN = 2;

/** Where the GM is looking. */
export function viewOf(book: Book) {
  const tab = book.getActiveSheet();
  return {
    key: tab.getSheetId(),
    range: tab.getActiveRange()?.getRange(),
    scroll: tab.getScrollState(),
    zoom: tab.getZoom(),
  };
}

export function restoreView(
  book: Book,
  { key, range, scroll, zoom }: ReturnType<typeof viewOf>,
): void {
  const tab = book.getSheetBySheetId(key);
  if (!tab || tab.isSheetHidden()) return;
  book.setActiveSheet(tab);
  if (zoom !== tab.getZoom()) tab.zoom(zoom);
  if (range && range.endRow < tab.getMaxRows() && range.endColumn < tab.getMaxColumns())
    tab.getRange(range).activate();
  const row = Math.min(scroll.sheetViewStartRow + tab.getFrozenRows(), tab.getMaxRows() - 1);
  const column = Math.min(
    scroll.sheetViewStartColumn + tab.getFrozenColumns(),
    tab.getMaxColumns() - 1,
  );
  tab.scrollToCell(row, column);
}

/** As in Sheets, going to a hidden tab shows it. */
export function goTo(book: Book, tabId: number, a1: string): void {
  const tab = book.getSheets().find((each) => sheetIdOf(each.getSheetId()) === tabId);
  if (!tab) return;
  if (tab.isSheetHidden()) tab.showSheet();
  book.setActiveSheet(tab);
  const [rowCount, columnCount] = [tab.getMaxRows(), tab.getMaxColumns()];
  const area = parseArea(a1, { rowCount, columnCount });
  if (!area || area.bottom > rowCount || area.right > columnCount) return;
  const { top, left, bottom, right } = area;
  tab.getRange(top, left, bottom - top, right - left).activate();
  const seen = tab.getVisibleRange();
  const isInView =
    seen &&
    top >= seen.startRow &&
    top < seen.endRow - 1 &&
    left >= seen.startColumn &&
    left < seen.endColumn;
  if (!isInView) tab.scrollToCell(Math.max(0, top - MARGIN), Math.max(0, left - MARGIN));
}
