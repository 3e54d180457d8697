/** What a GM does to a tab by hand. Rows count from 1, and a column is its header or its letter. */
import { createHash } from 'node:crypto';
import { range } from '../../src/engine/collections';
import type { Scalar } from '../../src/engine/tables/kinds';
import { appendLines } from '../../src/local/host/api/requests/dimensions';
import { sheetById } from '../../src/local/host/api/ranges';
import { unusedId } from '../../src/local/host/api/requests/sheets';
import { columnName, parseArea } from '../../src/local/host/file/a1';
import * as cells from '../../src/local/host/file/cells';
import { checkTabs } from '../../src/local/host/file/limits';
import { deleteLines, insertLines, type Dimension } from '../../src/local/host/file/lines';
import {
  activeFile,
  DEFAULT_GRID,
  emptySheet,
  sheetNamed,
  type CellError,
  type ColumnType,
  type CellFormat,
  type HostState,
  type HostSheet,
} from '../../src/local/host/file/state';

export const PERCENT: CellFormat = { numberFormat: { type: 'PERCENT', pattern: '0%' } };
export const DATE: CellFormat = { numberFormat: { type: 'DATE', pattern: 'yyyy-mm-dd' } };
export const TEXT: CellFormat = { numberFormat: { type: 'TEXT' } };

/** A row's key, as it stands in the leftmost column that has it, or some of its values by header. */
type Key = Scalar | Record<string, Scalar>;

/** `'B2'`, or a row's key and a column's header. */
type Place = string | readonly [Key, string];

/** Content replaces content; a note or a format that is not mentioned stays. Null clears. */
type Entry =
  | Scalar
  | null
  | {
      value?: Scalar | null;
      formula?: string;
      result?: Scalar;
      /** What the formula gives. With no formula named, the cell gets `=NA()`. */
      error?: CellError['type'];
      /** A value that another cell's formula has spilled here. */
      spill?: Scalar;
      note?: string;
      format?: CellFormat;
    };

export class Tab {
  private constructor(
    private readonly state: HostState,
    readonly id: number,
  ) {}

  static named(state: HostState, title: string) {
    const file = activeFile(state);
    const sheet = sheetNamed(file, title);
    if (sheet) return new Tab(state, sheet.properties.sheetId);
    throw new Error(`No tab "${title}" among ${file.sheets.map((s) => s.properties.title)}.`);
  }

  static add(state: HostState, title: string, model?: HostSheet) {
    const file = activeFile(state);
    const own = { sheetId: unusedId(file), title };
    const sheet = model ?? emptySheet({ ...own, gridProperties: DEFAULT_GRID });
    file.sheets.push({
      ...sheet,
      properties: { ...sheet.properties, ...own },
      rows: [...sheet.rows],
    });
    checkTabs(file);
    return new Tab(state, own.sheetId);
  }

  /** Looked up each time, since a write by the add-on replaces the file. */
  private get file() {
    return activeFile(this.state);
  }

  get sheet() {
    return sheetById(this.file, this.id);
  }

  /** Everything in a cell, with its format and its validation spelled out. */
  cell(place: Place) {
    const { row, column } = this.locate(place);
    const cell = cells.unpack(this.sheet.rows[row]?.[column]);
    const format = cells.lookUp(this.file.formats, cell.format);
    return { ...cell, format, validation: cells.lookUp(this.file.validations, cell.validation) };
  }

  /** What the cell shows: its value or its result, or '' for a blank. */
  value(place: Place) {
    const { value, result } = this.cell(place);
    return value ?? result ?? '';
  }

  /** What every cell shows, from A1, without trailing blanks. */
  raw() {
    return this.sheet.rows
      .slice(0, cells.usedRows(this.sheet))
      .map((row) =>
        cells
          .trimmed(row.map(cells.unpack), (cell) => !cells.hasContent(cell))
          .map(({ value, result }) => value ?? result ?? ''),
      );
  }

  /** The header, which is the last frozen row, and the rows under it that hold anything. */
  table() {
    return this.raw()
      .slice(this.headerRows - 1)
      .filter((row) => row.some((value) => value !== '' && value !== false));
  }

