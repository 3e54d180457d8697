/** A GM's own files and tabs, through the bundle. */
import { workbook } from '../../support/workbook';

const NATIONS = [
  ['Nation', 'Population'],
  ['Gaul', 100],
  ['Rome', 100],
];
const LAKE = [['', 'A', 'B', 'C', 'D'], [1, '~', '~'], [2, '~', '~'], [3]];

function imported(given) {
  const tabs = Object.entries({ Nations: NATIONS, ...given }).map(([title, rows]) => ({
    title,
    rows,
  }));
  const book = workbook();
  book.ok({ call: 'newGame', start: { kind: 'import', tabs }, seed: 'typed' });
  return book;
}
const shown = (book, tab) => book.ok({ call: 'show', tab }).tabs[0].rows;
const owned = (book) =>
  shown(book, 'Owned cells')
    .slice(1)
    .map(([cell]) => cell);

test('civilization/map: blanks are plains up to the last labels, and nations start on them', () => {
  const book = imported({ Terrain: LAKE });
  expect(shown(book, 'Terrain')[3][4]).toBe('.');
  expect(owned(book)).toEqual(Array(2).fill(expect.stringMatching(/^([CD][123]|[AB]3)$/)));
});

test('civilization/map: files with no terrain get a map of the house rule’s size', () => {
  const book = imported({
    'House rules': [
      ['Rule', 'Value'],
      ['civilization/map.size', 12],
    ],
  });
  expect([shown(book, 'Terrain').length, owned(book).length]).toEqual([1 + 12, 2]);
});
