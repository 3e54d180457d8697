import { cached } from '../../engine/collections';
import { orders } from '../../engine/common/orders';
import { gmName } from '../../engine/common/players';
import { GM_ORDERS } from '../../engine/orders/reading';
import { partsOf } from '../../engine/rulebook/links';
import { amountsIn } from '../../engine/tables/stock-names';
import type { Tables } from '../../engine/tables/store';
import { hasTable, keyOf, type AnyRow, type Column, type Table } from '../../engine/tables/table';
import { TableMap } from '../../engine/tables/table-map';
import type { Language } from '../../engine/text/language';
import { TabDraft, type DraftRow } from '../../workbook/draft';
import { cellOf } from '../../workbook/cell';
import { relist } from '../../workbook/dropdowns';
import { isEmpty, type Tab } from '../../workbook/grid';
import { findHeader } from '../../workbook/header';
import { layOutColumn, layOutTab, type TabStyle } from '../../workbook/layout';
import { freeTitle, tabIdOf, type TabIdentity } from '../../workbook/locate';
import { TableEditor } from '../../workbook/page';
import type { Request } from '../../workbook/requests';
import { reword } from '../../workbook/reword';
import { rewrite, type Alias, type Spelling } from '../../workbook/rewrite';
import { sparingTypedColumns } from '../../workbook/typed-columns';
import { refusalOver, type Campaign } from './campaign';
import { tableIn, tablesOf } from './rulebooks';
import { history } from './tables/history';
import { COMMON_COLOUR } from './tables/index';

function listsSides({ header, kind }: Column): boolean {
  return header === orders.columns.from.header || kind.refers === 'side';
}

function stocksIn(rulebooks: Campaign['rulebooks'], language: Language): string[] {
  const headers = rulebooks.flatMap(({ sides }) => Object.values(amountsIn(sides)));
  return [...new Set(headers.map((header) => header[language]))];
}

/** Everything that one action changes in the spreadsheet, gathered for its one write. */
export class WriteBatch {
  private readonly pages = new TableMap<TableEditor>();
  private readonly rows = new TableMap<Map<AnyRow, DraftRow>>();
  private readonly toLayOut = new Set<string>();
  private readonly toRelist = new TableMap<string[]>();
  private readonly first: Request[] = [];
  private readonly last: Request[] = [];

  /** `imported` are tabs that the campaign was read from before they exist, by id. */
  constructor(
    readonly campaign: Campaign,
    readonly language: Language = campaign.language,
    private readonly imported: ReadonlyMap<number, TabDraft> = new Map(),
  ) {}

  /** A table that has no tab gets one. */
  page(named: TabIdentity): TableEditor {
    const table = tableIn(this.campaign, named);
    return cached(this.pages, table, () => {
      const page = this.existingPage(table) ?? this.newPage(table);
      // A tab that actions fill stops no turn, so one that was sorted is mended as it is written.
      if (table.output && table.id !== history.id && page.raiseHeader())
        this.toLayOut.add(table.id);
      return page;
    });
  }

  /** Whether a table's tab will have a column once this write batch is written. */
  hasColumn(table: Table, name: string): boolean {
    const header = this.pages.get(table) ?? this.campaign.sheets.get(table)?.header;
    return header?.columns.has(name) ?? false;
  }

  rewrite(
    table: Table,
    rows: readonly AnyRow[],
    spelling?: Spelling,
    alias?: Alias,
  ): Map<AnyRow, DraftRow> {
    const places = rewrite(this.page(table), rows, spelling, alias);
    this.rows.set(table, places);
    return places;
  }

  /** Writes whatever differs between these tables and the ones that were read. */
  update(tables: Tables): void {
    const { position, sheets } = this.campaign;
    for (const table of tablesOf(this.campaign)) {
      const rows = tables[table.id];
      if (table.dispensable && !sheets.has(table) && !rows?.length) continue;
      if (rows && rows !== position.tables[table.id]) this.rewrite(table, rows);
    }
  }

  /** With a value in every row. `rows` are those that the tab is to hold. */
  addColumn(table: Table, name: string, rows: readonly AnyRow[]): void {
    const places = this.rows.get(table) ?? this.rewrite(table, rows);
    const page = this.page(table);
    const [column, { kind }] = [page.column(name), page.declared(name)];
    for (const [{ [name]: value }, at] of places) {
      if (value !== undefined) page.draft.put(at, column, cellOf(kind, value, this.language));
    }
  }

  /** A tab that the GM laid out only gains the columns that it lacks, on the right. */
  layOut(table: Table): void {
    const page = this.page(table);
    if (table.gmLayout) {
      page.addMissingColumns();
      return;
    }
    // The formulas of an imported file are written as they came, so its columns must not move.
    if (this.imported.size > 0 || table.id === history.id) page.addMissingColumns();
    else page.reinsertMissingColumns();
    this.toLayOut.add(table.id);
  }

  /** For a tab of the GM's that Turnwright is itself making, from a template. */
  style(table: Table): void {
    this.page(table);
    this.toLayOut.add(table.id);
  }

  /** Puts every tab's own words into this write batch's language. It comes before any rewriting. */
  reword(): void {
    const { grids, tabs } = this.campaign;
    for (const table of grids.keys()) reword(this.page(table), tabs);
    this.relist(() => true);
  }

