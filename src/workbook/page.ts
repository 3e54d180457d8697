import { columnOf, type Column, type Table } from '../engine/tables/table';
import type { Language } from '../engine/text/language';
import { Draft, type DraftRow } from './draft';
import { fold } from './fold';
import { isBlank } from './grid';
import { GONE, goneColumn, type Header } from './header';
import type { Line, Sheet } from './sheet';
import { unfold } from './unfold';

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
    /** For a tab that is a grid: the tab itself. `draft` is then the list that it unfolds into. */
    readonly face?: Draft,
  ) {
    this.columns = new Map(header?.columns);
    this.headerRow = draft.row(header?.row ?? 0);
    this.lines = new Map(lines.map((line) => [line, draft.row(line.index)]));
  }

  static of(sheet: Sheet, language: Language, draft?: Draft): Page {
    const { table, tab, cells, header, lines, face } = sheet;
    const actual = draft ?? new Draft({ tab, cells: face?.cells ?? cells });
    if (!face) return new Page(table, actual, language, header, lines);
    const list = { tab: { ...actual.tab, rowCount: cells.length, columnCount: 2 }, cells };
    return new Page(table, new Draft(list), language, header, lines, actual);
  }

  /** The page of a tab with nothing on it, which gets its header. */
  static blank(table: Table, draft: Draft, language: Language): Page {
    if (table.grid)
      return Page.of({ ...unfold(table, draft.result()), lines: [] }, language, draft);
    const page = new Page(table, draft, language);
    page.addMissingColumns();
    return page;
  }

  /** The tab itself, with all that has been done to the page so far. */
  settled(): Draft {
    const { table, draft, face, columns, language } = this;
    if (!face) return draft;
    const inPlay = ({ cells }: DraftRow) => isBlank(cells[columns.get(GONE) ?? -1]);
    fold(table, draft.rows.slice(this.top).filter(inPlay), face, language);
    face.setTitle(draft.tab.title);
    face.setHidden(draft.tab.hidden);
    return face;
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
