/** Shows the results that `calculate` found, in place of any of Univer's own. */
import { ICommandService, InterceptorEffectEnum } from '@univerjs/core';
import { ICalculateFormulaService } from '@univerjs/engine-formula';
import { CellAlertManagerService, CellAlertType } from '@univerjs/preset-sheets-core';
import {
  INTERCEPTOR_POINT,
  SetRangeValuesMutation,
  SheetInterceptorService,
} from '@univerjs/sheets';
import { sheetIdOf } from '../../../grid/to-file';
import { matrixOf } from '../../../grid/to-workbook';
import { toCellValue } from '../../../grid/values';
import { unpack } from '../../../host/file/cells';
import type { HostCell, Spreadsheet } from '../../../host/file/state';
import type { Book, Univer } from './univer';

/** Before the number formats are applied. */
const EARLY = 1000;

export class FormulaResults {
  private file: Spreadsheet | undefined;

  constructor(private readonly univer: Univer) {}

  /** Needs Univer's plugins to have started, which the first workbook makes them do. */
  start(): void {
    const { injector } = this.univer;
    // Univer's engine is left with the formulas of dropdowns.
    const engine = injector.get(ICalculateFormulaService);
    const execute = engine.execute.bind(engine);
    engine.execute = (data) => execute({ ...data, formulaData: {} });

    // Univer explains an error by its code alone.
    const alerts = injector.get(CellAlertManagerService);
    const showAlert = alerts.showAlert.bind(alerts);
    alerts.showAlert = (alert) => {
      const { result } = this.at(alert.location.subUnitId, alert.location.row, alert.location.col);
      const message =
        alert.type === CellAlertType.ERROR && typeof result === 'object' && result.message;
      showAlert(message ? { ...alert, message } : alert);
    };

    injector.get(SheetInterceptorService).intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
      priority: EARLY,
      effect: InterceptorEffectEnum.Value,
      handler: (cell, { subUnitId, row, col }, next) => {
        const { formula, result } = this.at(subUnitId, row, col);
        const isSpill =
          result !== undefined &&
          formula === undefined &&
          (cell?.v ?? cell?.p ?? undefined) === undefined;
        return next(isSpill ? { ...cell, ...toCellValue(result) } : cell);
      },
    });
  }

  private at(key: string, row: number, column: number): HostCell {
    const id = sheetIdOf(key);
    return unpack(
      this.file?.sheets.find((sheet) => sheet.properties.sheetId === id)?.rows[row]?.[column],
    );
  }

  show(book: Book, file: Spreadsheet): void {
    this.file = file;
    for (const tab of book.getSheets()) {
      const subUnitId = tab.getSheetId();
      const sheet = file.sheets.find(
        ({ properties }) => properties.sheetId === sheetIdOf(subUnitId),
      );
      const cellValue =
        sheet &&
        matrixOf(sheet, ({ formula, result = '' }) =>
          formula === undefined ? undefined : toCellValue(result),
        );
      if (!cellValue || Object.keys(cellValue).length === 0) continue;
      // A mutation, unlike a command, leaves nothing to undo.
      this.univer.injector
        .get(ICommandService)
        .syncExecuteCommand(
          SetRangeValuesMutation.id,
          { unitId: book.getId(), subUnitId, cellValue },
          { onlyLocal: true, fromFormula: true },
        );
    }
    book.getActiveSheet().refreshCanvas();
  }
}
