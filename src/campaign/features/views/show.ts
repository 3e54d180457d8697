import { sameTable, type Table } from '../../../engine/tables/table';
import { fold } from '../../../engine/text/tokens';
import { isUsed, type Grid } from '../../../workbook/grid';
import { findHeader } from '../../../workbook/header';
import { isNameOf, tabIdOf, type TabIdentity } from '../../../workbook/locate';
import { paintedCells } from '../../../workbook/paint';
import { shownMap } from '../../actions/paint-map';
import type { Platform } from '../../platform';
import type { ShownTab } from '../../protocol';
import { Refusal } from '../../refusal';
import { campaignIn, type Campaign } from '../../storage/campaign';
import { chartData, dashboard, isDashboards } from '../../storage/tables/dashboard';
import { history } from '../../storage/tables/history';
import { isMapTab, mapTab } from '../../storage/tables/map';
import { noSuchTab } from '../../texts';
import { asShownTab } from './display';
import { soundWorld, viewAs } from './present';

/** Tabs as they stand, whatever is wrong in them. History and the dashboard must be asked for. */
export function show(platform: Platform, wanted?: string): ShownTab[] {
  const tabs = platform.tabs();
  const hasName = (table: TabIdentity) => wanted !== undefined && isNameOf(table, wanted);
  const isAskedFor = (title: string) => fold(title) === fold(wanted ?? '');
  const [picture] = [dashboard, chartData, mapTab].filter(hasName).map(tabIdOf);
  const grids = platform.read(
    tabs
      .filter((tab) => !isDashboards(tab) || tab.id === picture || isAskedFor(tab.title))
      .map((tab) =>
        tab.id === tabIdOf(history) && !hasName(history) && !isAskedFor(tab.title)
          ? { tab, rows: [0, 1] }
          : { tab },
      ),
  );
  const campaign = campaignIn(platform, tabs, grids);
  const tableOf = new Map([...campaign.grids].map(([table, grid]) => [grid, table]));
  const shown = (grid: Grid) =>
    shownTab(isMapTab(grid.tab) ? { ...grid, cells: paintedCells(grid) } : grid, tableOf.get(grid));
  const listed = grids.filter((grid) => !sameTable(tableOf.get(grid), history));
  if (wanted === undefined) return listed.map(shown);

  const table = campaign.schema.find(hasName);
  const grid =
    grids.find(({ tab }) => isAskedFor(tab.title)) ??
    grids.find(({ tab }) => tab.id === picture) ??
    (table && campaign.grids.get(table));
  if (grid) return [shown(grid)];
  const titles = listed.map(({ tab }) => tab.title).join(', ');
  throw new Refusal(noSuchTab({ tab: wanted, tabs: titles }), [], 'request');
}

/** Only what a player, a side or the public may see. Any other tab does not exist for them. */
export function showAs(campaign: Campaign, name: string, wanted?: string): ShownTab[] {
  const { language, grids } = campaign;
  const seen = viewAs(campaign, name);
  const isWanted = (table: Table) =>
    wanted === undefined ||
    isNameOf(table, wanted) ||
    fold(grids.get(table)?.tab.title ?? '') === fold(wanted);
  const map = (wanted === undefined || isNameOf(mapTab, wanted)) && shownMap(soundWorld(campaign));
  const found = [
    ...seen.filter(({ table }) => isWanted(table)).map((display) => asShownTab(display, language)),
    ...(map ? [map] : []),
  ];
  if (found.length > 0) return found;
  const titles = seen.map(({ table }) => table.name[language]).join(', ');
  throw new Refusal(noSuchTab({ tab: wanted ?? '', tabs: titles }), [], 'request');
}

function shownTab({ tab, cells }: Grid, table: Table | undefined): ShownTab {
  const header = table && findHeader(table, cells);
  const [top, strays] = [header?.upper ?? header?.row ?? 0, header?.strays ?? []];
  const inOrder = [...[top, ...strays].map((at) => cells[at] ?? []), ...cells.slice(top + 1)];
  const used = inOrder.filter((row) => row.some(isUsed));
  const width = used.reduce(
    (most, row) =>
      Math.max(most, row.map((cell) => cell?.value !== undefined).lastIndexOf(true) + 1),
    0,
  );
  return {
    title: tab.title,
    hidden: tab.hidden,
    rows: used.map((row) => Array.from({ length: width }, (_, column) => row[column]?.value ?? '')),
    percents: used.flatMap((ofRow, row) =>
      ofRow.flatMap((cell, column) =>
        cell?.format === 'percent' && typeof cell.value === 'number'
          ? [[row, column] as const]
          : [],
      ),
    ),
  };
}
