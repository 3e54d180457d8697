import { orders } from '../../../engine/common/orders';
import { players } from '../../../engine/common/players';
import { tableDice } from '../../../engine/common/table-dice';
import type { Filled } from '../../../engine/rulebook/setup';
import { knownAs } from '../../../engine/tables/names';
import { revised, type Tables } from '../../../engine/tables/store';
import {
  keyOf,
  rowOf,
  withDefaults,
  type AnyRow,
  type RowOf,
  type Table,
  type Value,
} from '../../../engine/tables/table';
import { TableMap } from '../../../engine/tables/table-map';
import type { Text } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';
import { restored, withGapsFilled } from '../../actions/recover';
import { lastResult } from '../../storage/campaign';
import { ownColumnsOf } from '../../storage/own-rules';
import { tablesOf } from '../../storage/rulebooks';
import {
  campaignTable,
  FORMAT_VERSION,
  settingsIn,
  withSettings,
} from '../../storage/tables/campaign';
import { DAY } from '../../storage/tables/clock-settings';
import { history } from '../../storage/tables/history';
import {
  houseRuleRow,
  houseRules,
  houseRulesOf,
  isConstantName,
} from '../../storage/tables/house-rules';
import type { WriteBatch } from '../../storage/write-batch';
import { onlyNames } from './texts';

const SPARE_ROWS = 5;
const SPARE_ORDERS = 30;

/** What a new game adds. */
export interface Additions {
  readonly name?: string | undefined;
  /** A table that already has rows keeps those instead. */
  readonly tables: readonly Filled[];
  readonly players: readonly {
    readonly player: string;
    readonly side: string;
    readonly autopilot?: boolean;
  }[];
  /** For tabs that hold nothing but names: the rows whose other cells they take, name by name. */
  readonly bare?: readonly Filled[];
  readonly orders: readonly RowOf<typeof orders>[];
  /** Values in place of the defaults, by id. */
  readonly houseRules?: Readonly<Record<string, Value>>;
}

export const NO_ADDITIONS: Additions = { tables: [], players: [], orders: [] };

/**
 * Gives a campaign every tab, column and setting that it should have, and lays them out. No row
 * that exists is taken away, and what was deleted comes back as History last saw it.
 * `withOutputs` may work out output tabs from the rest.
 */
export function establish(
  batch: WriteBatch,
  additions: Additions,
  withOutputs = (tables: Tables) => tables,
): { result: Tables; mended: Text[] } {
  const { campaign, language } = batch;
  const { platform, grids, head, rulebooks, sheets } = campaign;
  const remembered = lastResult(platform, grids.get(history), head);
  const result: Record<string, readonly AnyRow[]> = {};
  const mended: Text[] = [];
  const typed = new TableMap<readonly AnyRow[]>();

  for (const table of campaign.schema) batch.layOut(table);
  for (const table of tablesOf(campaign)) {
    const before = remembered[table.id];
    const found = restored(table, sheets.get(table), before);
    const fresh = additions.tables.find((each) => each.table.id === table.id)?.rows;
    const models = additions.bare?.find((each) => each.table.id === table.id)?.rows ?? [];
    if (models.length && found.rows?.length) mended.push(onlyNames({ tab: table.name }));
    const start = found.rows?.length
      ? modelledOn(models, table, found.rows)
      : (fresh ?? found.rows ?? table.printed?.(language) ?? []).map((row) =>
          withDefaults(table, row),
        );
    const rows = completed(batch, table, start, before ?? [], additions);
    typed.set(table, rows);
    result[table.id] = withGapsFilled(table, rows, before);
    mended.push(...found.mended);
  }
  const whole = withOutputs(result);
  for (const [table, asTyped] of typed) {
    const rows = whole[table.id] === result[table.id] ? asTyped : (whole[table.id] ?? []);
    batch.rewrite(table, rows);
    for (const [name] of ownColumnsOf(table))
      if (batch.page(table).added.includes(name)) batch.addColumn(table, name, rows);
    const { draft, top } = batch.page(table);
    if (!table.gmLayout) draft.growTo(top + rows.length + spareRows(table));
  }
  batch.page(tableDice).draft.setHidden(rulebooks.every(({ rules }) => rules.dice === 'none'));
  return { result: whole, mended };
}

