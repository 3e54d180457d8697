import { columnOf, type Column, type Table } from '../engine/tables/table';
import type { Language } from '../engine/text/language';
import { TabDraft, type DraftRow } from './draft';
import { fold, raiseLetters } from './fold';
import { isBlank } from './grid';
import { GONE, goneColumn, type Header } from './header';
import type { Sheet, SheetRow } from './sheet';
import { unfold } from './unfold';

/** A table's tab while an action is changing it. */
export class TableEditor {
  /** Where each declared column is, those added since the reading included. */
  readonly columns: Map<string, number>;
  headerRow: DraftRow;
  /** The rows that were read, wherever they have moved since. */
  readonly lines: ReadonlyMap<SheetRow, DraftRow>;
  /** The columns that this action adds. */
  readonly added: string[] = [];
  /** The first of the table's rows, while it stands above the header. */
  private firstStray: DraftRow | undefined;

  constructor(
    readonly table: Table,
    readonly draft: TabDraft,
    readonly language: Language,
    header?: Header,
    lines: readonly SheetRow[] = [],
    /** For a tab that is a grid: the tab itself. `draft` is then the list that it unfolds into. */
    readonly face?: TabDraft,
    readonly variants?: Sheet['variants'],
  ) {
    this.columns = new Map(header?.columns);
    this.headerRow = draft.row(header?.row ?? 0);
    this.firstStray = draft.rows[header?.strays[0] ?? -1];
    this.lines = new Map(lines.map((line) => [line, draft.row(line.index)]));
  }

  static of(sheet: Sheet, language: Language, draft?: TabDraft): TableEditor {
    const { table, tab, cells, header, lines, face, variants } = sheet;
    const actual = draft ?? new TabDraft({ tab, cells: face?.cells ?? cells });
    if (!face) return new TableEditor(table, actual, language, header, lines, undefined, variants);
    const list = { tab: { ...actual.tab, rowCount: cells.length, columnCount: 2 }, cells };
    return new TableEditor(table, new TabDraft(list), language, header, lines, actual);
  }

  /** The page of a tab with nothing on it, which gets its header. */
  static blank(table: Table, draft: TabDraft, language: Language): TableEditor {
    if (table.grid)
      return TableEditor.of({ ...unfold(table, draft.result()), lines: [] }, language, draft);
    const page = new TableEditor(table, draft, language);
    page.addMissingColumns();
    return page;
  }

  /** The tab itself, with all that has been done to the page so far. */
  settled(): TabDraft {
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
    return name === GONE ? goneColumn : (this.variants?.get(name) ?? columnOf(this.table, name));
  }

  /** Where a column is. One that the tab lacks is added on the right. */
  column(name: string): number {
    return this.columns.get(name) ?? this.head(name, this.draft.freeColumn());
  }

  addMissingColumns(): void {
    for (const name of Object.keys(this.table.columns)) this.column(name);
  }

  /** Puts each column that the tab lacks after the one that is declared before it. */
  reinsertMissingColumns(): void {
    let next = Math.min(...this.columns.values());
    for (const name of Object.keys(this.table.columns)) {
      if (!this.columns.has(name)) {
        this.draft.insertBlankColumn(next);
        for (const [other, at] of this.columns) if (at >= next) this.columns.set(other, at + 1);
        this.head(name, next);
      }
      next = this.column(name) + 1;
    }
  }

  /** Puts the header back above the table's rows, and says whether it had to. */
  raiseHeader(): boolean {
    const { draft, face, firstStray } = this;
    if (face) return raiseLetters(face);
    if (!firstStray) return false;
    this.headerRow = draft.raiseRow(this.headerRow, draft.rows.indexOf(firstStray));
    this.firstStray = undefined;
    return true;
  }

  private head(name: string, column: number): number {
    const { header, note } = this.declared(name);
    this.draft.put(this.headerRow, column, { value: header[this.language] });
    this.draft.annotate(this.headerRow, column, note[this.language]);
    this.columns.set(name, column);
    this.added.push(name);
    return column;
  }
}
