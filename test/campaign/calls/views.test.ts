import { workbook } from '../../support/workbook';

let fresh, played;
beforeAll(() => {
  fresh = workbook();
  fresh.ok({ call: 'newGame', start: { kind: 'demo', demo: 'diaspora,kiero' }, seed: 'a' });
  played = fresh.saved();
  played.act({ kind: 'advance' });
});
const explained = (book, tab, place) =>
  book.ok({ call: 'explain', tab, cell: book.tab(tab).address(place) });
const chanceOf = (book, side) =>
  book
    .ok({ call: 'outlook' })
    .sides.find(({ name }) => name === side)
    .changes.map(({ byChance }) => byChance);

describe('the outlook', () => {
  test('gives before and after, and marks only the rulebook that rolls', () => {
    const { sides } = fresh.ok({ call: 'outlook' });
    expect(sides.find(({ name }) => name === 'Diaspora').changes).toContainEqual({
      item: 'Hobbits · Population',
      before: '100,000',
      after: '110,000',
      change: '+10,000',
      byChance: false,
    });
    expect(chanceOf(fresh, 'Ashford')).toEqual([true, true, true]);
  });

  test('marks what a one-in-a-hundred chance could change', () => {
    const book = fresh.saved();
    book
      .tab('Orders')
      .append({ From: 'GM', Order: 'special Iron Bank Gamble, chance 1%, effect money +5' });
    expect(chanceOf(book, 'Iron Bank')).not.toContain(false);
  });
});

describe('Why this number?', () => {
  test('gives a stock’s lines and rules, and notices a hand edit', () => {
    const book = played.saved();
    book.tab('Diasporas').set(['Hobbits', 'Population'], 5);
    const { title, notes, ledger, rules } = explained(book, 'Diasporas', ['Hobbits', 'Population']);
    expect(title).toBe('Hobbits · Population: 5');
    expect(ledger.rows).toEqual([expect.arrayContaining(['+10,000', '100,000 x 10%'])]);
    expect(rules.map(({ id }) => id)).toEqual(['diaspora/growth']);
    expect(notes).toContain('It was edited by hand after “Turn 1”, from 110,000 to 5.');
  });

  test('does not repeat on each line what the title says', () => {
    const { ledger } = explained(played, 'Diasporas', ['Hobbits', 'Population']);
    expect(ledger.header.sort()).toEqual(['Change', 'Closing', 'Opening', 'Rule', 'Working']);
  });

  test.each([
    ['Patrons', 'Iron Bank', 'Money'],
    ['Domains', 'Goldcrag', 'Goods'],
  ])('says the same of a side in %s after two renames', (tab, name, column) => {
    const book = played.saved();
    const { notes, ledger, rolls } = explained(book, tab, [name, column]);
    expect(ledger.rows).not.toEqual([]);
    book.act({ kind: 'rename', of: 'side', name, to: 'Rome' });
    book.act({ kind: 'rename', of: 'side', name: 'Rome', to: 'Byzantium' });
    expect(explained(book, tab, ['Byzantium', column])).toMatchObject({ notes, ledger, rolls });
  });

  test('gives the rolls of a side’s own land, for that resource alone', () => {
    const { rolls } = explained(played, 'Domains', ['Goldcrag', 'Goods']);
    const labels = rolls.rows.map(([label]) => label);
    expect(labels).toContain('kiero/stewardship Goldcrag');
    expect(labels.filter((label) => /food|materials| [AB]\d/.test(label))).toEqual([]);
  });

  test('follows the selection into a sorted log, and explains a house rule', () => {
    const book = played.saved();
    book.tab('Rolls').sort('Label', { descending: true });
    book.selection = { tabId: book.tab('Rolls').sheet.properties.sheetId, row: 1, column: 0 };
    expect(book.ok({ call: 'explain' }).rolls.rows[0][0]).toBe(book.tab('Rolls').value('B2'));
    expect(book.ok({ call: 'explain', tab: 'Ledger', cell: 'F2' }).title).toBe(
      'Iron Bank · Money: -35,000',
    );
    expect(explained(book, 'House rules', ['campaign/secrets.open-game', 'Value']).notes).toContain(
      'The default is no.',
    );
  });

  test.each([
    {},
    { tab: 'Players', cell: 'A2' },
    { tab: 'Ledger', cell: 'A9999' },
    { tab: 'Patrons', cell: 'A1' },
  ])('has nothing to say of %j', (cell) => {
    expect(played.ok({ call: 'explain', ...cell }).title).toBe('Nothing to explain here');
  });
});

test('a past turn has the players of its time and the orders as typed, until it is undone', () => {
  const book = played.saved();
  book.tab('Orders').append({ From: 'Iron Bank', Order: '1k into orcs' });
  book.act({ kind: 'advance' });
  book.tab('Players').set(['Player 2', 'Player'], 'Newcomer');
  const { turns, tables } = book.ok({ call: 'pastTurn', as: 'Player 2' });
  expect(turns).toEqual([1, 2]);
  expect(tables[0].rows.map((row) => row.slice(0, 3))).toEqual([
    ['Iron Bank', '1k into orcs', 'invest Orcs 1,000'],
  ]);
  expect(book.call({ call: 'pastTurn', as: 'Newcomer' })).toMatchObject({ fault: 'request' });
  book.act({ kind: 'undo' });
  expect(book.call({ call: 'pastTurn', turn: 2 }).title).toMatch(/^Turn 2 is not in History/);
});

test('show --as knows no tab that the viewer may not see', () => {
  const show = (tab) => played.call({ call: 'show', as: 'public', tab });
  expect(show('Patrons').result.tabs[0].rows[0]).not.toContain('Money');
  expect([show('History').fault, show('Influence').fault]).toEqual(['request', 'request']);
});

test('posts carry the seed, the next hash and the deadline, each in its reader’s language', () => {
  const book = played.saved();
  book.tab('Players').set(['Player 2', 'Language'], 'ko');
  book.tab('Campaign').set(['Deadline', 'Value'], 'Friday');
  const posts = book.ok({ call: 'posts', format: 'bbcode' });
  expect(posts.public.join().match(/\b[0-9a-f]{64}\b/g)).toHaveLength(2);
  expect(posts.public.join()).toContain('Orders for turn 2 are due: Friday');
  expect(posts.players[1].parts.join()).toContain('2턴 명령 마감: Friday');
  book.tab('Orders').append({ From: 'Player 1', Order: 'pass' });
  expect(book.ok({ call: 'reminder', format: 'plain' }).text).toBe(
    'Still waiting for: Player 2, Player 3.\n\nOrders for turn 2 are due: Friday',
  );
});
