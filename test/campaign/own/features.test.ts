/** What the five rulebooks have, for a game in the GM's own rules. */
import { advance, goldOf, loaded, realms } from './realms';

const withFormulas = () => {
  const book = realms();
  book.tab('Regions').set('C2', { formula: '=D2*10', result: 20 });
  return book;
};
const HELD = expect.stringMatching(/held still.*: Regions · Tax\./);

function forecast(book, changes = []) {
  const asked = { turns: 2, runs: 1, changes };
  const { game, runs } = book.ok({ call: 'forecastRuns', ...asked });
  return book.ok({ call: 'forecast', ...asked, game, played: runs });
}

test('Paste orders reads a post, prices it and files it', () => {
  const book = realms({ Orders: null });
  const text = 'Greetings!\nWe build a mine in Fen.\nRecruit two.';
  const { lines } = book.ok({ call: 'filePost', from: 'Nordmark', text, mode: 'add', turn: 1 });
  expect(lines.filter(({ state }) => state === 'understood')).toMatchObject([
    { understood: 'build mine in Fen', cost: expect.stringContaining('60 left') },
    { understood: 'recruit 2', cost: expect.stringContaining('40 left') },
  ]);
  advance(book);
  expect(goldOf(book)).toEqual([70, 55]);
});

test('the order form offers the GM’s orders, with the sender’s own regions', () => {
  const { forms } = realms().ok({ call: 'orderForms', from: 'Nordmark' });
  const fields = forms.flatMap(({ parts }) => parts.filter((part) => part.slot));
  expect(fields.find(({ slot }) => slot === 'place').choices.map(({ label }) => label)).toEqual([
    'Fen',
    'Hollow',
  ]);
  expect(fields.find(({ slot }) => slot === 'n').choices).toEqual([]);
});

test('Preview shows each side’s stocks and what is rejected', () => {
  const { sides, notes } = realms().ok({ call: 'outlook' });
  expect(sides[0].changes).toContainEqual({
    item: 'Gold',
    before: '100',
    after: '70',
    change: expect.stringMatching(/^[-−]30$/),
    byChance: false,
  });
  expect([sides[1].rejected, notes]).toEqual([[expect.stringContaining('Iron')], undefined]);
});

test('a turn reads a formula’s value and leaves it, and Preview and Forecast say that it was held still', () => {
  const book = withFormulas();
  expect(book.ok({ call: 'outlook' }).notes).toEqual([HELD]);
  expect(book.ok({ call: 'preview' }).report).toEqual(HELD);
  expect(forecast(book).notes).toContainEqual(HELD);
  expect(advance(book).notes.join()).not.toContain('formula');
  expect([goldOf(book), book.tab('Regions').cell('C2').formula]).toEqual([[70, 55], '=D2*10']);
});

test('Forecast compares two values of a constant', () => {
  const book = realms({
    'House rules': [
      ['Rule', 'Value'],
      ['Tax rate', '100%'],
    ],
  });
  book.tab('Own rules').set(['Taxes', 'Do'], 'Gold += Income * [Tax rate]');
  expect(book.ok({ call: 'houseRules' }).rules).toContainEqual(
    expect.objectContaining({ id: 'Tax rate', value: '100%' }),
  );
  const { figures } = forecast(book, [{ rule: 'tax rate', value: '50%' }]);
  const [nordmark] = figures.find(({ table }) => table.title === 'Gold').fans;
  expect(nordmark.bands.map(({ median }) => median)).toEqual([
    [100, 70, 100],
    [100, 55, 70],
  ]);
});

describe('Why this number?', () => {
  const why = (book, tab, place) =>
    book.ok({ call: 'explain', tab, cell: book.tab(tab).address(place) });

  test('gives a stock’s lines, with the GM’s rules and their working', () => {
    const book = realms();
    advance(book);
    const { title, ledger, rules } = why(book, 'Factions', ['Nordmark', 'Gold']);
    expect(title).toBe('Nordmark · Gold: 70');
    const column = (name) => ledger.rows.map((row) => row[ledger.header.indexOf(name)]);
    expect(column('Closing')).toEqual(['60', '40', '70']);
    expect(column('Working')[1]).toMatch(/10 . 2/);
    expect(rules).toContainEqual({
      id: 'own/taxes',
      text: expect.stringContaining('Gold += Income'),
    });
  });

  test('gives a computed column’s formula, a cell’s own, and a constant’s value', () => {
    const book = withFormulas();
    book.tab('House rules').append(['Toll', 3]);
    advance(book);
    book.tab('Regions').set('C2', { formula: '=D2*10', result: 30 });
    expect(why(book, 'Factions', ['Sarn', 'Income']).notes.join()).toContain('SUM(Regions, Tax)');
    const { notes } = why(book, 'Regions', 'C2');
    expect([notes.join().includes('=D2*10'), notes.join().includes('by hand')]).toEqual([
      true,
      false,
    ]);
    expect(why(book, 'House rules', ['Toll', 'Value']).title).toBe('Toll · Value: 3');
  });
});

test('the public post has what everyone sees, and a message what its side does', () => {
  const book = realms();
  advance(book);
  const posts = book.ok({ call: 'posts', format: 'plain' });
  const [open, nordmark, sarn] = [posts.public, ...posts.players.map(({ parts }) => parts)].map(
    (parts) => parts.join('\n'),
  );
  expect(open).toContain('A hungry army of Sarn deserts.');
  expect(open).toMatch(/Nordmark\s+5\n/);
  expect(open).not.toMatch(/Taxes|Gold\s+\d|Hold fast/);
  expect(nordmark).toMatch(/Taxes bring 30 gold\.[^]*Gold\s+70/);
  expect(sarn).toContain('Taxes bring 25 gold.');
  expect(sarn).not.toMatch(/30 gold|Gold\s+70|mine opens/);
});

test('a message has the stock that was added to a rulebook', () => {
  const book = loaded('iron');
  advance(book);
  const [akkad] = book.ok({ call: 'posts', format: 'plain' }).players;
  expect(akkad.parts.join()).toMatch(/Iron\s+11/);
});

test.each([
  ['realms', 'gold', 'Nordmark', [100, 70]],
  ['iron', 'iron', 'Akkad', [5, 11]],
])('the dashboard of %s charts %s', (name, stock, side, points) => {
  const book = loaded(name);
  advance(book);
  const [lines, , ...rows] = book.tab('Chart data').raw();
  const at = lines.findIndex((line) => `${line}`.includes(stock) && `${line}`.includes(side));
  expect(rows.map((row) => row[at])).toEqual(points);
  expect(book.tab('Dashboard').sheet.charts.length).toBeGreaterThan(0);
});
