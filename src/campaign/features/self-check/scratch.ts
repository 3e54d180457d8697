/** The one tab that the self-check writes to. */
import { range } from '../../../engine/collections';
import { verbatim } from '../../../engine/text/language';
import type { Cell, Cells, Tab } from '../../../workbook/grid';
import { freeTitle, isNameOf, tabIdOf } from '../../../workbook/locate';
import { entered, gridRange, type GridRange, type Request } from '../../../workbook/requests';
import type { Platform } from '../../platform';

export const TITLE = 'Turnwright self-check';
const NAMED = { id: 'self-check', name: verbatim(TITLE) };
const SPARE_IDS = 9;
const ROWS = 100;
export const COLUMNS = 20;
/** The rows that one probe has to itself. */
const BAND = 4;

const ids = () => range(0, SPARE_IDS).map((spare) => tabIdOf(NAMED) + spare);

/** By id and title both, so that one which the GM has renamed and kept is theirs. */
export const isScratch = ({ id, title }: Tab) => ids().includes(id) && isNameOf(NAMED, title);

export const rowsOf = (cells: readonly (readonly Cell[])[]) =>
  cells.map((row) => ({ values: row.map(entered) }));

export class Scratch {
  readonly id: number;
  readonly title: string;
  /** The first row of the present band, from which `put`, `area` and `read` count. */
  top = 0;

  constructor(
    readonly platform: Platform,
    /** The file's other tabs, for their names and sizes alone. */
    readonly others: readonly Tab[],
  ) {
    this.id = ids().find((id) => !others.some((tab) => tab.id === id)) ?? tabIdOf(NAMED);
    const titles = others.map(({ title }) => title);
    this.title = freeTitle(NAMED, 'en', titles);
  }

  nextBand(): void {
    this.top += BAND;
  }

  adding(): Request {
    const gridProperties = { rowCount: ROWS, columnCount: COLUMNS };
    return { addSheet: { properties: { sheetId: this.id, title: this.title, gridProperties } } };
  }

  put(cells: readonly (readonly Cell[])[], row = 0): Request {
    const start = { sheetId: this.id, rowIndex: this.top + row, columnIndex: 0 };
    return { updateCells: { start, rows: rowsOf(cells), fields: 'userEnteredValue' } };
  }

  area(column: number, height = 1): GridRange {
    return gridRange(this.id, [this.top, this.top + height], [column, column + 1]);
  }

  write(...requests: Request[]): void {
    this.platform.write(requests);
  }

  /** Any failure but a verdict on the requests themselves is thrown on. */
  refuses(...requests: Request[]): boolean {
    try {
      this.write(...requests);
      return false;
    } catch (error) {
      if (this.platform.isInvalid(error)) return true;
      throw error;
    }
  }

  /** As Google lists it now. */
  listed(): Tab | undefined {
    return this.platform.tabs().find(({ id }) => id === this.id);
  }

  read(row = 0, height = BAND): Cells {
    const [start, end] = [this.top + row, this.top + row + height];
    const { id, title } = this;
    const tab = { id, title, hidden: false, rowCount: end, columnCount: COLUMNS };
    const [grid] = this.platform.read([{ tab, rows: [start, end] }]);
    return grid?.cells.slice(start) ?? [];
  }

  /** The values in one row. */
  values(row = 0): Cell['value'][] {
    return Array.from(this.read(row, 1)[0] ?? [], (cell) => cell?.value);
  }
}
