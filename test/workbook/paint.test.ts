import { words } from '../../src/engine/text/language';
import { paint } from '../../src/workbook/paint';

const ROME = { tag: 'R', colour: '#ff0000' };

/** Three cells by three, of which `changes` gives some their own looks. */
function mapOf(changes = {}) {
  const tiles = [0, 1, 2].flatMap((row) =>
    [...'ABC'].map((letter, column) => {
      const name = `${letter}${row + 1}`;
      return { name, row, column, fill: '#ffffff', ...changes[name] };
    }),
  );
  return { shape: 'squares', title: words('T'), tiles, legend: [] };
}

/** Each cell that is written, as `[row, column, data]`. */
const writtenBy = (requests) =>
  requests.flatMap(({ updateCells: { start, rows } = { rows: [] } }) =>
    rows.flatMap(({ values }, down) =>
      values.map((data, across) => [start.rowIndex + down, start.columnIndex + across, data]),
    ),
  );

function painted(map) {
  const tab = { id: 1, title: 'Map', hidden: false, rowCount: 1, columnCount: 1 };
  const requests = paint({ tab, cells: [] }, map, 'en');
  const { rowCount, columnCount } = requests[0].updateSheetProperties.properties.gridProperties;
  const cells = Array.from({ length: rowCount }, () => []);
  for (const [row, column, { userEnteredValue = {} }] of writtenBy(requests)) {
    cells[row][column] = { value: Object.values(userEnteredValue)[0] };
  }
  return { tab: { ...tab, rowCount, columnCount }, cells };
}

/** The map's cells that a second painting touches, without the hidden column. */
const repainted = (canvas, map) =>
  writtenBy(paint(canvas, map, 'en'))
    .filter(([, column]) => column < canvas.tab.columnCount - 1)
    .map(([row, column]) => `${' ABC'[column]}${row}`)
    .sort();

test('a map that has not changed costs no request', () => {
  expect(paint(painted(mapOf()), mapOf(), 'en')).toEqual([]);
});

test('a change of colour alone repaints its cell and no other', () => {
  expect(repainted(painted(mapOf()), mapOf({ B2: { fill: '#cde6f5' } }))).toEqual(['B2']);
});

test('a new owner repaints the cells that share its border too', () => {
  const owned = mapOf({ A1: { owner: ROME } });
  expect(repainted(painted(mapOf()), owned)).toEqual(['A1', 'A2', 'B1']);
});

test('a cell that was typed over is painted again', () => {
  const canvas = painted(mapOf());
  canvas.cells[3][3] = { value: 'oops' };
  expect(repainted(canvas, mapOf())).toEqual(['C3']);
});

test('a tab that has gained a row is framed and painted whole', () => {
  const { tab, cells } = painted(mapOf());
  const requests = paint({ tab: { ...tab, rowCount: 5 }, cells }, mapOf(), 'en');
  expect(requests[0].updateSheetProperties.properties.gridProperties.rowCount).toBe(4);
  expect(writtenBy(requests)).toHaveLength(4 * tab.columnCount);
});
