/** Bringing back what the GM has deleted, as History last saw it. */
import { groupBy } from '../../engine/collections';
import { revised } from '../../engine/tables/store';
import type { AnyRow, Column, Table } from '../../engine/tables/table';
import type { Text } from '../../engine/text/language';
import { identityOf, linesInPlay, type Sheet } from '../../workbook/sheet';
import type { Campaign } from '../storage/campaign';
import { Archive } from '../storage/history/archive';
import type { HistoryEntry } from '../storage/history/entry';
import { ownColumnsOf } from '../storage/own-rules';
import { history } from '../storage/tables/history';
import { LOGS } from '../storage/tables/logs';
import * as texts from './texts';

export interface Restored {
  /** Nothing for a table that has no tab, and never had one. */
  readonly rows: readonly AnyRow[] | undefined;
  readonly mended: readonly Text[];
}

export function restored(
  table: Table,
  sheet: Sheet | undefined,
  before: readonly AnyRow[] | undefined,
): Restored {
  if (!sheet) {
    const wasThere = before && (before.length > 0 || !table.dispensable);
    return { rows: before, mended: wasThere ? [texts.tabRestored({ tab: table.name })] : [] };
  }
  const rows = linesInPlay(sheet).map(({ values }) => values);
  // A column that the GM has only now listed in Own columns was never there to lose.
  const listed = new Set(ownColumnsOf(table).map(([name]) => name));
  const lost = lostColumns(sheet).filter(
    ([name]) => !listed.has(name) || before?.some((row) => name in row),
  );
  if (!before || lost.length === 0) return { rows, mended: [] };
  const earlier = rememberedRows(sheet, before);
  const tell = earlier.every(Boolean) ? texts.columnRestored : texts.columnPartlyRestored;
  return {
    rows: rows.map((row, at) => {
      const cells = Object.entries(earlier[at] ?? {});
      return revised(
        row,
        Object.fromEntries(cells.filter(([name]) => !sheet.header.columns.has(name))),
      );
    }),
    mended: lost.map(([, { header }]) => tell({ tab: table.name, column: header })),
  };
}

export function lostColumns({ table, header }: Sheet): [name: string, column: Column][] {
  return Object.entries(table.columns).filter(([name]) => !header.columns.has(name));
}

/**
 * For each row in play, the row that it was. Where its key cannot say which is which, a row is
 * known by all that is left of it.
 */
export function rememberedRows(sheet: Sheet, before: readonly AnyRow[]): (AnyRow | undefined)[] {
  const { table, header } = sheet;
  const left = Object.keys(table.columns).filter((name) => header.columns.has(name));
  const keyed = !table.list && table.key.every((name) => left.includes(name));
  const identity = (row: AnyRow) =>
    keyed ? identityOf(table, row) : JSON.stringify(left.map((name) => row[name]));
  const earlier = groupBy(before, identity);
  return linesInPlay(sheet).map(({ values }) => earlier.get(identity(values))?.shift());
}

/** For History: a cell that cannot be read just now is remembered as it last was. */
export function withGapsFilled(
  table: Table,
  rows: readonly AnyRow[],
  before: readonly AnyRow[] = [],
): readonly AnyRow[] {
  if (table.list) return rows;
  const earlier = new Map(before.map((row) => [identityOf(table, row), row]));
  return rows.map((row) => ({ ...earlier.get(identityOf(table, row)), ...row }));
}

/** The entries to tell again, if the Report, the Ledger or the Rolls has been deleted. */
export function lostLogs(campaign: Campaign): { showing?: HistoryEntry[] } {
  const { grids, head } = campaign;
  if (head.shown.length === 0 || LOGS.every((table) => grids.has(table))) return {};
  return { showing: wholeEntriesOnShow(campaign) };
}

/** Two reads. A damaged entry is left out, so that it cannot stop a repair. */
export function wholeEntriesOnShow({ platform, grids, head }: Campaign): HistoryEntry[] {
  const entries = new Archive(platform, grids.get(history)).entries(head.shown);
  return entries.filter((entry) => entry !== undefined);
}
