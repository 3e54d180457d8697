/** The Dashboard tab: the charts down its first column, and the standings beside them. */
import type { Series } from '../../../engine/rulebook/series';
import { say, type Language } from '../../../engine/text/language';
import { LOCALES } from '../../../engine/text/locales';
import type { World } from '../../../engine/world';
import type { Tab } from '../../../workbook/grid';
import { tabIdOf } from '../../../workbook/locate';
import { colourOf, gridRange, shapeLines } from '../../../workbook/requests';
import type { CellData, Request, Span } from '../../../workbook/requests';
import { tabOf, titleFor } from '../../../workbook/titles';
import { COLOUR, dashboard, resize } from '../../storage/tables/dashboard';
import { charted, type Chart } from './charts';
import { CHART_COLUMN_WIDTH, hungAt, ROW_HEIGHT, ROWS_PER_CHART } from './drawing';
import { specOf, type ChartSource } from './drawing';
import { seriesIn } from './lines';
import { cell, FAINT, rankingsIn, standingsOf } from './standings';
import { noChartsYet } from './texts';

const NAME_WIDTH = 150;
const FIGURE_WIDTH = 85;

export interface DashboardContents {
  readonly tabs: readonly Tab[];
  readonly language: Language;
  readonly world: World;
  /** With those of the rulebooks that are switched off. */
  readonly series: readonly Series[];
  readonly charts: readonly Chart[];
  readonly source: ChartSource;
  /** The sizes of rows and columns, and the places of charts, otherwise stay as the GM left them. */
  readonly reset: { readonly sizes: boolean; readonly places: boolean };
}

/** Made as a tab's id is, so that a chart is found wherever it has been moved. */
const chartIdOf = ({ id }: Series): number => tabIdOf({ id: `chart.${id}` });

export function paint(picture: DashboardContents): Request[] {
  const { tabs, language, world, charts } = picture;
  const [sheetId, tab] = [tabIdOf(dashboard), tabOf(dashboard, tabs)];
  const standings = standingsOf(world, language);
  const slots = charted(seriesIn(world.rulebooks));
  const widths = widthsFor(picture.series, language);
  const rowCount = Math.max(tab?.rowCount ?? 0, standings.length, slots.length * ROWS_PER_CHART);
  const columnCount = Math.max(tab?.columnCount ?? 0, widths.length + 1);
  const grown = rowCount !== tab?.rowCount || columnCount !== tab.columnCount;

  const size = (dimension: 'ROWS' | 'COLUMNS', span: Span, pixelSize: number) =>
    shapeLines(sheetId, dimension, span, { pixelSize });
  // What the rows leave out of the range is cleared.
  const write = (down: Span, across: Span, rows: readonly CellData[][]): Request => ({
    updateCells: {
      range: gridRange(sheetId, down, across),
      rows: rows.map((values) => ({ values })),
      fields: 'userEnteredValue,userEnteredFormat',
    },
  });
  const properties = {
    sheetId,
    index: 1,
    title: titleFor(dashboard, language, tabs),
    tabColorStyle: colourOf(COLOUR),
    gridProperties: { rowCount, columnCount, hideGridlines: true },
  };
  const sizes = [
    size('ROWS', [0, rowCount], ROW_HEIGHT),
    ...widths.map((width, at) => size('COLUMNS', [at, at + 1], width)),
  ];
  return [
    ...(tab ? [] : [{ addSheet: { properties } }]),
    ...(tab && grown ? [resize(sheetId, rowCount, columnCount)] : []),
    ...(grown || picture.reset.sizes ? sizes : []),
    write([0, 1], [0, 1], charts.length ? [] : [[cell(noChartsYet[language], FAINT)]]),
    write([0, rowCount], [1, widths.length], standings),
    ...hang(picture, slots),
  ];
}

/** As many columns as any rulebook needs, so that one which is switched off leaves nothing behind. */
function widthsFor(series: readonly Series[], language: Language): number[] {
  const figures: number[] = [];
  for (const columns of rankingsIn(series).values()) {
    columns.forEach(({ name }, at) => {
      const needed = say(name, language).length * LOCALES[language].letterWidth + 12;
      figures[at] = Math.max(figures[at] ?? FIGURE_WIDTH, needed);
    });
  }
  return [CHART_COLUMN_WIDTH, NAME_WIDTH, ...figures];
}

function hang(
  { tabs, series, charts, source, language, reset }: DashboardContents,
  slots: readonly Series[],
) {
  const sheetId = tabIdOf(dashboard);
  const holderOf = (chartId: number) => tabs.find((tab) => tab.charts?.includes(chartId));
  const stale = charted(series)
    .filter(({ id }) => !charts.some((chart) => chart.series.id === id))
    .map(chartIdOf)
    .filter(holderOf);
  const drawn = charts.flatMap((chart): Request[] => {
    const [chartId, spec] = [chartIdOf(chart.series), specOf(chart, source, language)];
    const slot = slots.findIndex(({ id }) => id === chart.series.id);
    const [position, holder] = [hungAt(sheetId, slot), holderOf(chartId)];
    if (!holder) return [{ addChart: { chart: { chartId, spec, position } } }];
    const move = { objectId: chartId, newPosition: position, fields: '*' };
    return [
      { updateChartSpec: { chartId, spec } },
      ...(reset.places && holder.id === sheetId ? [{ updateEmbeddedObjectPosition: move }] : []),
    ];
  });
  return [...stale.map((objectId): Request => ({ deleteEmbeddedObject: { objectId } })), ...drawn];
}