/** Starter content is known by its name in any language. */
function modelledOn(models: readonly AnyRow[], table: Table, rows: readonly AnyRow[]) {
  const [key = ''] = table.key;
  const nameOf = (row: AnyRow) => {
    const typed = keyOf(table, row).join();
    return fold(knownAs(table, typed)?.en ?? typed);
  };
  if (models.length === 0) return rows;
  return rows.map((row) => {
    const model = models.find((each) => nameOf(each) === nameOf(row));
    return model ? revised(row, { ...model, [key]: row[key] ?? '' }) : row;
  });
}

/** Blank rows to type into, below the last one in use. */
function spareRows(table: Table): number {
  if (table.output === true || table.id === campaignTable.id || table.id === houseRules.id)
    return 0;
  return table.id === orders.id ? SPARE_ORDERS : SPARE_ROWS;
}

/** The common tabs gain the rows that they lack. */
function completed(
  batch: WriteBatch,
  table: Table,
  rows: readonly AnyRow[],
  before: readonly AnyRow[],
  additions: Additions,
): readonly AnyRow[] {
  if (table.id === campaignTable.id) return withEverySetting(batch, rows, before, additions);
  if (table.id === houseRules.id) {
    return withEveryHouseRule(batch, rows).map((row) => {
      const value = additions.houseRules?.[keyOf(table, row).join()];
      return value === undefined ? row : revised(row, { value });
    });
  }
  if (table.id === players.id) return additions.players.reduce(withPlayer, rows);
  return table.id === orders.id ? [...rows, ...additions.orders] : rows;
}

/** A setting whose cell cannot be read is left for the GM to put right. */
function withEverySetting(
  { campaign, language }: WriteBatch,
  rows: readonly AnyRow[],
  before: readonly AnyRow[],
  { name = '' }: Additions,
): AnyRow[] {
  const rulebooks = campaign.rulebooks.map(({ id }) => id);
  const days = campaign.rulebooks.find(({ setup }) => setup.daysPerTurn)?.setup.daysPerTurn;
  const all = {
    name,
    turn: 1,
    rulebooks,
    language,
    deadline: null,
    ...(days && campaign.head.revision === 0 && { turnLength: days * DAY }),
    format: FORMAT_VERSION,
    ...settingsIn(before),
  };
  const missing = Object.entries(all).filter(
    ([key]) => !rows.some(({ setting }) => setting === key),
  );
  const complete = withSettings(rows, Object.fromEntries(missing));
  return settingsIn(complete).rulebooks ? withSettings(complete, { rulebooks }) : complete;
}

function withEveryHouseRule({ campaign, language }: WriteBatch, rows: readonly AnyRow[]): AnyRow[] {
  const declared = new Map(
    houseRulesOf(campaign.rulebooks).map((rule) => [rule.id as unknown, rule]),
  );
  const present = rows.map((row) => {
    const rule = declared.get(row.rule);
    declared.delete(row.rule);
    // What stands beside a constant is the GM's own.
    if (!rule || isConstantName(rule.id)) return row;
    const { default: printed, meaning, source } = houseRuleRow(rule, language);
    return revised(row, { default: printed, meaning, source });
  });
  return [...present, ...[...declared.values()].map((rule) => houseRuleRow(rule, language))];
}

function withPlayer(rows: readonly AnyRow[], seat: Additions['players'][number]) {
  const { player, side, autopilot = false } = seat;
  const known = rows as readonly Partial<RowOf<typeof players>>[];
  const theirs = known.find((row) => fold(row.player ?? '') === fold(player));
  if (!theirs) return [...rows, rowOf(players, { player, sides: [side], autopilot })];
  const { sides } = theirs;
  return rows.map((row) =>
    row === theirs && sides ? revised(row, { sides: [...sides, side] }) : row,
  );
}
