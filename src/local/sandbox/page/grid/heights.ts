import { ICommandService } from '@univerjs/core';
import { SheetInterceptorService } from '@univerjs/sheets';
import type { Book, Univer } from './univer';

/** A log may have thousands of rows. The rest are measured when the browser is idle. */
const AT_ONCE = 200;

/** Univer fits a row to its wrapped text when it is edited, but not when it is loaded. */
export function fitRows({ injector }: Univer, book: Book, key: string): void {
  const tab = book.getSheetBySheetId(key);
  if (!tab) return;
  const last = tab.getMaxRows() - 1;
  const rows = (startRow: number, endRow: number) =>
    startRow > endRow
      ? []
      : [{ startRow, endRow, startColumn: 0, endColumn: tab.getMaxColumns() - 1 }];
  const { redos } = injector.get(SheetInterceptorService).generateMutationsOfAutoHeight({
    unitId: book.getId(),
    subUnitId: key,
    ranges: rows(0, Math.min(last, AT_ONCE)),
    lazyAutoHeightRanges: rows(AT_ONCE + 1, last),
  });
  for (const { id, params } of redos) injector.get(ICommandService).syncExecuteCommand(id, params);
}
