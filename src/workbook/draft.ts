import { inBlocks, type CellUpdate } from './blocks';
import type { Cell, Grid, Tab, TypedColumn } from './grid';
import { dimensionRange, entered, gridRange, PERCENT, spansOf } from './requests';
import type { Request, Span } from './requests';
import { fitted, refersToTable, typedColumnsAfter } from './typed-columns';

/** A row of a draft. It stays the same object as rows around it come and go. */
export interface DraftRow {
  readonly cells: (Cell | undefined)[];
  readonly updates: Map<number, CellUpdate>;
  /** The cells before any stroke, which is when a new neighbour copies their formats. */
  readonly untouched: (Cell | undefined)[];
}

/** A tab as it is going to be, and the requests that take it there. */
export class TabDraft {
  rows: DraftRow[];
  private columnCount: number;
  private hidden: boolean;
  private title: string;
  private readonly structure: Request[] = [];

  constructor(private readonly grid: Grid) {
    const { tab, cells } = grid;
    this.rows = Array.from({ length: tab.rowCount }, (_, row) => rowOf(cells[row] ?? []));
    this.columnCount = tab.columnCount;
    this.hidden = tab.hidden;
    this.title = tab.title;
  }

  /** A tab that does not exist yet. */
  static adding(tab: Tab, index?: number): TabDraft {
    const { id: sheetId, title, hidden, rowCount, columnCount } = tab;
    const draft = new TabDraft({ tab, cells: [] });
    const gridProperties = { rowCount, columnCount };
    const properties = { sheetId, title, hidden, gridProperties, index };
    draft.structure.push({ addSheet: { properties } });
    return draft;
  }

  get tab(): Tab {
    const { columnCount, hidden, title } = this;
    return { ...this.grid.tab, rowCount: this.rows.length, columnCount, hidden, title };
  }

  /** The tab as it would be read after the write. */
  result(): Grid {
    return { tab: this.tab, cells: this.rows.map(({ cells }) => cells) };
  }

  row(index: number): DraftRow {
    const row = this.rows[index];
    if (!row) throw new RangeError(`${this.grid.tab.title} has no row ${index + 1}`);
    return row;
  }

  typedColumn(column: number): TypedColumn | undefined {
    return typedColumnsAfter(this.grid.tab, this.structure).find(({ index }) => index === column);
  }

  /** The cell keeps its number format, unless that would change what the new value means. */
  put(row: DraftRow, column: number, given: Cell): void {
    const was = row.cells[column];
    const typed = this.typedColumn(column);
    const wouldFail = given.value !== undefined && refersToTable(given.formula ?? '');
    const writable = wouldFail ? { ...given, formula: undefined } : given;
    const cell = typed ? fitted(writable, was, typed) : writable;
    const matters = !typed && (typeof cell.value === 'number' || cell.formula !== undefined);
    // A formula may have borrowed its percent format from its inputs, and then takes it away.
    const borrowed = was?.formula !== undefined && was.format === 'percent';
    const reformat = matters && cell.format !== 'date' && (borrowed || cell.format !== was?.format);
    const numberFormat = cell.format === 'percent' ? PERCENT : undefined;
    this.update(row, column, 'userEnteredValue', { userEnteredValue: undefined, ...entered(cell) });
    if (reformat) {
      const userEnteredFormat = numberFormat && { numberFormat };
      this.update(row, column, 'userEnteredFormat.numberFormat', { userEnteredFormat });
    }
    const format = reformat ? cell.format : was?.format;
    row.cells[column] = { value: cell.value, formula: cell.formula, format, note: was?.note };
  }

  annotate(row: DraftRow, column: number, note: string): void {
    this.update(row, column, 'note', { note });
    row.cells[column] = { ...row.cells[column], note };
  }

  /** New rows look like the one above them or, if told so, like the one below. */
  insertRows(at: number, count: number, like: 'above' | 'below'): DraftRow[] {
    if (count <= 0) return [];
    const range = dimensionRange(this.grid.tab.id, 'ROWS', [at, at + count]);
    const inheritFromBefore = like === 'above' || at === this.rows.length;
    this.structure.push({ insertDimension: { range, inheritFromBefore } });
    const model = this.row(inheritFromBefore ? at - 1 : at);
    const inherited = model.untouched.map((cell) => cell?.format && { format: cell.format });
    const added = Array.from({ length: count }, () => rowOf(inherited));
    this.rows = [...this.rows.slice(0, at), ...added, ...this.rows.slice(at)];
    return added;
  }

