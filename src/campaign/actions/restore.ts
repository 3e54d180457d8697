/** Writes the inputs that History kept back into the tabs, as they were typed. */
import type { Tables } from '../../engine/tables/store';
import type { AnyRow, Table } from '../../engine/tables/table';
import { TableMap } from '../../engine/tables/table-map';
import type { DraftRow } from '../../workbook/draft';
import type { Grid } from '../../workbook/grid';
import { readTables } from '../../workbook/read';
import type { Spelling } from '../../workbook/rewrite';
import { inputsOf } from '../storage/campaign';
import type { HistoryEntry } from '../storage/history/entry';
import { aliasBefore } from '../storage/history/moves';
import { isQueue, layoutOf, type Layout } from '../storage/history/spellings';
import { tablesOf, type RulebookSet } from '../storage/rulebooks';
import { campaignTable, settingsIn, withOpened, withSettings } from '../storage/tables/campaign';
import type { Settings } from '../storage/tables/campaign';
import type { WriteBatch } from '../storage/write-batch';
import { afterUndo, withClock } from './clock/clock';
import { requeued } from './requeue';

/**
 * `entries` are the actions to take back, newest first, and `turn` is where that leads.
 * `withOutputs` may work out output tabs anew from the rest.
 */
export function restore(
  batch: WriteBatch,
  entries: readonly HistoryEntry[],
  turn: number,
  withOutputs = (tables: Tables) => tables,
): Tables {
  const now = inputsOf(batch.campaign);
  const reworded = entries.some(({ roster }) => roster === 'language');
  if (reworded) batch.reword();
  if (entries.some(({ roster }) => roster)) batch.relistSides();
  const settings = { turn, ...(reworded && { language: batch.language }) };
  const kept = tablesOf(batch.campaign).flatMap((table) => {
    const rows = rowsBefore(batch.campaign, table, now[table.id], entries, settings);
    return rows ? { table, rows } : [];
  });
  const result = withOutputs({
    ...now,
    ...Object.fromEntries(kept.map(({ table, rows }) => [table.id, rows])),
  });
  const restored = kept.map(({ table }) => {
    const rows = result[table.id] ?? [];
    const typed = spellingIn(entries, table);
    const places = batch.rewrite(table, rows, typed, aliasBefore(table, entries));
    if (reworded) restoreWording(batch, table, places, typed);
    return { table, places };
  });

  const trusted = withTheSameLayout(batch, entries);
  for (const { table, places } of restored) {
    restoreFormulas(batch, table, places, spellingIn(trusted, table));
  }
  return result;
}

/** Nothing, for a table that none of the actions saw. */
function rowsBefore(
  set: RulebookSet,
  table: Table,
  now: readonly AnyRow[] | undefined,
  entries: readonly HistoryEntry[],
  settings: Partial<Settings>,
): readonly AnyRow[] | undefined {
  if (table.outlastsUndo) return undefined;
  if (isQueue(table)) {
    return entries.reduce((queue, entry) => requeued(set, table, queue, entry), now ?? []);
  }
  // A rulebook that joined on the way goes back to how the first of its turns found it.
  const first = entries
    .filter(({ inputs, result }) => inputs[table.id] ?? result[table.id]?.length)
    .pop();
  const then = first?.inputs[table.id];
  if (table.id === campaignTable.id) {
    const rows = withClock(withSettings(now ?? then ?? [], settings), afterUndo(entries));
    return withOpened(rows, settingsIn(then ?? []).opened ?? undefined);
  }
  return then ?? (table.output && []);
}

function spellingIn(entries: readonly HistoryEntry[], { id }: Table): Spelling {
  const typed = new Map(
    entries.flatMap(({ inputs, spellings }) =>
      (inputs[id] ?? []).map((row, place) => [row, spellings.cells[id]?.[place]] as const),
    ),
  );
  return (row, column) => typed.get(row)?.[column];
}

/** The entries whose formulas would find everything that they might refer to where it was. */
function withTheSameLayout(batch: WriteBatch, entries: readonly HistoryEntry[]): HistoryEntry[] {
  const withFormulas = entries.filter(({ spellings }) => spellings.layout);
  if (withFormulas.length === 0) return [];
  const now = layoutAfter(batch);
  return withFormulas.filter(({ spellings: { layout = {} } }) =>
    Object.entries(layout).every(([tab, print]) => now[Number(tab)] === print),
  );
}

function layoutAfter(batch: WriteBatch): Layout {
  const { tabs, rulebooks } = batch.campaign;
  const grids = new TableMap<Grid>(
    tablesOf(batch.campaign)
      .filter((table) => !table.dispensable || batch.campaign.grids.has(table))
      .map((table) => [table, batch.page(table).settled().result()]),
  );
  const { sheets } = readTables(grids, { sides: rulebooks.map(({ sides }) => sides) });
  const drafted = new Map(grids.values().map(({ tab }) => [tab.id, tab]));
  return layoutOf(
    tabs.map((tab) => drafted.get(tab.id) ?? tab),
    sheets.values(),
  );
}

/** Rewording cannot tell a word that the GM typed in the other language from one of its own. */
function restoreWording(
  batch: WriteBatch,
  table: Table,
  places: ReadonlyMap<AnyRow, DraftRow>,
  typed: Spelling,
): void {
  const { draft, columns } = batch.page(table);
  for (const [row, at] of places) {
    for (const [name, column] of columns) {
      const [cell, now] = [typed(row, name), at.cells[column]];
      const plain = (cell?.formula ?? now?.formula ?? now?.spilled) === undefined;
      if (cell && plain && cell.value !== now?.value) draft.put(at, column, cell);
    }
  }
}

function restoreFormulas(
  batch: WriteBatch,
  table: Table,
  places: ReadonlyMap<AnyRow, DraftRow>,
  typed: Spelling,
): void {
  const { draft, columns } = batch.page(table);
  for (const [row, at] of places) {
    for (const [name, column] of columns) {
      const cell = typed(row, name);
      const kept = at.cells[column]?.formula !== undefined;
      if (cell?.formula !== undefined && !kept) draft.put(at, column, cell);
    }
  }
}
