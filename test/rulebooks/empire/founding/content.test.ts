/** Content that the GM adds as rows, through the built add-on. */
import { workbook } from '../../../support/workbook';

let start;
beforeAll(() => {
  start = workbook();
  const begin = { kind: 'game', rulebooks: ['empire'], players: ['Arden'] };
  start.ok({ call: 'newGame', start: begin, language: 'en', seed: 'content' });
});

test('a building added as a row can be built, and is named in the working of its income', () => {
  const book = start.saved();
  const lighthouse = { Building: 'Lighthouse', Cost: 'funds 150', Effect: 'prosperity income +7' };
  book.tab('Building kinds').append(lighthouse);
  book.tab('Orders').append({ From: 'Arden', Order: 'build Lighthouse in Stonehaven' });
  book.act({ kind: 'advance' });
  const ledger = book.rows('Ledger');
  expect(ledger).toContainEqual(expect.objectContaining({ Item: 'Funds', Change: -150 }));
  expect(ledger.map(({ Working }) => Working).join('\n')).toMatch(/\+ 7 \[Lighthouse/);
});

test.each([
  ['Building kinds', 'funds incom +10%', 'funds incom', 'funds income'],
  ['Ideas', 'spy skil +2', 'spy skil', 'spy skill'],
  ['Events', 'funds -50; stabilty -1', 'stabilty', 'Stability'],
])('a mistyped effect in %s names its cell and the nearest word', (tab, effect, typed, nearest) => {
  const book = start.saved();
  const column = 'ABCDEFGH'[book.tab(tab).raw()[0].indexOf('Effect')];
  book.tab(tab).set(`${column}3`, effect);
  book.resetStats();
  const { troubles } = book.call({ call: 'prepare', action: { kind: 'advance' } });
  expect(troubles.map(({ text }) => text)).toEqual([
    expect.stringMatching(`${tab}'?!${column}3.*“${typed}”.*Did you mean “${nearest}”`),
  ]);
  expect(book.stats.writes).toBe(0);
});
