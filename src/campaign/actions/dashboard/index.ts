/** Keeps the Dashboard in step with every action, within the action's one write. */
import type { Series } from '../../../engine/rulebook/series';
import type { Tables } from '../../../engine/tables/store';
import { rowOf, type AnyRow } from '../../../engine/tables/table';
import { worldOf, type World } from '../../../engine/world';
import { tabIdOf } from '../../../workbook/locate';
import type { Request } from '../../../workbook/requests';
import { retitle } from '../../../workbook/titles';
import type { Campaign } from '../../storage/campaign';
import type { HistoryEntry } from '../../storage/history/entry';
import { chartData, dashboard } from '../../storage/tables/dashboard';
import { houseRulesIn } from '../../storage/tables/house-rules';
import { chartsOf } from './charts';
import type { ChartSource } from './drawing';
import { HEADINGS, outlineOf, renamed, renamedBack, seriesIn, withoutTurns } from './lines';
import type { ChartOutline } from './lines';
import { paint } from './page';
import { lastPoint, plot, storePoints } from './points';

/** `undone` are the actions that `entry` takes back, newest first. */
export function updateDashboard(
  campaign: Campaign,
  entry: HistoryEntry,
  undone: readonly HistoryEntry[] = [],
): Request[] {
  const { tabs, known } = campaign;
  const { language } = entry;
  // The lines of a rulebook that is switched off are kept for its return.
  const series = seriesIn(known);
  const before = outlineOf(campaign.chartData);
  const world = worldAfter(campaign, entry);
  const { outline: after, added } =
    entry.action === 'turn' && world
      ? withTurn(campaign, before, entry, world)
      : { outline: withNames(before, series, entry, undone), added: [] };

  const reworded = [entry, ...undone].some(({ roster }) => roster === 'language');
  const afresh = reworded || entry.action === 'setup';
  const requests = [
    ...(reworded ? [dashboard, chartData].flatMap((each) => retitle(each, language, tabs)) : []),
    ...storePoints({ tabs, language, series, before, after, added, afresh }),
  ];
  if (!world) return requests;

  const latest = added[added.length - 1] ?? lastPoint(campaign, after);
  const charts = latest ? chartsOf(world, after, latest) : [];
  const source: ChartSource = {
    sheetId: tabIdOf(chartData),
    rows: [HEADINGS - 1, HEADINGS + after.points],
    columnOf: (place) => place + 1,
  };
  const reset = { sizes: afresh, places: entry.action === 'setup' };
  return [...requests, ...paint({ tabs, language, world, series, charts, source, reset })];
}

/** The first turn to be charted also plots where it began, with whatever the GM had edited. */
function withTurn(
  { position, rulebooks }: Campaign,
  before: ChartOutline,
  entry: HistoryEntry,
  world: World,
) {
  const series = seriesIn(rulebooks);
  const start = before.points ? undefined : plot(before, series, worldOf(position, rulebooks));
  const { outline, point } = plot(start?.outline ?? before, series, world, entry.log.ledger);
  return { outline, added: start ? [start.point, point] : [point] };
}

function withNames(
  before: ChartOutline,
  series: readonly Series[],
  entry: HistoryEntry,
  undone: readonly HistoryEntry[],
): ChartOutline {
  const turns = undone.filter(({ action }) => action === 'turn').length;
  return undone.reduce(
    (outline, action) => renamedBack(outline, series, action),
    renamed(withoutTurns(before, turns), series, entry),
  );
}

/** Nothing, if a cell that the rules need cannot be read: a repair or an undo may leave one. */
function worldAfter({ rulebooks }: Campaign, entry: HistoryEntry): World | undefined {
  const { action, turn, language, result } = entry;
  const tables: Record<string, Tables[string]> = { ...result };
  for (const table of rulebooks.flatMap((each) => each.tables)) {
    const rows = result[table.id] ?? [];
    const lacking = Object.entries(table.columns).filter(([name]) =>
      rows.some((row) => row[name] === undefined),
    );
    if (lacking.length === 0) continue;
    const needed = lacking.some(([, { kind }]) => kind.blank === undefined);
    if (needed && !table.output) return undefined;
    tables[table.id] = needed ? [] : rows.map((row): AnyRow => rowOf(table, row));
  }
  const set = houseRulesIn(result);
  const next = action === 'turn' ? turn + 1 : turn;
  return worldOf({ turn: next, language, tables, houseRules: set }, rulebooks);
}
