/** A file as the data from which Univer makes a workbook. `to-file.ts` is the way back. */
import { BooleanNumber, CellValueType } from '@univerjs/core';
import type { ICellData, IRange, IWorkbookData, IWorksheetData } from '@univerjs/core';
import { lookUp, unpack } from '../host/file/cells';
import type {
  HostCell,
  DimensionMetadata,
  HostSheet,
  SheetProperties,
  Spreadsheet,
} from '../host/file/state';
import { toUniver } from './dialect';
import { toRule } from './rules';
import { compact, toHex, toStyle, type GridStyle } from './styles';
import { toCellValue } from './values';

export const NOTES = 'SHEET_NOTE_PLUGIN';
export const RULES = 'SHEET_DATA_VALIDATION_PLUGIN';

export type WorkbookData = Pick<
  IWorkbookData,
  'id' | 'name' | 'styles' | 'sheetOrder' | 'sheets' | 'resources'
>;

/** Near to Sheets' own defaults. */
const COLUMN_WIDTH = 100;
const ROW_HEIGHT = 24;
const DEFAULT_STYLE = { ff: 'Arial', fs: 10, pd: { t: 2, b: 2, l: 4, r: 4 } };
const NOTE_SIZE = { width: 280, height: 120 };

export function toWorkbook(file: Spreadsheet, id: string): WorkbookData {
  const byTab = <Data>(make: (sheet: HostSheet) => Data) =>
    Object.fromEntries(file.sheets.map((sheet) => [keyOf(sheet.properties.sheetId), make(sheet)]));
  const styles = file.formats.map((format, origin): [string, GridStyle] => [
    styleId(origin),
    { ...toStyle(format), origin },
  ]);
  return {
    id,
    name: file.title,
    styles: Object.fromEntries(styles),
    sheetOrder: file.sheets.map((sheet) => keyOf(sheet.properties.sheetId)),
    sheets: byTab((sheet) => toWorksheet(file, sheet)),
    resources: [
      { name: NOTES, data: JSON.stringify(byTab(notesOf)) },
      { name: RULES, data: JSON.stringify(byTab((sheet) => rulesOf(file, sheet))) },
    ],
  };
}

/** Univer's id for a tab. */
export const keyOf = (sheetId: number) => `tab${sheetId}`;
const styleId = (format: number) => `format${format}`;
const flag = (on?: boolean) => (on ? BooleanNumber.TRUE : BooleanNumber.FALSE);

export function toTab({ title, hidden, tabColor, tabColorStyle, gridProperties }: SheetProperties) {
  const { rowCount, columnCount, frozenRowCount = 0, frozenColumnCount = 0 } = gridProperties;
  const colour = tabColorStyle?.rgbColor ?? tabColor;
  return {
    name: title,
    hidden: flag(hidden),
    tabColor: colour ? toHex(colour) : '',
    showGridlines: flag(!gridProperties.hideGridlines),
    rowCount,
    columnCount,
    freeze: {
      xSplit: frozenColumnCount,
      ySplit: frozenRowCount,
      startColumn: frozenColumnCount || -1,
      startRow: frozenRowCount || -1,
    },
  };
}

function toWorksheet(file: Spreadsheet, sheet: HostSheet): Partial<IWorksheetData> {
  const lines = <Data>(
    metadata: HostSheet['rowMetadata'],
    size: (line: DimensionMetadata) => Data,
  ) =>
    Object.fromEntries(
      metadata.flatMap((line, at) =>
        line
          ? [
              [
                at,
                compact({ ...size(line), hd: flag(line.hiddenByUser), custom: { ...line } }),
              ] as const,
            ]
          : [],
      ),
    );
  return {
    id: keyOf(sheet.properties.sheetId),
    ...toTab(sheet.properties),
    defaultStyle: DEFAULT_STYLE,
    defaultColumnWidth: COLUMN_WIDTH,
    defaultRowHeight: ROW_HEIGHT,
    cellData: matrixOf(sheet, (cell) => toCell(file, cell)),
    rowData: lines(sheet.rowMetadata, ({ pixelSize }) => ({
      h: pixelSize,
      ia: flag(pixelSize === undefined),
    })),
    columnData: lines(sheet.columnMetadata, ({ pixelSize }) => ({ w: pixelSize })),
  };
}

/** By row and then by column, as Univer keeps cells. */
export function matrixOf<Item>(
  sheet: HostSheet,
  make: (cell: HostCell, row: number, column: number) => Item | undefined,
) {
  const matrix: Record<number, Record<number, Item>> = {};
  sheet.rows.forEach((cells, row) => {
    cells.forEach((stored, column) => {
      const item = stored === null ? undefined : make(unpack(stored), row, column);
      if (item !== undefined) (matrix[row] ??= {})[column] = item;
    });
  });
  return matrix;
}

function toCell(file: Spreadsheet, { value, formula, result, format }: HostCell): ICellData {
  const style = format === undefined ? {} : { s: styleId(format) };
  if (formula !== undefined) {
    return {
      ...style,
      ...(result !== undefined && toCellValue(result)),
      f: toUniver(formula),
      custom: { formula },
    };
  }
  if (value === undefined) return style;
  const isText = lookUp(file.formats, format)?.numberFormat?.type === 'TEXT';
  // As in Sheets, the editor then opens with an apostrophe, which keeps it text.
  const guarded =
    typeof value === 'string' && !isText && /^\s*([-+='.$(\d]|(true|false)\s*$)/i.test(value);
  return { ...style, ...toCellValue(value), ...(guarded && { t: CellValueType.FORCE_STRING }) };
}

function notesOf(sheet: HostSheet) {
  return matrixOf(sheet, ({ note }, row, col) =>
    note === undefined ? undefined : { id: `note${row}-${col}`, row, col, note, ...NOTE_SIZE },
  );
}

function rulesOf(file: Spreadsheet, sheet: HostSheet) {
  const ranges = new Map<number, IRange[]>();
  const above = new Map<number, { validation: number; range: IRange }>();
  sheet.rows.forEach((cells, row) => {
    cells.map(unpack).forEach(({ validation }, column) => {
      if (validation === undefined) return;
      const run = above.get(column);
      if (run?.validation === validation && run.range.endRow === row - 1) {
        run.range.endRow = row;
        return;
      }
      const range = { startRow: row, endRow: row, startColumn: column, endColumn: column };
      above.set(column, { validation, range });
      ranges.set(validation, [...(ranges.get(validation) ?? []), range]);
    });
  });
  return [...ranges].map(([origin, covered]) => ({
    ...toRule(file.validations[origin] ?? {}),
    uid: `rule${sheet.properties.sheetId}-${origin}`,
    ranges: covered,
    origin,
  }));
}
