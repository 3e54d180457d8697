import { orders } from '../../../engine/common/orders';
import { tableDice } from '../../../engine/common/table-dice';
import { hashOf } from '../../../engine/dice/hash';
import { hasTable, type Table } from '../../../engine/tables/table';
import { textOf, type Cell, type Tab } from '../../../workbook/grid';
import { GONE } from '../../../workbook/header';
import { identityOf, linesInPlay, type Sheet } from '../../../workbook/sheet';

/** The cells that were not typed as Turnwright would write them, so that Undo can be exact. */
export interface Spellings {
  /** By table, place among its rows in play, and column. */
  readonly cells: Readonly<
    Record<string, Readonly<Record<number, Readonly<Record<string, Cell>>>>>
  >;
  /** If any is a formula: where everything was that it might refer to, by tab id. */
  readonly layout?: Layout;
}

export type Layout = Readonly<Record<number, string>>;

export function layoutOf(tabs: readonly Tab[], sheets: readonly Sheet[]): Layout {
  const shapeOf = ({ id, rowCount, columnCount }: Tab) => {
    const sheet = sheets.find(({ tab }) => tab.id === id);
    if (!sheet) return [rowCount, columnCount];
    const { table, cells, header } = sheet;
    const headings = (cells[header.row] ?? []).map(textOf);
    const columns = headings.flatMap((text, at) =>
      text && at !== header.columns.get(GONE) ? [at, text] : [],
    );
    const rows = isQueue(table) || table.output ? [] : linesInPlay(sheet);
    return [
      header.row,
      columns,
      rows.map(({ index, values }) => [index, identityOf(table, values)]),
    ];
  };
  const print = (tab: Tab) => hashOf(JSON.stringify([tab.title, shapeOf(tab)])).slice(0, 12);
  return Object.fromEntries(tabs.map((tab) => [tab.id, print(tab)]));
}

/** Rows of these tables wait for a turn, which takes them out. */
export function isQueue(table: Table): boolean {
  return hasTable([orders, tableDice], table);
}
