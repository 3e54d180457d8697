import type { Book } from './univer';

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
