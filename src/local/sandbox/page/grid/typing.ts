/** Makes what is typed, ticked or pasted mean what it does in Sheets. */
import {
  CellValueType,
  DataValidationType,
  ICommandService,
  IUniverInstanceService,
  ObjectMatrix,
} from '@univerjs/core';
import type { ICellData, Nullable, Workbook, Worksheet } from '@univerjs/core';
import { SheetDataValidationModel } from '@univerjs/preset-sheets-data-validation';
import {
  AFTER_CELL_EDIT,
  BEFORE_CELL_EDIT,
  SetRangeValuesMutation,
  SheetInterceptorService,
} from '@univerjs/sheets';
import type { ISetRangeValuesMutationParams } from '@univerjs/sheets';
import { toSheets, toUniver } from '../../../grid/dialect';
import { numberFormatOf } from '../../../grid/styles';
import { valueOf } from '../../../grid/values';
import type { Univer } from './univer';

/** Before Univer's own reading of numbers. */
const EARLY = 1000;

export function typeAsInSheets({ injector }: Univer): void {
  const editor = injector.get(SheetInterceptorService).writeCellInterceptor;
  editor.intercept(BEFORE_CELL_EDIT, {
    priority: EARLY,
    handler: (cell, _, next) => next(cell?.f ? { ...cell, f: toSheets(cell.f) } : cell),
  });
  editor.intercept(AFTER_CELL_EDIT, {
    priority: EARLY,
    handler: (cell, { worksheet, row, col }, next) =>
      // The editor would add its own text colour to the cell's format.
      next(cell && { ...entered(cell, worksheet, row, col), s: worksheet.getCellRaw(row, col)?.s }),
  });

  injector.get(ICommandService).beforeCommandExecuted(({ id, params }) => {
    if (id !== SetRangeValuesMutation.id) return;
    const { unitId, subUnitId, cellValue } = params as ISetRangeValuesMutationParams;
    const tab = injector
      .get(IUniverInstanceService)
      .getUnit<Workbook>(unitId)
      ?.getSheetBySheetId(subUnitId);
    const rules = injector.get(SheetDataValidationModel);
    const cells = new ObjectMatrix(cellValue);
    cells.forValue((row, column, change) => {
      if (!change) return;
      const rule = rules.getRuleByLocation(unitId, subUnitId, row, column);
      const isCheckbox = rule?.type === DataValidationType.CHECKBOX && !rule.formula1;
      cells.setValue(row, column, stored(change, tab?.getCellRaw(row, column), isCheckbox));
    });
  });
}

function entered(cell: ICellData, tab: Worksheet, row: number, column: number): ICellData {
  if (cell.f) return { ...cell, f: toUniver(cell.f) };
  const text = valueOf(cell);
  if (typeof text !== 'string' || cell.t === CellValueType.FORCE_STRING) return cell;
  const plain = { ...cell, p: null, v: text };
  switch (numberFormatOf(tab.getCellStyle(row, column)?.n?.pattern)?.type) {
    case 'PERCENT':
      return /^[-+]?[\d.,]+$/.test(text.trim()) ? { ...plain, v: `${text.trim()}%` } : plain;
    case 'TEXT':
      if (text === valueOf(tab.getCellRaw(row, column))) return plain;
      if (/^=./.test(text)) return { ...plain, v: null, t: null, f: toUniver(text) };
      return { ...plain, v: text.replace(/^'(?=.)/, '') };
    default:
      return plain;
  }
}

function stored(change: ICellData, was: Nullable<ICellData>, isCheckbox: boolean): ICellData {
  if (change.f) return { ...change, f: toUniver(change.f) };
  // A file has one format to a cell.
  if (change.p) return { ...change, p: null, v: valueOf(change) ?? null, t: CellValueType.STRING };
  // Or else Univer guesses the type anew, and a number in a column of text turns to text when made bold.
  if (!('v' in change) && !('t' in change) && was?.t) return { ...change, t: was.t };
  const isTick = isCheckbox && change.t !== CellValueType.NUMBER && /^[01]$/.test(String(change.v));
  return isTick ? { ...change, t: CellValueType.BOOLEAN } : change;
}
