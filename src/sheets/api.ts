/** The calls to the Sheets API. No other interface touches cells, so none can be stale. */
import type { TabArea, Workbook } from '../campaign/platform';
import type { Cell, Grid, Tab, TypedColumn } from '../workbook/grid';
import { gridRange, type CellData, type GridRange } from '../workbook/requests';
import { retrying } from './retry';

type Spreadsheet = gapi.client.sheets.Spreadsheet;
type SheetData = gapi.client.sheets.Sheet;

const PROPERTIES = 'properties(sheetId,title,hidden,gridProperties(rowCount,columnCount))';
const TAB = `${PROPERTIES},tables(range,columnProperties(columnIndex,columnType))`;
const CELL = 'userEnteredValue,effectiveValue,effectiveFormat.numberFormat.type,note';
const DATA = `data(startRow,startColumn,rowData.values(${CELL}))`;

const ERRORS: Readonly<Record<string, string>> = {
  REF: '#REF!',
  N_A: '#N/A',
  VALUE: '#VALUE!',
  DIVIDE_BY_ZERO: '#DIV/0!',
  NAME: '#NAME?',
  NUM: '#NUM!',
  NULL_VALUE: '#NULL!',
  LOADING: 'Loading...',
};
const FORMATS: Readonly<Record<string, Cell['format']>> = {
  PERCENT: 'percent',
  DATE: 'date',
  TIME: 'date',
  DATE_TIME: 'date',
};

function spreadsheets() {
  // Someone who pasted Code.js alone has no such global at all.
  const service = typeof Sheets === 'undefined' ? undefined : Sheets.Spreadsheets;
  if (!service)
    throw new Error('The Sheets service is off: replace appsscript.json with Turnwright’s.');
  return service;
}

/** The id is asked for at each call, as finding the campaign's own is a call to Google. */
export function workbook(id: () => string): Workbook {
  return {
    tabs() {
      // A chart on a tab of its own has no cells, and is listed as a tab with none.
      const fields = `sheets(${TAB},charts.chartId)`;
      const { sheets = [] } = retrying(() => spreadsheets().get(id(), { fields })) as Spreadsheet;
      return sheets.map(tabOf);
    },
    read(areas) {
      const ranges = areas.flatMap(rangeOf);
      // No ranges would mean the whole file.
      if (ranges.length === 0) return [];
      // A plain `get` would carry every tab's name in its address, which may have a cap of 2 KB.
      const body = {
        dataFilters: ranges.map((range) => ({ gridRange: range })),
        includeGridData: true,
      };
      const fields = `sheets(${TAB},${DATA})`;
      const { sheets = [] } = retrying(() =>
        spreadsheets().getByDataFilter(body, id(), { fields }),
      ) as Spreadsheet;
      return askedFor(ranges, sheets.map(gridOf));
    },
    write(requests) {
      spreadsheets().batchUpdate({ requests: [...requests] }, id());
    },
  };
}

/** Within the grid, as Google refuses a range that goes past it. */
function rangeOf({ tab, rows, columns }: TabArea): GridRange[] {
  const [top, bottom] = [rows?.[0] ?? 0, Math.min(rows?.[1] ?? Infinity, tab.rowCount)];
  const [left, right] = [columns?.[0] ?? 0, Math.min(columns?.[1] ?? Infinity, tab.columnCount)];
  if (top >= bottom || left >= right) return [];
  return [rows || columns ? gridRange(tab.id, [top, bottom], [left, right]) : { sheetId: tab.id }];
}

/** A filter may match nothing without an error, and a tab that went unread must not pass for blank. */
function askedFor(ranges: readonly GridRange[], grids: readonly Grid[]): Grid[] {
  const ids = new Set(ranges.map(({ sheetId }) => sheetId));
  const found = grids.filter(({ tab }) => ids.has(tab.id));
  if (found.length < ids.size) throw new Error('A tab was deleted while it was being read.');
  return found;
}

/** Google leaves out whatever is 0 or false. */
function tabOf({ properties = {}, charts, tables = [] }: SheetData): Tab {
  const { sheetId = 0, title = '', hidden = false, gridProperties = {} } = properties;
  const { rowCount = 0, columnCount = 0 } = gridProperties;
  const typedColumns = tables.flatMap(typedColumnsOf);
  return {
    id: sheetId,
    title,
    hidden,
    rowCount,
    columnCount,
    ...(charts && { charts: charts.map(({ chartId = 0 }) => chartId) }),
    ...(typedColumns.length > 0 && { typedColumns }),
  };
}

function typedColumnsOf({ range, columnProperties = [] }: gapi.client.sheets.Table): TypedColumn[] {
  return columnProperties.flatMap(({ columnIndex = 0, columnType }) => {
    if (!columnType || columnType === 'COLUMN_TYPE_UNSPECIFIED') return [];
    return { index: (range?.startColumnIndex ?? 0) + columnIndex, format: FORMATS[columnType] };
  });
}

function gridOf(sheet: SheetData): Grid {
  const cells: (Cell | undefined)[][] = [];
  for (const { startRow = 0, startColumn = 0, rowData = [] } of sheet.data ?? []) {
    rowData.forEach(({ values = [] }, offset) => {
      // Several areas may lie side by side.
      const row = (cells[startRow + offset] ??= []);
      while (row.length < startColumn) row.push(undefined);
      values.forEach((value, at) => (row[startColumn + at] = cellOf(value)));
    });
  }
  return { tab: tabOf(sheet), cells: Array.from(cells, (row?: (Cell | undefined)[]) => row ?? []) };
}

function cellOf({
  userEnteredValue,
  effectiveValue,
  effectiveFormat,
  note,
}: CellData): Cell | undefined {
  const format = FORMATS[effectiveFormat?.numberFormat?.type ?? ''];
  if (!userEnteredValue && !effectiveValue && !format && !note) return undefined;
  const formula = userEnteredValue?.formulaValue;
  const { numberValue, stringValue, boolValue, errorValue } =
    effectiveValue ?? userEnteredValue ?? {};
  const error = errorValue && (ERRORS[errorValue.type ?? ''] ?? '#ERROR!');
  return {
    formula,
    format,
    note,
    value: error ?? numberValue ?? stringValue ?? boolValue,
    error: errorValue && true,
    // An untouched checkbox may be false without anything having been entered.
    spilled: !userEnteredValue && effectiveValue && boolValue !== false ? true : undefined,
  };
}
