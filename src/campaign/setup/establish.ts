import { players } from '../../engine/desk/players';
import { tableDice } from '../../engine/desk/table-dice';
import { orders } from '../../engine/desk/orders';
import type { Filled } from '../../engine/rulebook';
import { revised, type Tables } from '../../engine/tables/store';
import { rowOf, type AnyRow, type RowOf, type Table } from '../../engine/tables/table';
import type { Text } from '../../engine/text/language';
import { fold } from '../../engine/text/tokens';
import { identityOf } from '../../workbook/sheet';
import { inputsOf, type Campaign } from '../campaign';
import type { Edition } from '../edition';
import { Archive } from '../history/archive';
import { campaignTable, FORMAT_VERSION, settingsIn, withSettings } from '../tables/campaign';
import { history } from '../tables/history';
import { houseRuleRow, houseRules, houseRulesOf } from '../tables/house-rules';
import { tablesOf, tabsOf } from '../tables/index';
import * as texts from './texts';

/** Blank rows to type into, below the last one in use. */
const SPARE_ROWS = 5;
const SPARE_ORDERS = 30;

/** What a new game adds. */
export interface Additions {
  readonly name?: string | undefined;
  /** A table that already has rows keeps those instead. */
  readonly tables: readonly Filled[];
  readonly players: readonly { readonly player: string; readonly side: string }[];
  readonly orders: readonly RowOf<typeof orders>[];
}

export const NO_ADDITIONS: Additions = { tables: [], players: [], orders: [] };

/**
 * Gives a campaign every tab, column and setting that it should have, and lays them out. No row
 * that exists is taken away, and what was deleted comes back as History last saw it.
 */
export function establish(
  edition: Edition,
  additions: Additions,
): { result: Tables; mended: Text[] } {
  const { campaign, language } = edition;
  const { rulebooks, sheets } = campaign;
  const found = inputsOf(campaign);
  const remembered = lastResult(campaign);
  const mended: Text[] = [];

  const rowsOf = (table: Table): readonly AnyRow[] => {
    const [rows, before] = [found[table.id], remembered[table.id]];
    const fresh = additions.tables.find((each) => each.table === table)?.rows;
    if (!rows) {
      if (before) mended.push(texts.tabRestored({ tab: table.name }));
      return before ?? fresh ?? table.printed?.(language) ?? [];
    }
    const lost = Object.entries(table.columns).filter(
      ([name]) => !sheets.get(table)?.header.columns.has(name),
    );
    for (const [, { header: column }] of before ? lost : []) {
      mended.push(texts.columnRestored({ tab: table.name, column }));
    }
    const kept = withColumnsBack(
      table,
      rows,
      before ?? [],
      lost.map(([name]) => name),
    );
    return kept.length ? kept : (fresh ?? []);
  };
  const completed = (table: Table, rows: readonly AnyRow[]): readonly AnyRow[] => {
    if (table === campaignTable) return withEverySetting(edition, rows, remembered, additions);
    if (table === houseRules) return withEveryHouseRule(edition, rows);
    if (table === players) return additions.players.reduce(withPlayer, rows);
    return table === orders ? [...rows, ...additions.orders] : rows;
  };

  for (const table of tabsOf(rulebooks)) edition.layOut(table);
  const result = tablesOf(rulebooks).map((table) => {
    const rows = completed(table, rowsOf(table));
    edition.rewrite(table, rows);
    const { draft, top } = edition.page(table);
    const fixed = table.output ?? (table === campaignTable || table === houseRules);
    if (!fixed) draft.growTo(top + rows.length + (table === orders ? SPARE_ORDERS : SPARE_ROWS));
    return [table.id, rows] as const;
  });
  edition.page(tableDice).draft.setHidden(rulebooks.every(({ dice }) => dice === 'none'));
  return { result: Object.fromEntries(result), mended };
}

function lastResult({ platform, grids, head }: Campaign): Tables {
  if (head.revision === 0) return {};
  return new Archive(platform, grids.get(history)?.tab).entries([head.revision])[0]?.result ?? {};
}

function withColumnsBack(
  table: Table,
  rows: readonly AnyRow[],
  before: readonly AnyRow[],
  columns: readonly string[],
): readonly AnyRow[] {
  if (columns.length === 0) return rows;
  const earlier = new Map(before.map((row) => [identityOf(table, row), row]));
  return rows.map((row) => {
    const cells = Object.entries(earlier.get(identityOf(table, row)) ?? {});
    return revised(row, Object.fromEntries(cells.filter(([name]) => columns.includes(name))));
  });
}

/** A setting whose cell cannot be read is left for the GM to put right. */
function withEverySetting(
  { campaign, language }: Edition,
  rows: readonly AnyRow[],
  remembered: Tables,
  { name = '' }: Additions,
): AnyRow[] {
  const rulebooks = campaign.rulebooks.map(({ id }) => id);
  const all = {
    ...{ name, turn: 1, rulebooks, language, deadline: null, format: FORMAT_VERSION },
    ...settingsIn(remembered[campaignTable.id] ?? []),
  };
  const missing = Object.entries(all).filter(
    ([key]) => !rows.some(({ setting }) => setting === key),
  );
  const complete = withSettings(rows, Object.fromEntries(missing));
  return settingsIn(complete).rulebooks ? withSettings(complete, { rulebooks }) : complete;
}

function withEveryHouseRule({ campaign, language }: Edition, rows: readonly AnyRow[]): AnyRow[] {
  const declared = new Map(
    houseRulesOf(campaign.rulebooks).map((rule) => [rule.id as unknown, rule]),
  );
  const present = rows.map((row) => {
    const rule = declared.get(row.rule);
    declared.delete(row.rule);
    if (!rule) return row;
    const { default: printed, meaning, source } = houseRuleRow(rule, language);
    return revised(row, { default: printed, meaning, source });
  });
  return [...present, ...[...declared.values()].map((rule) => houseRuleRow(rule, language))];
}

function withPlayer(rows: readonly AnyRow[], { player, side }: Additions['players'][number]) {
  const known = rows as readonly Partial<RowOf<typeof players>>[];
  const theirs = known.find((row) => fold(row.player ?? '') === fold(player));
  if (!theirs) return [...rows, rowOf(players, { player, sides: [side] })];
  const { sides } = theirs;
  return rows.map((row) =>
    row === theirs && sides ? revised(row, { sides: [...sides, side] }) : row,
  );
}
