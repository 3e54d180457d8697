import { openGame } from '../../../../src/engine/common/house-rules';
import { publicShares } from '../../../../src/rulebooks/diaspora/house-rules';
import { linesOf, titlesIn } from '../../actions/dashboard/charts';
import { ADVANCE, demo, UNDO } from '../../actions/gm';

const MARKER = 7_654_321;

function boardOf(book) {
  book.ok({ call: 'share', board: true });
  return book.state.spreadsheets[book.ok({ call: 'sharing' }).board.id];
}

test('the board has the public charts, and no figure of a secret one', () => {
  const book = demo('all');
  book.tab('Patrons').set(['Iron Bank', 'Money'], MARKER);
  book.tab('Domains').set(['Ashford', 'Food'], MARKER);
  book.tab('Factions').set(['Velmark', 'Funds'], MARKER);
  book.tab('House rules').set([publicShares.id, 'Value'], false);
  book.act(ADVANCE);
  const marked = book.tab('Chart data').raw()[2];
  expect(marked.filter((figure) => figure === MARKER)).toHaveLength(3);

  const board = boardOf(book);
  const titles = titlesIn(board, 'Charts');
  expect(titles).toEqual(expect.arrayContaining(['Population', 'Net harvest', 'Development']));
  expect(titles.join()).not.toMatch(/Influence|Money|Funds|upkeep/);
  expect(JSON.stringify(board)).not.toContain(`${MARKER}`);
  for (const title of ['Population', 'Net harvest', 'Development']) {
    expect(linesOf(board, title, 'Charts')).toEqual(linesOf(book.file, title));
  }
});

test('the board’s charts follow the switches, and go with the turn that is undone', () => {
  const book = demo('diaspora');
  book.tab('House rules').set([publicShares.id, 'Value'], true);
  book.act(ADVANCE);
  expect(titlesIn(boardOf(book), 'Charts')).toEqual(['Population', 'Influence']);
  book.tab('House rules').set([openGame.id, 'Value'], true);
  expect(titlesIn(boardOf(book), 'Charts')).toContain('Money');
  book.act(UNDO);
  expect(boardOf(book).sheets.flatMap(({ charts = [] }) => charts)).toEqual([]);
});
