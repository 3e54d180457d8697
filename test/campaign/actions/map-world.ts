/** A small Civilization game in a spreadsheet, brought in as a GM's files. */
import { newGame } from '../../support/workbook';

export const TERRAIN = [
  ['Terrain', 'A', 'B', 'C', 'D'],
  [1, '.', '.', '^', '~'],
  [2, '.', '.', '.', '~'],
  [3, '.', '^', '.', '.'],
];

export function imported(terrain = TERRAIN, ...more) {
  const tabs = Object.entries({
    Terrain: terrain,
    Nations: [
      ['Nation', 'Population', 'Colour'],
      ['Gaul', 100, 'teal'],
      ['Rome', 100, 'red'],
    ],
    'Building catalogue': [
      ['Building', 'Cost', 'Road'],
      ['Farm', 16, false],
      ['Road', 4, true],
    ],
    'Owned cells': [
      ['Cell', 'Nation', 'Road', 'Building'],
      ['A1', 'Rome', true, 'Farm'],
      ['D3', 'Gaul', false, null],
    ],
    Squads: [
      ['Cell', 'Nation', 'Type', 'Soldiers'],
      ['A1', 'Rome', 'cavalry', 7],
    ],
  }).map(([title, rows]) => ({ title, rows }));
  return newGame({ start: { kind: 'import', tabs: [...tabs, ...more] }, seed: 'maps' });
}

export const shown = (book, tab, as?) => book.ok({ call: 'show', tab, as }).tabs[0].rows;