  address(place: Place) {
    const { row, column } = this.locate(place);
    return `${columnName(column)}${row + 1}`;
  }

  set(place: Place, entry: Entry) {
    return this.fill(place, [[entry]]);
  }

  /** Pastes a block, for which the grid grows. */
  fill(corner: Place, block: readonly (readonly Entry[])[]) {
    const { row, column } = this.locate(corner);
    block.forEach((entries, down) => {
      entries.forEach((entry, across) => this.enter(row + down, column + across, entry));
    });
    return this;
  }

  /** Under the last row with content: entries from column A on, or by header. */
  append(entries: readonly Entry[] | Record<string, Entry>) {
    const row = cells.usedRows(this.sheet);
    if (Array.isArray(entries)) return this.fill(`A${row + 1}`, [entries]);
    for (const [header, entry] of Object.entries(entries)) {
      this.enter(row, this.column(header), entry);
    }
    return this;
  }

  /** The number of the one row that has this key. */
  row(key: Key) {
    const rows = this.raw();
    const leftmost = Math.min(
      ...rows.map((row) => row.indexOf(key as Scalar)).filter((at) => at >= 0),
    );
    const wanted =
      typeof key === 'object'
        ? Object.entries(key).map(([header, value]) => [this.column(header), value] as const)
        : [[leftmost, key] as const];
    const found = rows.flatMap((row, at) =>
      wanted.every(([column, value]) => row[column] === value) ? [at + 1] : [],
    );
    if (found.length === 1 && found[0]) return found[0];
    throw new Error(`${found.length} rows of ${this.title} have the key ${JSON.stringify(key)}.`);
  }

  insertRows(before: number, count = 1) {
    return this.insert('ROWS', before - 1, count);
  }

  insertColumns(before: string, count = 1) {
    return this.insert('COLUMNS', this.column(before), count);
  }

  deleteRows(first: number, count = 1) {
    return this.remove('ROWS', first - 1, count);
  }

  deleteColumns(first: string, count = 1) {
    return this.remove('COLUMNS', this.column(first), count);
  }

  /** Afterwards the row has the number `to`. */
  moveRow(from: number, to: number) {
    const { sheet } = this;
    sheet.rows = moved(sheet.rows, from - 1, to - 1, []);
    sheet.rowMetadata = moved(sheet.rowMetadata, from - 1, to - 1, null);
    return this;
  }

  /** Afterwards the column stands where `to` stood. */
  moveColumn(from: string, to: string) {
    const { sheet } = this;
    const [start, end] = [this.column(from), this.column(to)];
    sheet.rows = sheet.rows.map((row) => moved(row, start, end, null));
    sheet.columnMetadata = moved(sheet.columnMetadata, start, end, null);
    return this;
  }

  /** Sorts the rows under the header. Blanks go last. */
  sort(header: string, { descending = false } = {}) {
    const column = this.column(header);
    const rows = this.raw();
    const under = rows.findIndex((row) => row[column] === header) + 1 || this.headerRows;
    return this.reorder(under, (order) =>
      order.sort((one, other) => {
        const [a, b] = [rows[one]?.[column] ?? '', rows[other]?.[column] ?? ''];
        if (a === '' || b === '') return Number(a === '') - Number(b === '');
        return (a < b ? -1 : a > b ? 1 : 0) * (descending ? -1 : 1);
      }),
    );
  }

  /** Shuffles the rows under the frozen ones, or under row 1, in the same way for the same seed. */
  shuffle(seed = 1) {
    const lot = (row: number) => createHash('sha256').update(`${seed} ${row}`).digest('hex');
    return this.reorder(this.headerRows, (order) =>
      order.sort((a, b) => (lot(a) < lot(b) ? -1 : 1)),
    );
  }