  /** Renews the dropdowns that spell out the sides. */
  relistSides(): void {
    this.relist(listsSides);
  }

  /** Deletes a tab once others stand in its place. Until then it must not hold a title they need. */
  replace({ id: sheetId }: Tab): void {
    const properties = { sheetId, title: `Turnwright ${sheetId}` };
    this.first.push({ updateSheetProperties: { properties, fields: 'title' } });
    this.last.push({ deleteSheet: { sheetId } });
  }

  /** Requests that come after every tab has its final shape. */
  finishWith(requests: readonly Request[]): void {
    for (const request of requests) this.last.push(request);
  }

  requests(): Request[] {
    const pages = this.campaign.schema.flatMap((table) => this.pages.get(table) ?? []);
    const looks = pages.flatMap((page) => {
      const style = this.styleOf(page.table);
      if (!this.toLayOut.has(page.table.id)) {
        if (page.face) return [];
        const stale = this.toRelist.get(page.table) ?? [];
        return [
          ...page.added.flatMap((name) => layOutColumn(page, name, style)),
          ...stale.flatMap((name) => relist(page, name, style, this.placesIn(page))),
        ];
      }
      const rows = [...(this.rows.get(page.table) ?? [])].map(([row, at]) => [at, row] as const);
      return layOutTab(page, style, new Map(rows));
    });
    const drafts = new Set([...pages.map((page) => page.settled()), ...this.imported.values()]);
    const changes = [...drafts].flatMap((draft) => draft.requests());
    const all = [...this.first, ...changes, ...looks, ...this.last];
    return sparingTypedColumns(all, this.campaign.tabs);
  }

  private relist(wanted: (column: Column) => boolean): void {
    for (const [table, { header }] of this.campaign.sheets) {
      const names = Object.entries(table.columns).flatMap(([name, column]) =>
        header.columns.has(name) && wanted(column) ? name : [],
      );
      if (names.length === 0 || table.gmLayout) continue;
      this.page(table);
      this.toRelist.set(table, [...new Set([...(this.toRelist.get(table) ?? []), ...names])]);
    }
  }

  private placesIn({ table, lines }: TableEditor): ReadonlyMap<AnyRow, DraftRow> {
    const asRead = [...lines].filter(([{ gone }]) => !gone);
    return this.rows.get(table) ?? new Map(asRead.map(([{ values }, at]) => [values, at]));
  }

  private existingPage(table: Table): TableEditor | undefined {
    const { grids, sheets, troubles } = this.campaign;
    const grid = grids.get(table);
    if (!grid) return undefined;
    const draft = this.imported.get(grid.tab.id) ?? new TabDraft(grid);
    const sheet = sheets.get(table);
    if (sheet) return TableEditor.of(sheet, this.language, draft);
    const header = findHeader(table, grid.cells);
    if (header || table.id === history.id)
      return new TableEditor(table, draft, this.language, header);
    if (!isEmpty(grid.cells)) {
      // There is no telling which column is which.
      if (!table.output) throw refusalOver(troubles.filter(({ tab }) => tab === grid.tab.title));
      draft.insertRows(0, 1, 'below');
    }
    return this.blankPage(table, draft);
  }

  private newPage(table: Table): TableEditor {
    const { tabs } = this.campaign;
    let id = tabIdOf(table);
    // A tab of the GM's that was renamed is another table's now, and has kept its id.
    while (table.gmLayout && tabs.some((each) => each.id === id)) id++;
    const tab = {
      id,
      title: freeTitle(
        table,
        this.language,
        tabs.map(({ title }) => title),
      ),
      hidden: table.hidden !== undefined,
      rowCount: 2,
      columnCount: Object.keys(table.columns).length,
    };
    return this.blankPage(table, TabDraft.adding(tab));
  }

  private blankPage(table: Table, draft: TabDraft): TableEditor {
    this.toLayOut.add(table.id);
    return TableEditor.blank(table, draft, this.language);
  }

  private styleOf(table: Table): TabStyle {
    const { rulebooks, position } = this.campaign;
    const sides = rulebooks.flatMap((rulebook) =>
      [
        ...(this.rows.get(rulebook.sides)?.keys() ?? position.tables[rulebook.sides.id] ?? []),
      ].flatMap((row) => keyOf(rulebook.sides, row)),
    );
    const verbs = [...rulebooks.flatMap((each) => each.rules.orders), ...GM_ORDERS].map(
      ({ verb }) => verb,
    );
    return {
      colour:
        partsOf(rulebooks).find(({ tables }) => hasTable(tables, table))?.presentation.colour ??
        COMMON_COLOUR,
      pageOf: (referent) => (referent === 'side' ? undefined : this.pages.get(referent)),
      suggestions: (column) => {
        if (column.header === orders.columns.from.header) return [...sides, gmName[this.language]];
        if (column.kind.refers === 'side') return sides;
        if (column.kind.stockOf) return stocksIn(rulebooks, this.language);
        const isVerb = table.id === orders.id && column.header === orders.columns.order.header;
        return isVerb ? [...new Set(verbs.map((verb) => verb[this.language]))] : undefined;
      },
    };
  }
}
