import { GoogleError } from '../../errors';
import { editCells, intern, lookUp, usedRows, withValidation, type Area } from '../../file/cells';
import { whole } from '../../file/limits';
import type { HostCell, HostSheet } from '../../file/state';
import { checkUntyped, refersToTable } from '../../file/tables';
import { checkKeys, checkModelled, overlay, parseMask, within } from '../mask';
import { gridRange, inGrid, sheetById } from '../ranges';
import { checkFormat, checkLength, checkValidation, checkValue } from './checks';
import { appendLines } from './dimensions';
import type { BatchDraft, RequestHandlers } from './handler';

type CellData = gapi.client.sheets.CellData;
type RowData = gapi.client.sheets.RowData;
type Writer = (
  sheet: HostSheet,
  area: Area,
  dataAt: (row: number, column: number) => CellData | undefined,
) => void;

const WRITABLE = {
  userEnteredValue: true,
  userEnteredFormat: true,
  note: true,
  dataValidation: true,
} as const;

export const cellRequests: RequestHandlers = {
  updateCells({ start, range, rows = [], fields }, draft) {
    if (!start === !range) throw new GoogleError('Exactly one of start and range must be given.');
    const write = writer(draft, fields);
    if (start) {
      const top = whole('rowIndex', start.rowIndex ?? 0);
      const left = whole('columnIndex', start.columnIndex ?? 0);
      writeRows(sheetById(draft.file, start.sheetId), top, left, rows, write);
      return;
    }
    const { sheet, area } = gridRange(draft.file, range);
    const beyond = (noun: string, end: number) =>
      new GoogleError(
        `Attempting to write ${noun}: ${end}, beyond the last requested ${noun} of: ${end - 1}`,
      );
    if (area.top + rows.length > area.bottom) throw beyond('row', area.bottom);
    if (area.left + widthOf(rows) > area.right) throw beyond('column', area.right);
    write(sheet, area, (row, column) => rows[row - area.top]?.values?.[column - area.left] ?? {});
  },

  appendCells({ sheetId, rows = [], fields, ...rest }, draft) {
    checkKeys(rest, [], 'appendCells');
    const sheet = sheetById(draft.file, sheetId);
    const top = usedRows(sheet);
    const missing = top + rows.length - sheet.properties.gridProperties.rowCount;
    if (missing > 0) appendLines(draft.file, sheet, 'ROWS', missing);
    writeRows(sheet, top, 0, rows, writer(draft, fields));
  },

  repeatCell({ range, cell: data = {}, fields }, draft) {
    const { sheet, area } = gridRange(draft.file, range);
    writer(draft, fields)(sheet, area, () => data);
  },

  setDataValidation({ range, rule }, { file }) {
    const { sheet, area } = gridRange(file, range);
    checkValidation(rule);
    checkUntyped(sheet, area);
    const validation = intern(file.validations, rule);
    editCells(sheet, area, (cell) => withValidation(file, cell, validation));
  },
};

function widthOf(rows: readonly RowData[]): number {
  return rows.reduce((width, { values = [] }) => Math.max(width, values.length), 0);
}

/** The rows may be ragged, and cells beyond a row's end are left alone. */
function writeRows(
  sheet: HostSheet,
  top: number,
  left: number,
  rows: RowData[],
  write: Writer,
): void {
  const [height, width] = [Math.max(1, rows.length), Math.max(1, widthOf(rows))];
  const { area } = inGrid(sheet, { top, left, bottom: top + height, right: left + width });
  write(sheet, area, (row, column) => rows[row - top]?.values?.[column - left]);
}

/** Writes the masked fields of the data into each cell that has any, clearing those that the data lacks. */
function writer({ file, shapes }: BatchDraft, fields: string | undefined): Writer {
  const parsed = parseMask(fields, 'CellData', shapes);
  const mask = parsed === true ? WRITABLE : parsed;
  checkModelled(mask, WRITABLE, 'cell');
  const formatMask = within(mask, 'userEnteredFormat');
  const ruleMask = within(mask, 'dataValidation');
  const valueMask = within(mask, 'userEnteredValue');

  const written = (before: HostCell, data: CellData) => {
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
  return (sheet, area, dataAt) => {
    if (ruleMask ?? within(formatMask, 'numberFormat')) checkUntyped(sheet, area);
    editCells(sheet, area, (cell, row, column) => {
      const data = dataAt(row, column);
      return data ? written(cell, data) : cell;
    });
  };
}

function enter(cell: HostCell, entered: gapi.client.sheets.ExtendedValue = {}): HostCell {
  checkValue(entered);
  const value = entered.stringValue ?? entered.numberValue ?? entered.boolValue;
  const formula = entered.formulaValue;
  if (formula !== undefined && refersToTable(formula)) {
    return { ...cell, value, formula, result: { type: 'ERROR', message: 'Formula parse error.' } };
  }
  // Nothing is calculated, so a result lasts while its cause does: the same formula, or a spill.
  const result = value === undefined && formula === cell.formula ? cell.result : undefined;
  return { ...cell, value, formula, result };
}
