import { workbook } from '../../../support/workbook';
import { advance, demo, refusal } from '../../../workbook/gm';

const newGame = (rulebooks: string[], players: string[]) =>
  ({ call: 'newGame', start: { kind: 'game', rulebooks, players }, seed: 'seed' }) as const;

test('each player gets a side in each rulebook', () => {
  const book = workbook();
  book.ok(newGame(['Kiero', 'diaspora'], ['Ann', ' ', 'Bo']));
  expect(book.rows('Players').map(({ Sides }) => Sides)).toEqual([
    'Ann, Ann (Kiero)',
    'Bo, Bo (Kiero)',
  ]);
  advance(book);
  expect(book.tab('Campaign').value(['Turn', 'Value'])).toBe(2);
});

test.each([[['diaspora']], [['diaspora', 'kiero']]])('odd names can play %j', (rulebooks) => {
  const names = [
    '=1+1',
    '007',
    'Smith, Jones',
    'Smith',
    'Smith (Kiero)',
    'D’Arc',
    '🐉',
    '???',
    'TRUE',
    '김철수',
  ];
  const book = workbook();
  book.ok(newGame(rulebooks, names));
  advance(book);
  expect(book.rows('Patrons').map(({ Patron }) => Patron)).toEqual(names);
});

test('every wrong name is listed, as is the nearest rulebook', () => {
  const book = workbook();
  const { texts } = refusal(book, newGame(['kiero'], ['Ann', 'ANN', 'GM', 'a;b', 'x'.repeat(61)]));
  expect(texts).toEqual(
    [/twice/, /stands for the GM/, /semicolon/, /longer than 60/].map((each) =>
      expect.stringMatching(each),
    ),
  );
  expect(refusal(book, newGame(['kiero'], [])).texts).toEqual(['Name from 1 to 200 players.']);
  expect(refusal(book, newGame(['kierro'], ['Ann'])).texts[0]).toMatch(/“kierro”.*Kiero/);
});

test.each([
  ['Players', 'A1'],
  ['Campaign', 'A1'],
  ['History', 'A2'],
  ['Report', 'B30'],
])('the GM’s own tab called %s, with text in %s, is left alone', (title, cell) => {
  const book = workbook();
  const own = book.addTab(title).set(cell, 'Long ago');
  const before = JSON.stringify(own.sheet);
  book.ok(newGame(['diaspora'], ['Ann', 'Bo']));
  advance(book);
  expect(JSON.stringify(own.sheet)).toBe(before);
  expect(book.titles()).toContain(`${title} (Turnwright)`);
});

test.each([
  ['text', (tab) => tab.set('C9', 'Ideas')],
  ['a note', (tab) => tab.set('A1', { note: 'Ideas' })],
  ['a name', (tab) => tab.rename('Map')],
])('the first tab stays if it has %s', (_, edit) => {
  const book = workbook();
  const { title } = edit(book.tab('Sheet1'));
  book.ok(newGame(['diaspora'], ['Ann']));
  expect(book.titles()).toContain(title);
});

test('on a campaign it resets nothing, and can add a rulebook', () => {
  const book = demo();
  advance(book);
  const played = book.tables();
  expect(book.ok(newGame(['diaspora'], ['Zed'])).title).toMatch(/still turn 2/);
  expect({ ...book.tables(), Report: played.Report }).toEqual(played);
  book.ok(newGame(['kiero'], ['Player 1']));
  expect(book.rows('Patrons')).toEqual(played.Patrons);
  expect(book.rows('Players')[0].Sides).toBe('Silk Guild, Player 1');
  expect(advance(book).title).toMatch(/2/);
});

test('tables that the GM has typed are taken up, and names that get no side are listed', () => {
  const book = workbook();
  book.addTab('Patrons', [
    ['Patron', 'Money'],
    ['Old Bank', 5],
  ]);
  expect(book.ok(newGame(['diaspora'], ['Zed'])).report).toMatch(/none was made for: Zed/);
  expect(book.rows('Players')).toMatchObject([{ Player: 'Old Bank' }]);
  expect(advance(book).title).toMatch(/1/);
});

test('a rulebook whose sides’ tab was deleted is restored, not begun again', () => {
  const book = demo();
  const { Patrons, Players } = book.tables();
  book.tab('Patrons').delete();
  book.ok(newGame(['diaspora'], ['Zed']));
  expect(book.tables()).toMatchObject({ Patrons, Players });
});

test('a campaign in a newer format is refused untouched', () => {
  const book = demo();
  book.tab('Campaign').set(['Format version', 'Value'], 99);
  const actions = (['advance', 'undo'] as const).map(
    (kind) => ({ call: 'prepare', action: { kind } }) as const,
  );
  for (const request of [newGame(['kiero'], ['Ann']), { call: 'repair' } as const, ...actions]) {
    expect(refusal(book, request).title).toContain('99');
  }
});
