/** What a batch does as a whole, and to a tab's rows, charts and protection. */
import { range } from '../../../engine/collections';
import { dimensionRange, formatNumbers, PERCENT, type Request } from '../../../workbook/requests';
import { hungAt } from '../../actions/dashboard/drawing';
import { lackOfRoom } from '../../actions/room';
import { protection, protectionId } from '../share/rewrite-tabs';
import type { Probe } from './probe';
import { COLUMNS, rowsOf, type Scratch } from './scratch';

const FAR_BELOW = 1_000_000;
/** About 2 MB of JSON, which is what Google advises at most. */
const LARGE_ROWS = 2300;
/** Each is inserted by a request of its own and deleted by another, as in a turn of a large game. */
const MOVED_ROWS = 1000;
const SLOWEST_MS = 60_000;
/** Google may work on a batch for three minutes, and there must be time left to tidy up. */
const LAST_LARGE_START_MS = 150_000;

/** It makes the tab, so it comes first. */
export const chosenId = (): Probe => ({
  id: 'chosen-id-in-same-batch',
  expected: { values: ['new'] },
  look(scratch) {
    scratch.write(scratch.adding(), scratch.put([[{ value: 'new' }]]));
    return { values: scratch.values() };
  },
});

/** The row just past the grid, counted from the band's top. */
const endOf = (scratch: Scratch) => (scratch.listed()?.rowCount ?? 0) - scratch.top;

const allowsLargeWrite = ({ others, platform }: Scratch) =>
  lackOfRoom(others).length === 0 && platform.elapsed() < LAST_LARGE_START_MS;

function timedWrite({ platform }: Scratch, requests: readonly Request[]) {
  const began = platform.elapsed();
  platform.write(requests);
  const ms = platform.elapsed() - began;
  return { withinAMinute: ms < SLOWEST_MS, ms };
}

export const structureProbes = (): Probe[] => [
  {
    id: 'batch-is-all-or-nothing',
    expected: { refused: true, values: [] },
    look(scratch) {
      const cells = [[{ value: 'half' }]];
      const refused = scratch.refuses(scratch.put(cells), scratch.put(cells, FAR_BELOW));
      return { refused, values: scratch.values() };
    },
  },
  {
    id: 'inserted-rows-inherit',
    expected: { values: [0.1, 0.2, 'below'], format: 'percent' },
    look(scratch) {
      const { id, top } = scratch;
      const second = dimensionRange(id, 'ROWS', [top + 1, top + 2]);
      scratch.write(
        formatNumbers(scratch.area(0), PERCENT),
        scratch.put([[{ value: 0.1 }], [{ value: 'below' }]]),
        { insertDimension: { range: second, inheritFromBefore: true } },
        scratch.put([[{ value: 0.2 }]], 1),
      );
      const column = scratch.read(0, 3).map(([cell]) => cell);
      return { values: column.map((cell) => cell?.value), format: column[1]?.format };
    },
  },
  {
    id: 'charts',
    expected: { listed: true, deleted: true },
    look(scratch) {
      const chartId = scratch.id;
      const column = (at: number) => ({ sourceRange: { sources: [scratch.area(at, 3)] } });
      const spec: gapi.client.sheets.ChartSpec = {
        hiddenDimensionStrategy: 'SHOW_ALL',
        basicChart: {
          chartType: 'LINE',
          headerCount: 1,
          domains: [{ domain: column(0) }],
          series: [{ series: column(1), targetAxis: 'LEFT_AXIS' }],
        },
      };
      scratch.write(
        scratch.put(range(0, 2).map((value) => [{ value }, { value }])),
        { addChart: { chart: { chartId, spec, position: hungAt(scratch.id, 0) } } },
        { updateChartSpec: { chartId, spec: { ...spec, title: 'Turnwright' } } },
      );
      const listed = scratch.listed()?.charts?.includes(chartId) === true;
      scratch.write({ deleteEmbeddedObject: { objectId: chartId } });
      return { listed, deleted: !scratch.listed()?.charts?.length };
    },
  },
  {
    id: 'protection',
    expected: { values: ['editor'], secondRefused: true },
    look(scratch) {
      const guard = protection(scratch.id, [scratch.platform.account()]);
      scratch.write(guard, scratch.put([[{ value: 'editor' }]]));
      const secondRefused = scratch.refuses(guard);
      scratch.write({ deleteProtectedRange: { protectedRangeId: protectionId(scratch.id) } });
      return { values: scratch.values(), secondRefused };
    },
  },
  {
    id: 'append-grows-the-grid',
    expected: { values: ['last', 'appended'] },
    look(scratch) {
      const last = endOf(scratch) - 1;
      const rows = rowsOf([[{ value: 'appended' }]]);
      scratch.write(scratch.put([[{ value: 'last' }]], last), {
        appendCells: { sheetId: scratch.id, rows, fields: 'userEnteredValue' },
      });
      return { values: scratch.read(last, 2).map(([cell]) => cell?.value) };
    },
  },
  {
    id: 'batch-of-2000-row-changes',
    expected: { values: ['above', 'below'], withinAMinute: true },
    look(scratch) {
      if (!allowsLargeWrite(scratch)) return undefined;
      const between = dimensionRange(scratch.id, 'ROWS', [scratch.top + 1, scratch.top + 2]);
      const repeated = (request: Request) => Array<Request>(MOVED_ROWS).fill(request);
      const time = timedWrite(scratch, [
        scratch.put([[{ value: 'above' }], [{ value: 'below' }]]),
        ...repeated({ insertDimension: { range: between, inheritFromBefore: true } }),
        ...repeated({ deleteDimension: { range: between } }),
      ]);
      return { values: scratch.read(0, 2).map(([cell]) => cell?.value), ...time };
    },
  },
  {
    id: 'write-of-2-MB',
    expected: { last: LARGE_ROWS * COLUMNS, withinAMinute: true },
    look(scratch) {
      if (!allowsLargeWrite(scratch)) return undefined;
      const end = endOf(scratch);
      const cells = range(0, LARGE_ROWS - 1).map((row) =>
        range(1, COLUMNS).map((column) => ({ value: row * COLUMNS + column })),
      );
      const growth = { sheetId: scratch.id, dimension: 'ROWS', length: LARGE_ROWS } as const;
      const time = timedWrite(scratch, [{ appendDimension: growth }, scratch.put(cells, end)]);
      return { last: scratch.values(end + LARGE_ROWS - 1)[COLUMNS - 1], ...time };
    },
  },
];
