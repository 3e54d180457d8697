/** A chart of a file, with its figures looked up. */
import { lookUp, unpack } from '../host/file/cells';
import type { HostChart, Spreadsheet } from '../host/file/state';
import { toHex } from './styles';

type ChartData = gapi.client.sheets.ChartData;
type ColorStyle = gapi.client.sheets.ColorStyle;

export interface PlottedLine {
  readonly label: string;
  /** Null is a gap. */
  readonly figures: readonly (number | null)[];
  readonly colour: string;
  readonly dashed: boolean;
  readonly width: number;
  readonly dot: number;
}

export interface PlottedChart {
  readonly title: string;
  readonly subtitle: string;
  readonly subtitleColour: string;
  readonly altText: string;
  readonly axisTitle: string;
  readonly domain: readonly string[];
  readonly percent: boolean;
  readonly lines: readonly PlottedLine[];
}

const hexOf = (style: ColorStyle | undefined) => toHex(style?.rgbColor ?? {});

/** A range on a tab that has been deleted has no cells. */
function cellsOf({ sheets }: Spreadsheet, data: ChartData | undefined) {
  const [range = {}] = data?.sourceRange?.sources ?? [];
  const { sheetId = 0, startRowIndex, endRowIndex, startColumnIndex = 0 } = range;
  const rows = sheets.find(({ properties }) => properties.sheetId === sheetId)?.rows ?? [];
  return rows.slice(startRowIndex, endRowIndex).map((row) => {
    const { value, result, format } = unpack(row[startColumnIndex]);
    return { value: value ?? (typeof result === 'object' ? undefined : result), format };
  });
}

export function plotOf(file: Spreadsheet, { spec }: HostChart): PlottedChart {
  const { title = '', subtitle = '', altText = title, basicChart = {} } = spec;
  const { axis = [], domains = [], series = [] } = basicChart;
  const [, ...domain] = cellsOf(file, domains[0]?.domain);
  const [, first] = cellsOf(file, series[0]?.series);
  return {
    title,
    subtitle,
    altText,
    subtitleColour: hexOf(spec.subtitleTextFormat?.foregroundColorStyle),
    axisTitle: axis.find(({ position }) => position === 'BOTTOM_AXIS')?.title ?? '',
    domain: domain.map(({ value }) => String(value ?? '')),
    percent: lookUp(file.formats, first?.format)?.numberFormat?.type === 'PERCENT',
    lines: series.map(({ series: data, colorStyle, lineStyle = {}, pointStyle }) => {
      const [header, ...cells] = cellsOf(file, data);
      return {
        label: String(header?.value ?? ''),
        figures: cells.map(({ value }) => (typeof value === 'number' ? value : null)),
        colour: hexOf(colorStyle),
        dashed: (lineStyle.type ?? 'SOLID') !== 'SOLID',
        width: lineStyle.width ?? 2,
        dot: pointStyle?.size ?? 0,
      };
    }),
  };
}
