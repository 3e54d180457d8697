import { Refusal } from '../../errors';
import { editCells, intern, lookUp, usedRows, withValidation } from '../../file/cells';
import { whole } from '../../file/limits';
import type { Cell, Sheet } from '../../file/state';
import { checkKeys, checkModelled, overlay, parseMask, within } from '../mask';
import { gridRange, inGrid, sheetById } from '../ranges';
import { checkFormat, checkLength, checkValidation, checkValue } from './checks';
import { appendLines } from './dimensions';
import type { Draft, Handlers } from './handler';

type CellData = gapi.client.sheets.CellData;
type RowData = gapi.client.sheets.RowData;
type Writer = (cell: Cell, data?: CellData) => Cell;

const WRITABLE = {
  userEnteredValue: true,
  userEnteredFormat: true,
  note: true,
  dataValidation: true,
} as const;

export const cellRequests: Handlers = {
  updateCells({ start, range, rows = [], fields }, draft) {
    if (!start === !range) throw new Refusal('Exactly one of start and range must be given.');
    const write = writer(draft, fields);
    if (start) {
      const top = whole('rowIndex', start.rowIndex ?? 0);
      const left = whole('columnIndex', start.columnIndex ?? 0);
      writeRows(sheetById(draft.file, start.sheetId), top, left, rows, write);
      return;
    }
    const { sheet, area } = gridRange(draft.file, range);
    const beyond = (noun: string, end: number) =>
      new Refusal(
        `Attempting to write ${noun}: ${end}, beyond the last requested ${noun} of: ${end - 1}`,
      );
    if (area.top + rows.length > area.bottom) throw beyond('row', area.bottom);
    if (area.left + widthOf(rows) > area.right) throw beyond('column', area.right);
    editCells(sheet, area, (cell, row, column) =>
      write(cell, rows[row - area.top]?.values?.[column - area.left]),
    );
  },

  appendCells({ sheetId, rows = [], fields, ...rest }, draft) {
    checkKeys(rest, [], 'appendCells');
    const sheet = sheetById(draft.file, sheetId);
    const top = usedRows(sheet);
    const missing = top + rows.length - sheet.properties.gridProperties.rowCount;
    if (missing > 0) appendLines(draft.file, sheet, 'ROWS', missing);
    writeRows(sheet, top, 0, rows, writer(draft, fields));
  },

  repeatCell({ range, cell: data, fields }, draft) {
    const { sheet, area } = gridRange(draft.file, range);
    const write = writer(draft, fields);
    editCells(sheet, area, (cell) => write(cell, data));
  },

  setDataValidation({ range, rule }, { file }) {
    const { sheet, area } = gridRange(file, range);
    checkValidation(rule);
    const validation = intern(file.validations, rule);
    editCells(sheet, area, (cell) => withValidation(file, cell, validation));
  },
};

function widthOf(rows: readonly RowData[]): number {
  return rows.reduce((width, { values = [] }) => Math.max(width, values.length), 0);
}

/** The rows may be ragged, and cells beyond a row's end are left alone. */
function writeRows(sheet: Sheet, top: number, left: number, rows: RowData[], write: Writer): void {
  const [height, width] = [Math.max(1, rows.length), Math.max(1, widthOf(rows))];
  const { area } = inGrid(sheet, { top, left, bottom: top + height, right: left + width });
  editCells(sheet, area, (cell, row, column) => {
    const data = rows[row - top]?.values?.[column - left];
    return data ? write(cell, data) : cell;
  });
}

/** Writes the masked fields of the data into a cell, clearing those that the data lacks. */
function writer({ file, shapes }: Draft, fields: string | undefined): Writer {
  const parsed = parseMask(fields, 'CellData', shapes);
  const mask = parsed === true ? WRITABLE : parsed;
  checkModelled(mask, WRITABLE, 'cell');
  const formatMask = within(mask, 'userEnteredFormat');
  const ruleMask = within(mask, 'dataValidation');
  const valueMask = within(mask, 'userEnteredValue');

  return (before, data = {}) => {
    if (parsed === true) checkKeys(data, Object.keys(WRITABLE), 'cell');
    let cell = before;
    if (formatMask) {
      const format = overlay(lookUp(file.formats, cell.format), data.userEnteredFormat, formatMask);
      checkFormat(format);
      cell = { ...cell, format: intern(file.formats, format) };
    }
    if (ruleMask) {
      const rule = overlay(
        lookUp(file.validations, cell.validation),
        data.dataValidation,
        ruleMask,
      );
      checkValidation(rule);
      cell = withValidation(file, cell, intern(file.validations, rule));
    }
    if (within(mask, 'note')) {
      checkLength(data.note);
      cell = { ...cell, note: data.note === '' ? undefined : data.note };
    }
    return valueMask ? enter(cell, overlay({}, data.userEnteredValue, valueMask)) : cell;
  };
}

function enter(cell: Cell, entered: gapi.client.sheets.ExtendedValue = {}): Cell {
  checkValue(entered);
  const value = entered.stringValue ?? entered.numberValue ?? entered.boolValue;
  const formula = entered.formulaValue;
  // Nothing is calculated, so a result lasts while its cause does: the same formula, or a spill.
  const result = value === undefined && formula === cell.formula ? cell.result : undefined;
  return { ...cell, value, formula, result };
}
