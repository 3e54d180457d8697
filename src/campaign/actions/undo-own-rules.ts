/** The GM may have changed their own rules between the actions that an undo takes back. */
import { groupBy } from '../../engine/collections';
import type { Tables } from '../../engine/tables/store';
import { sameValue, type AnyRow, type Table } from '../../engine/tables/table';
import { columnIdOf, own, tableIdOf, type ColumnRow } from '../../rulebooks/own';
import { identityOf } from '../../workbook/sheet';
import { campaignIn, inputsOf, readWorkbook, type Campaign } from '../storage/campaign';
import type { HistoryEntry } from '../storage/history/entry';
import { ownColumnsOf } from '../storage/own-rules';
import { tablesOf } from '../storage/rulebooks';
import { houseRules } from '../storage/tables/house-rules';

export const idOfListed = ({ tab, column }: ColumnRow) => `${tableIdOf(tab)} ${columnIdOf(column)}`;

/**
 * The campaign under the rules that it goes back to, with every column that these actions may have
 * written. It is read again only if that differs from today. `entries` come newest first.
 */
export function underFormerRules(campaign: Campaign, entries: readonly HistoryEntry[]): Campaign {
  const played = entries.flatMap(({ definitions }) => definitions ?? []).reverse();
  const [oldest] = played;
  if (!oldest) return campaign;
  const listed = groupBy(
    played.flatMap(({ columns }) => columns),
    idOfListed,
  );
  const definitions = {
    ...oldest,
    columns: [...listed.values()].flatMap((rows) => rows.slice(0, 1)),
  };
  if (sameValue(definitions, campaign.definitions)) return campaign;
  const { tabs, grids } = readWorkbook(campaign.platform, definitions);
  return campaignIn(campaign.platform, tabs, grids, { definitions });
}

/**
 * A column that was listed on the way goes back to how the first action to know it found it. Own
 * rules that were taken up on the way stay, like any rulebook's tabs, so their constants must too.
 */
export function withWhatJoined(
  campaign: Campaign,
  entries: readonly HistoryEntry[],
): readonly HistoryEntry[] {
  const rulebook = campaign.rulebooks.find(({ id }) => id === own.id);
  if (!rulebook) return entries;
  const ownIds = new Set<unknown>(rulebook.rules.houseRules.map(({ id }) => id));
  let later: Tables = { [houseRules.id]: inputsOf(campaign)[houseRules.id] ?? [] };
  return entries.map((entry) => {
    const tables = tablesOf(campaign).flatMap((table) => {
      const [rows, next = []] = [entry.inputs[table.id], later[table.id]];
      if (!rows) return [];
      if (table.id !== houseRules.id)
        return [[table.id, withLaterCells(table, rows, next)] as const];
      const isNew = ({ rule }: AnyRow) =>
        ownIds.has(rule) && !rows.some((row) => row.rule === rule);
      return [[table.id, entry.definitions ? rows : [...rows, ...next.filter(isNew)]] as const];
    });
    const inputs = { ...entry.inputs, ...Object.fromEntries(tables) };
    later = { ...later, ...inputs };
    return { ...entry, inputs };
  });
}

function withLaterCells(table: Table, rows: readonly AnyRow[], later: readonly AnyRow[]) {
  const joined = ownColumnsOf(table)
    .map(([name]) => name)
    .filter((name) => !rows.some((row) => name in row));
  if (joined.length === 0) return rows;
  const byKey = new Map(later.map((row) => [identityOf(table, row), row]));
  return rows.map((row) => {
    const cells = Object.entries(byKey.get(identityOf(table, row)) ?? {});
    return { ...row, ...Object.fromEntries(cells.filter(([name]) => joined.includes(name))) };
  });
}

type AsTyped = Pick<HistoryEntry, 'inputs' | 'spellings'>;

/** An action's result, less the cells whose formula is still there: a new value in one is no edit. */
export function withoutRecalculated(
  tables: readonly Table[],
  entry: HistoryEntry,
  next: AsTyped,
): Tables {
  const kept = tables.flatMap((table) => {
    const rows = entry.result[table.id];
    if (!rows || ownColumnsOf(table).length === 0) return [];
    const typedIn = ({ inputs, spellings }: AsTyped) =>
      new Map(
        inputs[table.id]?.map((row, at) => [
          identityOf(table, row),
          spellings.cells[table.id]?.[at],
        ]),
      );
    const typed = [entry, next].map(typedIn);
    const plain = rows.map((row) => {
      const cells = typed.map((each) => each.get(identityOf(table, row)));
      const isFormula = (name: string) =>
        !table.key.includes(name) && cells.every((each) => each?.[name]?.formula);
      return Object.fromEntries(Object.entries(row).filter(([name]) => !isFormula(name)));
    });
    return [[table.id, plain] as const];
  });
  return { ...entry.result, ...Object.fromEntries(kept) };
}
