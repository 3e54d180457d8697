/** The public charts, for the board. They have their figures below them, and no others are read. */
import { range } from '../../../engine/collections';
import { say } from '../../../engine/text/language';
import { entered, formatNumbers, gridRange, shapeLines, spansOf } from '../../../workbook/requests';
import type { Request, Span } from '../../../workbook/requests';
import { chartsOf } from '../../actions/dashboard/charts';
import { hungAt, ROW_HEIGHT, ROWS_PER_CHART, specOf } from '../../actions/dashboard/drawing';
import { HEADINGS, outlineOf } from '../../actions/dashboard/lines';
import { FIGURES, labelOf, lastPoint } from '../../actions/dashboard/points';
import * as texts from '../../actions/dashboard/texts';
import { COLOUR } from '../../storage/tables/dashboard';
import type { TabMaker } from './scene';

/** Publishing then costs the same however old the game is. */
const MOST_POINTS = 100;
/** Of the usual width, as many as a chart covers. */
const FEWEST_COLUMNS = 8;

export const chartsPart: TabMaker = ({ campaign, world, language }) => {
  const outline = outlineOf(campaign.chartData);
  const latest = lastPoint(campaign, outline);
  const charts = latest ? chartsOf(world, outline, latest).filter(({ isPublic }) => isPublic) : [];
  const tab = campaign.chartData?.tab;
  if (!tab || charts.length === 0) return [];

  const strokes = charts.flatMap((chart) => chart.strokes);
  const sources = [0, ...strokes.map(({ place }) => place + 1)];
  const end = HEADINGS + outline.points;
  const rows: Span = [Math.max(HEADINGS, end - MOST_POINTS), end];
  const spans = spansOf([...sources].sort((a, b) => a - b));
  const [grid] = campaign.platform.read(spans.map((columns) => ({ tab, rows, columns })));
  const table = [
    [
      texts.afterTurn[language],
      ...strokes.map((each) => labelOf(each.series, each.name, language)),
    ],
    ...range(rows[0], end - 1).map((row) =>
      sources.map((column) => grid?.cells[row]?.[column]?.value),
    ),
  ];

  const captions = [
    '',
    ...charts.flatMap(({ title, strokes: own }) =>
      own.map((_, at) => (at === 0 ? say(title, language) : '')),
    ),
  ];

  const top = charts.length * ROWS_PER_CHART + 2;
  const body: Span = [top, top + table.length];
  const columnOf = (place: number) => sources.indexOf(place + 1);
  const draw = (sheetId: number): Request[] => [
    shapeLines(sheetId, 'ROWS', [0, top], { pixelSize: ROW_HEIGHT }),
    {
      updateCells: {
        start: { sheetId, rowIndex: top - 1, columnIndex: 0 },
        rows: [captions, ...table].map((row) => ({
          values: row.map((value) => entered({ value })),
        })),
        fields: 'userEnteredValue',
      },
    },
    {
      repeatCell: {
        range: gridRange(sheetId, [top, top + 1], [0, sources.length]),
        cell: { userEnteredFormat: { textFormat: { bold: true }, horizontalAlignment: 'RIGHT' } },
        fields: 'userEnteredFormat',
      },
    },
    ...charts.flatMap((chart, slot) => {
      const left = columnOf(chart.strokes[0]?.place ?? 0);
      const figures = gridRange(sheetId, body, [left, left + chart.strokes.length]);
      const spec = specOf(chart, { sheetId, rows: body, columnOf }, language);
      return [
        formatNumbers(figures, FIGURES[chart.series.percent ? 'percent' : 'plain']),
        { addChart: { chart: { spec, position: hungAt(sheetId, slot) } } },
      ];
    }),
  ];
  const columnCount = Math.max(FEWEST_COLUMNS, sources.length);
  return [
    {
      key: 'charts',
      title: texts.charts[language],
      colour: COLOUR,
      draw,
      grid: { rowCount: body[1], columnCount, hideGridlines: true },
    },
  ];
};
