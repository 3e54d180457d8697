/** Writing to the Chart data tab, which takes no knowledge of the points that it has. */
import { readingsOf, type Movement, type Series } from '../../../engine/rulebook/series';
import { say, type Language } from '../../../engine/text/language';
import type { World } from '../../../engine/world';
import type { Tab } from '../../../workbook/grid';
import { tabIdOf } from '../../../workbook/locate';
import { entered, formatNumbers, gridRange, spansOf } from '../../../workbook/requests';
import type { CellData, NumberFormat, Request } from '../../../workbook/requests';
import { tabOf, titleFor } from '../../../workbook/titles';
import type { Campaign } from '../../storage/campaign';
import { chartData, resize } from '../../storage/tables/dashboard';
import { headingOf, HEADINGS, placesOf, type ChartLine, type ChartOutline } from './lines';
import { afterTurn, inLowerCase } from './texts';

/** A tab has 18,278 columns at most, and no chart is worth a turn that Google refuses. */
const MOST_LINES = 18_000;

export const FIGURES = {
  plain: { type: 'NUMBER', pattern: '#,##0' },
  percent: { type: 'PERCENT', pattern: '0%' },
} as const satisfies Record<string, NumberFormat>;

export interface ChartPoint {
  /** The turn that had just been played. */
  readonly turn: number;
  /** In the sequence of the lines. */
  readonly figures: readonly (number | undefined)[];
}

/** The world as it stands, as one more point. Without a turn's ledger, no flow has a figure. */
export function plot(
  outline: ChartOutline,
  all: readonly Series[],
  world: World,
  ledger?: readonly Movement[],
): { outline: ChartOutline; point: ChartPoint } {
  const lines = [...outline.lines];
  const figures = new Map<number, number>();
  for (const series of all.filter(({ flow }) => ledger ?? !flow)) {
    const places = placesOf(outline, series);
    for (const [name, figure] of readingsOf(series, world, ledger)) {
      if (!places.has(name) && lines.length >= MOST_LINES) continue;
      const place =
        places.get(name) ?? lines.push({ series: series.id, name, since: outline.points }) - 1;
      figures.set(place, figure);
    }
  }
  return {
    outline: { points: outline.points + 1, lines },
    point: { turn: world.turn - 1, figures: lines.map((_, place) => figures.get(place)) },
  };
}

/** One read, of one row, which a turn is spared. */
export function lastPoint(
  { platform, chartData: top }: Campaign,
  { points }: ChartOutline,
): ChartPoint | undefined {
  if (!top || points === 0) return undefined;
  const row = HEADINGS + points - 1;
  const [grid] = platform.read([{ tab: top.tab, rows: [row, row + 1] }]);
  const [turn = 0, ...figures] = (grid?.cells[row] ?? []).map((cell) =>
    typeof cell?.value === 'number' ? cell.value : undefined,
  );
  return { turn, figures };
}

/** What a legend calls a line. */
export function labelOf(series: Series | undefined, name: string, language: Language): string {
  return series?.against ? `${name} (${say(inLowerCase(series.name), language)})` : name;
}

interface Update {
  readonly tabs: readonly Tab[];
  readonly language: Language;
  readonly series: readonly Series[];
  readonly before: ChartOutline;
  readonly after: ChartOutline;
  /** The last points of `after`. */
  readonly added: readonly ChartPoint[];
  /** The headings are written even if no line has changed. */
  readonly afresh: boolean;
}

export function storePoints(update: Update): Request[] {
  const { tabs, language, before, after, added } = update;
  const [sheetId, tab] = [tabIdOf(chartData), tabOf(chartData, tabs)];
  const [rowCount, columnCount] = [HEADINGS + after.points, 1 + after.lines.length];
  const title = titleFor(chartData, language, tabs);
  const gridProperties = { rowCount, columnCount };
  const write = (top: number, rows: readonly CellData[][]): Request => ({
    updateCells: {
      range: gridRange(sheetId, [top, top + rows.length], [0, rows[0]?.length ?? 0]),
      rows: rows.map((values) => ({ values })),
      fields: 'userEnteredValue',
    },
  });
  const cells = (values: readonly (string | number | undefined)[]) =>
    values.map((value) => entered({ value }));

  const byId = new Map(update.series.map((series) => [series.id, series]));
  const label = ({ series, name }: ChartLine) => labelOf(byId.get(series), name, language);
  const sameLines = before.lines.map(headingOf).join() === after.lines.map(headingOf).join();
  const headings =
    tab && sameLines && !update.afresh
      ? [cells([after.points])]
      : [
          cells([after.points, ...after.lines.map(headingOf)]),
          cells([afterTurn[language], ...after.lines.map(label)]),
        ];
  const rows = added.map(({ turn, figures }) =>
    cells([turn, ...after.lines.map((_, place) => figures[place])]),
  );
  return [
    tab
      ? resize(sheetId, rowCount, columnCount)
      : { addSheet: { properties: { sheetId, title, hidden: true, gridProperties } } },
    write(0, headings),
    ...(rows.length ? [write(rowCount - rows.length, rows)] : []),
    ...(rows.length ? formats(after, byId, rows.length) : []),
  ];
}

/** An axis shows its figures as their cells do. */
function formats(
  { points, lines }: ChartOutline,
  byId: ReadonlyMap<string, Series>,
  added: number,
): Request[] {
  // A new line's blank past is formatted too, as an axis may go by a column's first cell.
  const top = lines.some(({ since }) => since >= points - added) ? 0 : points - added;
  const format = (left: number, right: number, numberFormat: NumberFormat) =>
    formatNumbers(
      gridRange(tabIdOf(chartData), [HEADINGS + top, HEADINGS + points], [left + 1, right + 1]),
      numberFormat,
    );
  const percents = lines.flatMap(({ series }, place) => (byId.get(series)?.percent ? place : []));
  return [
    ...(lines.length ? [format(0, lines.length, FIGURES.plain)] : []),
    ...spansOf(percents).map(([left, right]) => format(left, right, FIGURES.percent)),
  ];
}
