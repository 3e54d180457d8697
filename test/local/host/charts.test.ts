import { script } from './script';

const data = (range = {}) => ({
  sourceRange: {
    sources: [{ sheetId: 0, endRowIndex: 5, startColumnIndex: 0, endColumnIndex: 1, ...range }],
  },
});
const spec = (basic = {}) => ({
  basicChart: {
    chartType: 'LINE',
    headerCount: 1,
    domains: [{ domain: data() }],
    series: [{ series: data() }],
    ...basic,
  },
});
const at = (rowIndex) => ({ overlayPosition: { anchorCell: { sheetId: 0, rowIndex } } });
const add = (chart = {}) => ({
  addChart: { chart: { chartId: 8, spec: spec(), position: at(0), ...chart } },
});
const adding = (range) => add({ spec: spec({ series: [{ series: data(range) }] }) });

function withChart() {
  const host = script();
  host.write(add({ chartId: 7 }));
  return host;
}

test('a chart is listed, respecified, moved and deleted', () => {
  const host = withChart();
  const ids = () => host.read({ fields: 'sheets(properties.title,charts.chartId)' }).sheets[0];
  expect(ids().charts).toEqual([{ chartId: 7 }]);
  host.write(
    { updateChartSpec: { chartId: 7, spec: { ...spec(), title: 'Grain' } } },
    { updateEmbeddedObjectPosition: { objectId: 7, newPosition: at(3), fields: 'anchorCell' } },
  );
  expect(host.saved().file.sheets[0].charts).toMatchObject([
    { spec: { title: 'Grain' }, position: at(3) },
  ]);
  host.write({ deleteEmbeddedObject: { objectId: 7 } });
  expect(ids().charts).toBeUndefined();
});

test.each([
  ['a key that the schema lacks', add({ title: 'A' }), 'additionalProperty'],
  ['an id that is taken', add({ chartId: 7 }), 'already exists'],
  ['an anchor past the grid', add({ position: at(1000) }), 'exceeds grid limits'],
  ['a source past the grid', adding({ endRowIndex: 1001 }), 'exceeds grid limits'],
  ['a source on no tab', adding({ sheetId: 3 }), 'No grid with id: 3'],
  ['a source of two columns', adding({ endColumnIndex: 2 }), 'one row or one column'],
  ['a series shorter than its domain', adding({ endRowIndex: 4 }), 'of one length'],
  ['no series', add({ spec: spec({ series: [] }) }), '1 to 99 series'],
  ['a change to no chart', { updateChartSpec: { chartId: 9, spec: spec() } }, 'No chart with id'],
  ['a kind that is not modelled', add({ spec: spec({ chartType: 'BAR' }) }), 'type BAR'],
])('a batch with %s fails, and changes no chart', (_, request, message) => {
  const host = withChart();
  const before = structuredClone(host.file.sheets[0].charts);
  const retitle = { updateChartSpec: { chartId: 7, spec: { ...spec(), title: 'Lost' } } };
  expect(() => host.write(retitle, request)).toThrow(message);
  expect(JSON.stringify(host.file.sheets[0].charts)).toBe(JSON.stringify(before));
});
