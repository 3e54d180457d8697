/** Line charts that lie over a tab. */
import { GoogleError, notModelled } from '../../errors';
import { whole } from '../../file/limits';
import type { HostChart, HostSheet, Spreadsheet } from '../../file/state';
import { checkKeys, overlay, parseMask } from '../mask';
import { gridRange, inGrid, sheetById } from '../ranges';
import { checkColours } from './checks';
import type { RequestHandlers } from './handler';

type Position = gapi.client.sheets.EmbeddedObjectPosition;
type ChartData = gapi.client.sheets.ChartData;

const MODELLED = {
  spec: 'title subtitle altText titleTextFormat subtitleTextFormat hiddenDimensionStrategy basicChart',
  basicChart: 'chartType legendPosition headerCount axis domains series',
  series: 'series targetAxis colorStyle lineStyle pointStyle',
  axis: 'position title',
  domain: 'domain',
  data: 'sourceRange',
  chart: 'chartId spec position',
  position: 'overlayPosition',
};
const MOST_SERIES = 99;

export const chartRequests: RequestHandlers = {
  addChart({ chart = {} }, { file }) {
    checkFields(chart, 'chart');
    const { chartId = unusedId(file), spec = {}, position = {} } = chart;
    if (whole('chartId', chartId) >= 2 ** 31) throw new GoogleError('chartId must be an int32.');
    if (holderOf(file, chartId))
      throw new GoogleError(`A chart with id ${chartId} already exists.`);
    checkSpec(file, spec);
    const sheet = sheetUnder(file, position);
    sheet.charts = [...(sheet.charts ?? []), { chartId, spec, position }];
    return { addChart: { chart: { ...chart, chartId } } };
  },

  updateChartSpec({ chartId, spec = {} }, { file }) {
    const { sheet, chart } = chartById(file, chartId);
    checkSpec(file, spec);
    replace(sheet, chart, { ...chart, spec });
  },

  updateEmbeddedObjectPosition({ objectId, newPosition = {}, fields }, { file, shapes }) {
    const { sheet, chart } = chartById(file, objectId);
    checkFields(newPosition, 'position');
    const mask = parseMask(fields, 'OverlayPosition', shapes);
    const moved = overlay(chart.position.overlayPosition, newPosition.overlayPosition, mask);
    const position = { overlayPosition: moved ?? {} };
    if (sheetUnder(file, position) !== sheet) throw notModelled('moving a chart to another tab');
    replace(sheet, chart, { ...chart, position });
    return { updateEmbeddedObjectPosition: { position } };
  },

  deleteEmbeddedObject({ objectId }, { file }) {
    const { sheet, chart } = chartById(file, objectId);
    replace(sheet, chart);
  },
};

function checkFields(object: object, of: keyof typeof MODELLED): void {
  checkKeys(object, MODELLED[of].split(' '), of);
}

function holderOf({ sheets }: Spreadsheet, id: number): HostSheet | undefined {
  return sheets.find(({ charts }) => charts?.some(({ chartId }) => chartId === id));
}

function unusedId(file: Spreadsheet): number {
  let id = 2_000_003;
  while (holderOf(file, id)) id++;
  return id;
}

function chartById(file: Spreadsheet, id = 0) {
  const sheet = holderOf(file, id);
  const chart = sheet?.charts?.find(({ chartId }) => chartId === id);
  if (!sheet || !chart) throw new GoogleError(`No chart with id: ${id}`);
  return { sheet, chart };
}

/** The list is shared with the file that a failed batch goes back to, so it is never changed. */
function replace(sheet: HostSheet, old: HostChart, ...next: HostChart[]): void {
  sheet.charts = (sheet.charts ?? []).flatMap((chart) => (chart === old ? next : chart));
  if (sheet.charts.length === 0) delete sheet.charts;
}

function sheetUnder(file: Spreadsheet, position: Position): HostSheet {
  checkFields(position, 'position');
  const { anchorCell, ...pixels } = position.overlayPosition ?? {};
  if (!anchorCell) throw new GoogleError('A chart must have an anchor cell.');
  for (const [name, count] of Object.entries(pixels)) whole(name, count);
  const top = whole('rowIndex', anchorCell.rowIndex ?? 0);
  const left = whole('columnIndex', anchorCell.columnIndex ?? 0);
  const area = { top, left, bottom: top + 1, right: left + 1 };
  return inGrid(sheetById(file, anchorCell.sheetId), area).sheet;
}

function checkSpec(file: Spreadsheet, spec: HostChart['spec']): void {
  checkFields(spec, 'spec');
  checkColours(spec);
  if (!spec.basicChart) throw new GoogleError('A chart must be of exactly one kind.');
  checkFields(spec.basicChart, 'basicChart');
  const { chartType, headerCount, axis = [], domains = [], series = [] } = spec.basicChart;
  if (chartType !== 'LINE') throw notModelled(`a chart of type ${chartType ?? 'none'}`);
  if (headerCount !== 1) throw notModelled('a chart without exactly one row of headers');
  if (domains.length !== 1) throw new GoogleError('A chart must have exactly one domain.');
  if (series.length === 0 || series.length > MOST_SERIES) {
    throw new GoogleError(`A chart takes 1 to ${MOST_SERIES} series, not ${series.length}.`);
  }
  for (const each of axis) checkFields(each, 'axis');
  for (const each of domains) checkFields(each, 'domain');
  for (const each of series) {
    checkFields(each, 'series');
    if (each.targetAxis === 'BOTTOM_AXIS')
      throw new GoogleError('A line cannot target BOTTOM_AXIS.');
  }
  const data = [...domains.map((each) => each.domain), ...series.map((each) => each.series)];
  if (new Set(data.map((each) => heightOf(file, each))).size > 1) {
    throw new GoogleError('The domain and every series must be of one length.');
  }
}

function heightOf(file: Spreadsheet, data: ChartData = {}): number {
  checkFields(data, 'data');
  const [range, ...others] = data.sourceRange?.sources ?? [];
  if (others.length > 0) throw notModelled('a series in several ranges');
  const { top, left, bottom, right } = gridRange(file, range).area;
  if (right - left === 1) return bottom - top;
  if (bottom - top === 1) throw notModelled('a series along a row');
  throw new GoogleError('A source range must be one row or one column.');
}
