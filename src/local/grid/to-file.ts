/** What Univer holds, as a file. Whatever is as `toWorkbook` made it comes back as it went in. */
import { BooleanNumber } from '@univerjs/core';
import type {
  ICellData,
  IColumnData,
  IRange,
  IRowData,
  IWorksheetData,
  Nullable,
} from '@univerjs/core';
import { intern, lookUp, pack, trimmed } from '../host/file/cells';
import { DEFAULT_GRID } from '../host/file/state';
import type {
  HostCell,
  DimensionMetadata,
  HostSheet,
  SheetProperties,
  Spreadsheet,
} from '../host/file/state';
import { toSheets, toUniver } from './dialect';
import { toValidation, type Rule } from './rules';
import { compact, patched, toColour, toFormat, type GridStyle } from './styles';
import { NOTES, RULES, toTab, type WorkbookData } from './to-workbook';
import { valueOf } from './values';

type Tab = Partial<IWorksheetData>;
type Matrix<Item> = Partial<Record<number, Partial<Record<number, Nullable<Item>>>>>;

/** Finds the formula of a cell that was filled from another, and holds only that one's id. */
export type SharedFormula = (key: string, row: number, column: number) => Nullable<string>;

/** `origin` is the file from which the workbook was made. The result has no formula results yet. */
export function toFile(
  data: WorkbookData,
  origin: Spreadsheet,
  shared: SharedFormula = () => undefined,
): Spreadsheet {
  const file = { ...origin, formats: [...origin.formats], validations: [...origin.validations] };
  const notes = resource<Matrix<{ note: string }>>(data, NOTES);
  const rules = resource<(Rule & { ranges: IRange[] })[]>(data, RULES);
  const formatOf = formatReader(data, file);

  const sheets = data.sheetOrder.map((key): HostSheet => {
    const tab = data.sheets[key] ?? {};
    const sheetId = sheetIdOf(key);
    const was = origin.sheets.find((sheet) => sheet.properties.sheetId === sheetId);
    const properties = propertiesOf(
      tab,
      was?.properties ?? { sheetId, title: '', gridProperties: DEFAULT_GRID },
    );
    const { rowCount, columnCount } = properties.gridProperties;
    const cells: (HostCell[] | undefined)[] = [];
    const put = (row: number, column: number, part: HostCell) => {
      if (row >= rowCount || column >= columnCount) return;
      const line = (cells[row] ??= []);
      line[column] = { ...line[column], ...part };
    };
    each<ICellData>(tab.cellData, (cell, row, column) => {
      const formula = cell.f ?? (cell.si ? shared(key, row, column) : undefined);
      const content = formula ? { formula: asWritten(formula, cell) } : { value: valueOf(cell) };
      put(row, column, { ...content, format: formatOf(cell.s) });
    });
    each(notes[key], ({ note }, row, column) => {
      if (note) put(row, column, { note });
    });
    for (const rule of rules[key] ?? []) {
      const before = lookUp(origin.validations, rule.origin);
      const validation = placeOf(file.validations, toValidation(rule, before), rule.origin);
      for (const { startRow, endRow, startColumn, endColumn } of rule.ranges) {
        for (let row = startRow; row <= Math.min(endRow, rowCount); row++) {
          for (let column = startColumn; column <= Math.min(endColumn, columnCount); column++)
            put(row, column, { validation });
        }
      }
    }
    const rows = Array.from(cells, (line = []) =>
      trimmed(
        Array.from(line, (cell?: HostCell) => pack(cell ?? {})),
        (cell) => cell === null,
      ),
    );
    return {
      properties,
      rows: trimmed(rows, (row) => row.length === 0),
      rowMetadata: linesOf<Partial<IRowData>>(tab.rowData, rowCount, ({ h, ia }) =>
        ia === BooleanNumber.FALSE ? h : undefined,
      ),
      columnMetadata: linesOf<Partial<IColumnData>>(tab.columnData, columnCount, ({ w }) => w),
      ...(was?.protections && { protections: was.protections }),
      ...(was?.charts && { charts: was.charts }),
    };
  });
  return { ...file, sheets };
}