  /** Format > Convert to table. A column gets the type given, or the one that all its rows share. */
  convertToTable(given: Record<string, ColumnType> = {}) {
    const top = this.headerRows - 1;
    const bottom = Math.max(top + 2, cells.usedRows(this.sheet));
    const headers = this.raw()[top] ?? [];
    const typeAt = (place: string): ColumnType => {
      const { value, format, validation } = this.cell(place);
      if (validation) return validation.condition?.type === 'BOOLEAN' ? 'BOOLEAN' : 'DROPDOWN';
      if (format?.numberFormat?.type === 'PERCENT') return 'PERCENT';
      return typeof value === 'number' ? 'DOUBLE' : 'TEXT';
    };
    const types = headers.map((header, at) => {
      const [first, ...others] = new Set(
        range(top + 2, bottom).map((row) => typeAt(`${columnName(at)}${row}`)),
      );
      return given[`${header}`] ?? (first && others.length === 0 ? first : null);
    });
    this.sheet.tables = [{ area: { top, left: 0, bottom, right: headers.length }, types }];
    return this;
  }

  get title() {
    return this.sheet.properties.title;
  }

  rename(title: string) {
    this.sheet.properties = { ...this.sheet.properties, title };
    checkTabs(this.file);
    return this;
  }

  /** Gives the copy. */
  duplicate(title = `Copy of ${this.title}`) {
    return Tab.add(this.state, title, this.sheet);
  }

  delete() {
    this.file.sheets.splice(this.file.sheets.indexOf(this.sheet), 1);
    checkTabs(this.file);
  }

  private get headerRows() {
    return this.sheet.properties.gridProperties.frozenRowCount || 1;
  }

  private column(name: string) {
    const index = this.raw()
      .find((row) => row.includes(name))
      ?.indexOf(name);
    if (index !== undefined) return index;
    if (/^[A-Z]{1,2}$/.test(name)) return this.locate(`${name}1`).column;
    throw new Error(`${this.title} has no column "${name}".`);
  }

  private locate(place: Place): { row: number; column: number } {
    if (typeof place !== 'string') {
      return { row: this.row(place[0]) - 1, column: this.column(place[1]) };
    }
    const area = parseArea(place, this.sheet.properties.gridProperties);
    if (!area) throw new Error(`"${place}" is not a cell.`);
    return { row: area.top, column: area.left };
  }

  private enter(top: number, left: number, entry: Entry) {
    const { file, sheet } = this;
    const { rowCount, columnCount } = sheet.properties.gridProperties;
    if (top >= rowCount) appendLines(file, sheet, 'ROWS', top + 1 - rowCount);
    if (left >= columnCount) appendLines(file, sheet, 'COLUMNS', left + 1 - columnCount);
    const { note, format, ...content } =
      typeof entry === 'object' && entry ? entry : ({ value: entry } as Extract<Entry, object>);
    const { value, formula, result, error, spill } = content;
    cells.editCells(sheet, { top, left, bottom: top + 1, right: left + 1 }, (cell) => ({
      ...cell,
      ...(Object.keys(content).length > 0 && {
        value: value === '' ? undefined : (value ?? undefined),
        formula: formula ?? (error && '=NA()'),
        result: error ? { type: error } : (result ?? spill),
      }),
      ...(note !== undefined && { note: note || undefined }),
      ...(format && { format: cells.intern(file.formats, format) }),
    }));
  }

  private insert(dimension: Dimension, start: number, count: number) {
    const { rowCount, columnCount } = this.sheet.properties.gridProperties;
    const last = (dimension === 'ROWS' ? rowCount : columnCount) - 1;
    const span = { dimension, start, end: start + count };
    insertLines(this.file, this.sheet, span, Math.min(start, last));
    return this;
  }

  private remove(dimension: Dimension, start: number, count: number) {
    deleteLines(this.file, this.sheet, { dimension, start, end: start + count });
    checkTabs(this.file);
    return this;
  }

  private reorder(first: number, arrange: (order: number[]) => number[]) {
    const { sheet } = this;
    const order = [...sheet.rows.keys()].slice(first, cells.usedRows(sheet));
    const rows = arrange(order).map((at) => sheet.rows[at] ?? []);
    sheet.rows = sheet.rows.toSpliced(first, rows.length, ...rows);
    return this;
  }
}

function moved<Item>(items: readonly Item[], from: number, to: number, filler: Item) {
  const all = cells.padded(items, Math.max(from, to) + 1, filler);
  all.splice(to, 0, ...all.splice(from, 1));
  return cells.trimmed(all, (item) => item === filler);
}
