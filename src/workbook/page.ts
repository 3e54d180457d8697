import { columnOf, type Column, type Table } from '../engine/tables/table';
import type { Language } from '../engine/text/language';
import { Draft, type DraftRow } from './draft';
import { GONE, goneColumn, type Header } from './header';
import type { Line, Sheet } from './sheet';

/** A table's tab while an action is changing it. */
export class Page {
  /** Where each declared column is, those added since the reading included. */
  readonly columns: Map<string, number>;
  readonly headerRow: DraftRow;
  /** The rows that were read, wherever they have moved since. */
  readonly lines: ReadonlyMap<Line, DraftRow>;
  /** The columns that this action adds. */
  readonly added: string[] = [];

  constructor(
    readonly table: Table,
    readonly draft: Draft,
    readonly language: Language,
    header?: Header,
    lines: readonly Line[] = [],
  ) {
    this.columns = new Map(header?.columns);
    this.headerRow = draft.row(header?.row ?? 0);
    this.lines = new Map(lines.map((line) => [line, draft.row(line.index)]));
  }

  static of(sheet: Sheet, language: Language, draft = new Draft(sheet)): Page {
    return new Page(sheet.table, draft, language, sheet.header, sheet.lines);
  }

  /** The index of the first row below the header. */
  get top(): number {
    return this.draft.rows.indexOf(this.headerRow) + 1;
  }

  declared(name: string): Column {
    return name === GONE ? goneColumn : columnOf(this.table, name);
  }

  /** Where a column is. One that the tab lacks is added on the right. */
  column(name: string): number {
    const known = this.columns.get(name);
    if (known !== undefined) return known;
    const column = this.draft.freeColumn();
    const { header, note } = this.declared(name);
    this.draft.put(this.headerRow, column, { value: header[this.language] });
    this.draft.annotate(this.headerRow, column, note[this.language]);
    this.columns.set(name, column);
    this.added.push(name);
    return column;
  }

  addMissingColumns(): void {
    for (const name of Object.keys(this.table.columns)) this.column(name);
  }
}