/** A tab made in the grid has a random key, which gives it an id as random as Google's. */
export function sheetIdOf(key: string): number {
  const given = /^tab(\d+)$/.exec(key)?.[1];
  if (given) return Number(given);
  return key.split('').reduce((id, letter) => (id * 131 + letter.charCodeAt(0)) % (2 ** 31 - 1), 7);
}

function resource<Data>({ resources }: WorkbookData, name: string): Partial<Record<string, Data>> {
  const text = resources?.find((each) => each.name === name)?.data;
  return text ? (JSON.parse(text) as Record<string, Data>) : {};
}

function each<Item>(
  matrix: Matrix<Item> | undefined,
  visit: (item: Item, row: number, column: number) => void,
): void {
  for (const [row, items] of Object.entries(matrix ?? {})) {
    for (const [column, item] of Object.entries(items ?? {})) {
      if (item) visit(item, Number(row), Number(column));
    }
  }
}

function asWritten(formula: string, { custom }: ICellData): string {
  const written: unknown = custom?.formula;
  return typeof written === 'string' && toUniver(written) === formula ? written : toSheets(formula);
}

/** An unchanged item keeps its place even if the list has it twice. */
function placeOf<Item extends object>(list: Item[], item: Item | undefined, origin?: number) {
  return JSON.stringify(item) === JSON.stringify(lookUp(list, origin))
    ? origin
    : intern(list, item);
}

function formatReader({ styles }: WorkbookData, { formats }: Spreadsheet) {
  const known = new Map<unknown, number | undefined>();
  return (given: ICellData['s']) => {
    const style: Nullable<GridStyle> = typeof given === 'string' ? styles[given] : given;
    if (style && !known.has(style)) {
      const origin = style.origin ?? undefined;
      known.set(style, placeOf(formats, toFormat(style, lookUp(formats, origin)), origin));
    }
    return known.get(style);
  };
}

function propertiesOf(tab: Tab, origin: SheetProperties): SheetProperties {
  const [before, after] = [readTab(toTab(origin)), readTab(tab)];
  const gridProperties = patched(origin.gridProperties, before.grid, after.grid);
  return { ...patched(origin, before.tab, after.tab), gridProperties };
}

function readTab({
  name,
  hidden,
  tabColor,
  showGridlines,
  rowCount = 1,
  columnCount = 1,
  freeze,
}: Tab) {
  // Univer freezes from the first line in view, but a file only from the first line of all.
  const frozen = (split = 0, start = 0, count: number) =>
    split > 0 ? Math.min(start, count - 1) : undefined;
  return {
    tab: { title: name, hidden: hidden ? true : undefined, tabColorStyle: toColour(tabColor) },
    grid: {
      rowCount,
      columnCount,
      frozenRowCount: frozen(freeze?.ySplit, freeze?.startRow, rowCount),
      frozenColumnCount: frozen(freeze?.xSplit, freeze?.startColumn, columnCount),
      hideGridlines: showGridlines === BooleanNumber.FALSE || undefined,
    },
  };
}

function linesOf<Data extends Pick<IRowData, 'hd' | 'custom'>>(
  data: Partial<Record<number, Nullable<Data>>> | undefined,
  count: number,
  sizeOf: (line: Data) => number | undefined,
): (DimensionMetadata | null)[] {
  const lines = Array.from({ length: count }, (_, at) => {
    const line = data?.[at];
    if (!line) return null;
    const size = sizeOf(line);
    const shown = line.custom?.hiddenByUser === false ? false : undefined;
    const read = compact({
      pixelSize: size === undefined ? size : Math.round(size),
      hiddenByUser: line.hd ? true : shown,
    });
    return Object.keys(read).length ? read : null;
  });
  return trimmed(lines, (line) => line === null);
}
