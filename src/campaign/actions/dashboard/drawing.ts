/** Charts, as the Sheets API wants them. */
import { say, type Language } from '../../../engine/text/language';
import { colourOf, gridRange, type Span } from '../../../workbook/requests';
import type { Chart } from './charts';
import { afterTurn } from './texts';

const SIZE = { widthPixels: 700, heightPixels: 370 };
const MARGIN = 8;
export const CHART_COLUMN_WIDTH = SIZE.widthPixels + 3 * MARGIN;
export const ROW_HEIGHT = 24;
export const ROWS_PER_CHART = 16;

/** With more points than this, their dots would hide the line. */
const MOST_DOTS = 12;

/** Where a chart's figures are: a row of labels and then the points, with turns in the first column. */
export interface ChartSource {
  readonly sheetId: number;
  readonly rows: Span;
  columnOf(place: number): number;
}

/** Charts hang one below the other, from the top left of their tab. */
export function hungAt(sheetId: number, slot: number): gapi.client.sheets.EmbeddedObjectPosition {
  const anchorCell = { sheetId, rowIndex: slot * ROWS_PER_CHART, columnIndex: 0 };
  return { overlayPosition: { anchorCell, offsetXPixels: MARGIN, offsetYPixels: MARGIN, ...SIZE } };
}

export function specOf(
  chart: Chart,
  source: ChartSource,
  language: Language,
): gapi.client.sheets.ChartSpec {
  const { sheetId, rows } = source;
  const column = (at: number) => ({
    sourceRange: { sources: [gridRange(sheetId, rows, [at, at + 1])] },
  });
  const dotted = rows[1] - rows[0] - 1 <= MOST_DOTS;
  const [title, subtitle] = [say(chart.title, language), say(chart.subtitle, language)];
  return {
    title,
    subtitle,
    altText: `${title}. ${subtitle}`,
    titleTextFormat: { fontSize: 16, bold: true, foregroundColorStyle: colourOf('#202124') },
    subtitleTextFormat: {
      fontSize: 12,
      foregroundColorStyle: colourOf(chart.isPublic ? '#5f6368' : '#b3261e'),
    },
    hiddenDimensionStrategy: 'SHOW_ALL',
    basicChart: {
      chartType: 'LINE',
      legendPosition: 'RIGHT_LEGEND',
      headerCount: 1,
      axis: [{ position: 'BOTTOM_AXIS', title: afterTurn[language] }],
      domains: [{ domain: column(0) }],
      series: chart.strokes.map(({ place, colour, series }) => ({
        series: column(source.columnOf(place)),
        targetAxis: 'LEFT_AXIS',
        colorStyle: colourOf(colour),
        lineStyle: { width: 2, type: series.against ? 'MEDIUM_DASHED' : 'SOLID' },
        ...(dotted && { pointStyle: { shape: 'CIRCLE', size: 5 } }),
      })),
    },
  };
}
