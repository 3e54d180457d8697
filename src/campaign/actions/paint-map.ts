/** The Map tab: the public's map of a game, which every action paints within its one write. */
import type { Squares } from '../../engine/maps/picture';
import { spectatorView } from '../../engine/maps/spectator';
import type { Rulebook } from '../../engine/rulebook';
import type { Tables } from '../../engine/tables/store';
import { rowOf, type AnyRow, type Table } from '../../engine/tables/table';
import { worldOf, type World } from '../../engine/world';
import { TabDraft } from '../../workbook/draft';
import { mapLayoutOf } from '../../workbook/map-layout';
import { tabIdOf } from '../../workbook/locate';
import { paint } from '../../workbook/paint';
import { colourOf, type Request } from '../../workbook/requests';
import { retitle, titleFor } from '../../workbook/titles';
import type { ShownTab } from '../protocol';
import { campaignTable, settingsIn } from '../storage/tables/campaign';
import { houseRulesIn } from '../storage/tables/house-rules';
import { mapTab } from '../storage/tables/map';
import type { WriteBatch } from '../storage/write-batch';

/** Right after the Campaign tab. */
const PLACE = 1;

/** Of the first rulebook that has one. */
function publicMap(world: World): Squares | undefined {
  return mapped(world.rulebooks)?.presentation.map?.(spectatorView(world, { sides: [] }));
}

function mapped(rulebooks: readonly Rulebook[]): Rulebook | undefined {
  return rulebooks.find(({ presentation }) => 'map' in presentation);
}

/** `afresh` paints every cell, and so takes off any format that was put on by hand. */
export function paintMap(batch: WriteBatch, result: Tables, afresh: boolean): Request[] {
  const { campaign, language } = batch;
  const rulebook = mapped(campaign.rulebooks);
  const map = rulebook && publicMap(worldAfter(batch, result));
  if (!map) return [];

  const { canvas, tabs } = campaign;
  if (canvas) {
    const known = afresh ? { ...canvas, cells: [] } : canvas;
    return [...retitle(mapTab, language, tabs), ...paint(known, map, language)];
  }
  const [sheetId, title] = [tabIdOf(mapTab), titleFor(mapTab, language, tabs)];
  const tab = { id: sheetId, title, hidden: false, rowCount: 1, columnCount: 1 };
  const properties = { sheetId, tabColorStyle: colourOf(rulebook.presentation.colour) };
  return [
    ...TabDraft.adding(tab, PLACE).requests(),
    { updateSheetProperties: { properties, fields: 'tabColorStyle' } },
    ...paint({ tab, cells: [] }, map, language),
  ];
}

/** What the tab says, for those who are shown the game rather than the spreadsheet. */
export function shownMap(world: World): ShownTab | undefined {
  const map = publicMap(world);
  if (!map) return undefined;
  const { mapCells } = mapLayoutOf(map, world.language);
  const rows = mapCells.map((row) => row.map(({ value = '' }) => value));
  return { title: mapTab.name[world.language], hidden: false, rows, percents: [] };
}

/** Undo and Repair go ahead over cells that cannot be read. Their rows are left off the map. */
function worldAfter(
  { campaign: { position, rulebooks }, language }: WriteBatch,
  result: Tables,
): World {
  const whole = rulebooks
    .flatMap(({ tables }) => tables)
    .map((table) => [table.id, wholeRows(table, result[table.id] ?? [])] as const);
  const after = {
    turn: settingsIn(result[campaignTable.id] ?? []).turn ?? position.turn,
    language,
    tables: Object.fromEntries(whole),
    houseRules: houseRulesIn(result),
  };
  return worldOf(after, rulebooks);
}

function wholeRows(table: Table, rows: readonly AnyRow[]): AnyRow[] {
  const columns = Object.entries(table.columns);
  return rows
    .filter((row) => columns.every(([name, { kind }]) => name in row || kind.blank !== undefined))
    .map((row) => rowOf(table, row));
}