  /** A row with nothing of its neighbours' looks. */
  insertBlankRow(at: number): DraftRow {
    this.insertRows(at, 1, 'below');
    this.wipe([at, at + 1], [0, this.columnCount]);
    return (this.rows[at] = rowOf([]));
  }

  /** A column with nothing of its neighbours' looks. */
  insertBlankColumn(at: number): void {
    const range = dimensionRange(this.grid.tab.id, 'COLUMNS', [at, at + 1]);
    this.structure.push({ insertDimension: { range, inheritFromBefore: at > 0 } });
    this.columnCount++;
    this.wipe([0, this.rows.length], [at, at + 1]);
    for (const { cells, untouched, updates } of this.rows) {
      for (const each of [cells, untouched]) if (at < each.length) each.splice(at, 0, undefined);
      const moved = [...updates].filter(([column]) => column >= at);
      for (const [column] of moved) updates.delete(column);
      for (const [column, update] of moved) updates.set(column + 1, update);
    }
  }

  /** Puts a row's content in a new row higher up, and deletes it. The other rows are untouched. */
  raiseRow(row: DraftRow, to: number): DraftRow {
    const raised = this.insertBlankRow(to);
    row.cells.forEach((cell, column) => {
      if (!cell?.spilled && (cell?.formula ?? cell?.value) !== undefined)
        this.put(raised, column, cell ?? {});
      if (cell?.note !== undefined) this.annotate(raised, column, cell.note);
    });
    this.deleteRows(new Set([row]));
    return raised;
  }

  deleteRows(leaving: ReadonlySet<DraftRow>): void {
    const indexes = this.rows.flatMap((row, index) => (leaving.has(row) ? [index] : []));
    for (const span of spansOf(indexes).reverse()) {
      const range = dimensionRange(this.grid.tab.id, 'ROWS', span);
      this.structure.push({ deleteDimension: { range } });
    }
    this.rows = this.rows.filter((row) => !leaving.has(row));
  }

  growTo(rowCount: number, columnCount = 0): void {
    this.insertRows(this.rows.length, rowCount - this.rows.length, 'above');
    if (columnCount <= this.columnCount) return;
    const [sheetId, length] = [this.grid.tab.id, columnCount - this.columnCount];
    this.structure.push({ appendDimension: { sheetId, dimension: 'COLUMNS', length } });
    this.columnCount = columnCount;
  }

  /** The first column to the right of everything, which the grid grows to hold. */
  freeColumn(): number {
    const holds = (cell?: Cell) => (cell?.value ?? cell?.formula ?? cell?.note) !== undefined;
    const column = this.rows.reduce(
      (most, { cells }) => Math.max(most, cells.map(holds).lastIndexOf(true) + 1),
      0,
    );
    this.growTo(0, column + 1);
    return column;
  }

  setHidden(hidden: boolean): void {
    if (hidden === this.hidden) return;
    const properties = { sheetId: this.grid.tab.id, hidden };
    this.structure.push({ updateSheetProperties: { properties, fields: 'hidden' } });
    this.hidden = hidden;
  }

  setTitle(title: string): void {
    if (title === this.title) return;
    const properties = { sheetId: this.grid.tab.id, title };
    this.structure.push({ updateSheetProperties: { properties, fields: 'title' } });
    this.title = title;
  }

  /** Rows and columns move first, so that each cell is written where it ends up. */
  requests(): Request[] {
    const updates = this.rows.map((row) => row.updates);
    return [...this.structure, ...inBlocks(this.grid.tab.id, updates)];
  }

  private wipe(rows: Span, columns: Span): void {
    const range = gridRange(this.grid.tab.id, rows, columns);
    const fields = 'userEnteredValue,userEnteredFormat,dataValidation';
    this.structure.push({ repeatCell: { range, cell: {}, fields } });
  }

  private update(row: DraftRow, column: number, field: string, data: CellUpdate['data']): void {
    const earlier = row.updates.get(column);
    const fields = new Set([...(earlier?.fields.split(',') ?? []), field]);
    row.updates.set(column, { data: { ...earlier?.data, ...data }, fields: [...fields].join() });
  }
}

function rowOf(cells: readonly (Cell | undefined)[]): DraftRow {
  return { cells: [...cells], updates: new Map(), untouched: [...cells] };
}
