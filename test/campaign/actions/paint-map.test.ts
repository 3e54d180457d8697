import { PALETTE } from '../../../src/engine/maps/palette';
import { colourOf } from '../../../src/workbook/requests';
import { workbook } from '../../support/workbook';
import { advance, refusal } from '../../workbook/gm';
import { imported, shown, TERRAIN } from './map-world';

let first;
beforeAll(() => (first = imported()));

const board = (book, tab = 'Map', as?) =>
  shown(book, tab, as)
    .slice(0, 4)
    .map((row) => row.slice(0, 5));
const fillAt = (book, cell) => book.tab('Map').cell(cell).format.backgroundColorStyle;

describe('the Map tab', () => {
  test('shows coordinates, terrain, owners, buildings, roads, squads and a legend', () => {
    expect(board(first)).toEqual([
      ['◇', 'A', 'B', 'C', 'D'],
      [1, 'R✿═\n♞7', '', '▲', '≈'],
      [2, '', '', '', '≈'],
      [3, '', '▲', '', 'G'],
    ]);
    expect(fillAt(first, 'E4')).toEqual(colourOf(PALETTE.teal));
    expect(shown(first, 'Map').flat()).toEqual(
      expect.arrayContaining([
        'Nations, turn 1',
        ' Gaul',
        ' Rome',
        ' cavalry',
        ' Farm',
        ' mountain',
      ]),
    );
    expect(board(first, 'Map', 'public')).toEqual(board(first));
  });

  test('follows an edit within a turn’s four reads and one write, and comes back on Undo', () => {
    const book = first.saved();
    book.tab('Owned cells').append({ Cell: 'C3', Nation: 'Gaul' });
    book.resetStats();
    advance(book);
    expect(book.stats).toMatchObject({ reads: 4, writes: 1 });
    expect(fillAt(book, 'D4')).toEqual(colourOf(PALETTE.teal));
    expect(shown(book, 'Map')[0]).toContain('Nations, turn 2');

    book.tab('Owned cells').append({ Cell: 'B2', Nation: 'Gaul' });
    book.act({ kind: 'undo' });
    expect(board(book)[2][2]).toBe('');
    expect(shown(book, 'Map')[0]).toContain('Nations, turn 1');
  });

  test('follows a new name and a new language, and the nation keeps its colour', () => {
    const book = first.saved();
    book.act({ kind: 'rename', of: 'side', name: 'Gaul', to: '=Zed' });
    expect(book.tab('Map').value('E4')).toBe('Z');
    expect(fillAt(book, 'E4')).toEqual(colourOf(PALETTE.teal));
    book.act({ kind: 'language', language: 'ru' });
    expect(book.tab('Карта').raw().flat()).toEqual(
      expect.arrayContaining(['Страны, ход 1', ' горы']),
    );
    expect(board(book, 'Рельеф')).toEqual([['Рельеф', ...'ABCD'], ...TERRAIN.slice(1)]);
  });

  test('shows a nation that joins', () => {
    const book = first.saved();
    book.tab('Terrain').fill(
      'A5',
      [4, 5, 6, 7, 8, 9].map((row) => [row, ...'....']),
    );
    book.act({ kind: 'addPlayer', player: 'Zed', side: 'Nubia' });
    const owned = book.rows('Owned cells').filter(({ Nation }) => Nation === 'Nubia');
    const painted = shown(book, 'Map');
    expect(owned).not.toEqual([]);
    for (const { Cell } of owned) {
      expect(painted[Number(Cell.slice(1))]['ABCD'.indexOf(Cell[0]) + 1]).toMatch(/^N/);
    }
    expect(painted.flat()).toContain(' Nubia');
  });

  test('is painted again by Repair layout, whether restyled or deleted, and despite bad rows', () => {
    const book = first.saved();
    book.tab('Map').set('E4', { value: 'G', format: { textFormat: { italic: true } } });
    book.ok({ call: 'repair' });
    expect(book.tab('Map').cell('E4')).toEqual(first.tab('Map').cell('E4'));
    book.tab('Map').delete();
    book
      .tab('Squads')
      .append(['B2', 'Rome', 'archers', 'many'])
      .append(['nowhere', 'Rome', 'archers', 1]);
    book.ok({ call: 'repair' });
    expect(board(book)).toEqual(board(first));
  });

  test('leaves a tab of the GM’s own that has its name', () => {
    const book = imported(TERRAIN, { title: 'Map', rows: [['my sketch']] });
    expect(book.tab('Map').raw()).toEqual([['my sketch']]);
    expect(board(book, 'Map (Turnwright)')).toEqual(board(first));
  });

  test('is exported without its hidden column, and painted once when that is imported', () => {
    const tabs = first.ok({ call: 'show' }).tabs.map(({ title, rows }) => ({ title, rows }));
    const { rows } = tabs.find(({ title }) => title === 'Map');
    expect(rows[0]).toHaveLength(first.tab('Map').sheet.properties.gridProperties.columnCount - 1);
    const book = workbook();
    book.ok({ call: 'newGame', start: { kind: 'import', tabs } });
    expect(book.titles().filter((title) => title.startsWith('Map'))).toEqual(['Map']);
    expect(shown(book, 'Map')).toEqual(rows);
  });
});

describe('the Terrain tab', () => {
  test('is shown to a player as the grid that it is', () => {
    expect(shown(first, 'Terrain', 'Rome')).toEqual(TERRAIN);
  });

  test('stops a turn at the cell that cannot be read', () => {
    const book = first.saved();
    book.tab('Terrain').set('C3', 'swamp');
    expect(refusal(book).texts).toEqual([expect.stringMatching(/^Terrain!C3: .*swamp/)]);
  });

  test('comes back on Undo as it was typed, at its old size', () => {
    const book = first.saved();
    book.tab('Terrain').set('C3', 'Lake');
    advance(book);
    book
      .tab('Terrain')
      .set('C3', '^')
      .fill('A5', [[4, '~', '~']]);
    book.act({ kind: 'undo' });
    expect(book.tab('Terrain').raw().slice(2)).toEqual([[2, '.', 'Lake', '.', '~'], TERRAIN[3]]);
  });

  test('is made again by Repair layout', () => {
    const book = first.saved();
    book.tab('Terrain').delete();
    book.ok({ call: 'repair' });
    expect(shown(book, 'Terrain')).toEqual(TERRAIN);
  });

  test('may be imported with no coordinates', () => {
    const bare = TERRAIN.slice(1).map((row) => row.slice(1));
    expect(board(imported(bare))).toEqual(board(first));
  });
});
