import fc from 'fast-check';
import { say } from '../../src/engine/text/language';
import { terrain } from '../../src/rulebooks/civilization/tables/terrain';
import type { TabDraft } from '../../src/workbook/draft';
import { locate } from '../../src/workbook/locate';
import { TableEditor } from '../../src/workbook/page';
import { readTables } from '../../src/workbook/read';
import { rewrite } from '../../src/workbook/rewrite';

/** Rows of cells, each written as its values with spaces between. `_` is a blank. */
function gridOf(...lines) {
  const cellOf = (typed) => (typed === '_' ? undefined : { value: Number(typed) || typed });
  const cells = lines.map((line) => line.split(' ').map(cellOf));
  const columnCount = Math.max(1, ...cells.map((row) => row.length));
  const rowCount = Math.max(1, cells.length);
  return { tab: { id: 1, title: 'Terrain', hidden: false, rowCount, columnCount }, cells };
}

const read = (grid) => readTables(new Map([[terrain, grid]]));
const rowsIn = (grid) =>
  Object.fromEntries(read(grid).tables[terrain.id].map((row) => [row.cell, row.terrain]));
const troublesIn = (grid) => read(grid).troubles.map(({ cell, text }) => [cell, say(text, 'en')]);

function rewritten(grid, wanted): TabDraft {
  const page = TableEditor.of(read(grid).sheets.get(terrain), 'en');
  rewrite(
    page,
    Object.entries(wanted).map(([cell, kind]) => ({ cell, terrain: kind })),
  );
  return page.settled();
}

const SQUARE = { A1: 'plain', B1: 'mountain', A2: 'water', B2: 'plain' };

test.each([
  ['under letters and numbers', ['Terrain A B', '1 . ^', '2 ~ .']],
  ['in words and initials of any language', ['_ a b', '1 plain горы', '2 W 평지']],
  ['under Cyrillic letters that look like Latin ones', ['Рельеф А В', '1 . г', '2 в .']],
  ['below a title, beside notes', ['Map', '_ _ A B Notes', '_ 1 . ^ sea', '_ 2 ~ .', '_ _ Bye']],
  ['with rows and columns out of sequence', ['_ B A', '2 . ~', '1 ^ .']],
  ['with the tab’s own coordinates', ['. ^', '~ .']],
  ['as a list', ['Cell Terrain', 'A1 .', 'B1 ^', 'A2 ~', 'B2 .']],
])('a grid is read %s', (_, lines) => {
  expect(troublesIn(gridOf(...lines))).toEqual([]);
  expect(rowsIn(gridOf(...lines))).toEqual(SQUARE);
});

test.each([[[]], [['Terrain A B', '1', '2']]])('a blank grid has no rows: %j', (lines) => {
  expect(read(gridOf(...lines))).toMatchObject({ tables: { [terrain.id]: [] }, troubles: [] });
});

test('every mistake is reported at its cell of the tab', () => {
  const grid = gridOf('Map', '_ A B A _', '1 . mountian . ^', '_ . .', '1 . .');
  expect(troublesIn(grid)).toEqual([
    ['E2', expect.stringContaining('has no letter')],
    ['D2', expect.stringContaining('same coordinate is in B2')],
    ['A4', expect.stringContaining('has no number')],
    ['A5', expect.stringContaining('same coordinate is in A3')],
    ['C3', expect.stringMatching(/mountian.*mountain/)],
  ]);
});

test('a tab of notes that has the grid’s name is the GM’s own', () => {
  expect(locate(terrain, [gridOf('ideas for hills', 'ask Bo')]).grid).toBeUndefined();
  expect(locate(terrain, [gridOf('. ^', '~ typo')]).grid).toBeDefined();
});

test('only the cell that changed is written, and the GM’s spelling of the others stays', () => {
  const grid = gridOf('plain ^', 'sea .');
  expect(rewritten(grid, SQUARE).requests()).toEqual([]);
  expect(rewritten(grid, { ...SQUARE, B2: 'water' }).requests()).toEqual([
    {
      updateCells: {
        start: { sheetId: 1, rowIndex: 1, columnIndex: 1 },
        rows: [{ values: [{ userEnteredValue: { stringValue: '~' } }] }],
        fields: 'userEnteredValue',
      },
    },
  ]);
});

test('a grid that shrinks gives up its outer letters and numbers', () => {
  const { cells } = rewritten(gridOf('_ A B C', '1 . ^ .', '2 ~ . .', '3 . . .'), SQUARE).result();
  expect([cells[0][3]?.value, cells[3]?.[0]?.value]).toEqual([undefined, undefined]);
});

test('rewriting, then reading, gives the rows asked for and keeps the GM’s notes', () => {
  const cell = fc.constantFrom('A1', 'B1', 'A2', 'B2', 'C1', 'D4', 'AB3', 'B30');
  const map = fc.dictionary(cell, fc.constantFrom('plain', 'mountain', 'water'));
  const starts = [[], ['. ^'], ['_ B A Mine', '2 . ~ keep', '1 ^ .', 'keep']];
  const notes = ({ cells }) => cells.flat().filter((each) => each?.value === 'keep').length;
  const property = fc.property(fc.constantFrom(...starts), fc.array(map), (lines, maps) => {
    let grid = gridOf(...lines);
    const kept = notes(grid);
    for (const wanted of maps) {
      grid = rewritten(grid, wanted).result();
      expect(troublesIn(grid)).toEqual([]);
      expect(rowsIn(grid)).toEqual({ ...wanted });
      expect(notes(grid)).toBe(kept);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 100 });
});
