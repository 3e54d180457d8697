import { deadlineOf } from '../../../src/campaign/actions/clock/in-words';
import { workbook } from '../../support/workbook';
import { ADVANCE, cellsOf, demo } from '../actions/gm';

const start = workbook();
start.ok({
  call: 'newGame',
  start: { kind: 'game', rulebooks: ['diaspora'], players: ['Vasya', 'Petya'] },
});
start.tab('Patrons').set(['Vasya', 'Money'], 50_000);

const paste = (text, mode = 'add') => ({ from: 'Vasya', text, mode });
const filing = (text, mode = 'add') => ({ call: 'filePost', turn: 1, ...paste(text, mode) });
const read = (book, text, mode = 'add') => book.ok({ call: 'readPost', ...paste(text, mode) });
const filed = (book) => book.rows('Orders').map(({ From, Order }) => `${From}: ${Order}`);
function withOrders(...rows) {
  const book = start.saved();
  for (const row of rows) book.tab('Orders').append(row);
  return book;
}

test('the cost runs on from the orders already filed, unless they are replaced', () => {
  const book = withOrders(['Vasya', 'invest Orcs 30000']);
  const post = 'invest Elves 15k, Goblins 10k';
  const added = read(book, post);
  expect(added.existing).toEqual(['invest Orcs 30000']);
  expect(added.lines.map(({ state, cost }) => [state, cost])).toEqual([
    ['understood', 'Money -15,000 (5,000 left)'],
    ['rejected', ''],
  ]);
  expect(read(book, post, 'replace').lines[1].cost).toBe('Money -10,000 (25,000 left)');
});

test('the reply is in the player’s language, and betrays no pending order of the GM', () => {
  const plain = withOrders();
  const fined = withOrders(['GM', 'adjust Vasya money -45000 secret fine']);
  for (const book of [plain, fined]) book.tab('Players').set(['Vasya', 'Language'], 'ru');
  const post = 'invest Orcs 10000\ninvest @everyone 5';
  const { lines, reply } = read(fined, post);
  expect(lines[0].state).toBe('rejected');
  expect(reply).toBe(read(plain, post).reply);
  expect(reply).toMatch(/остаток 40\s000/);
  expect(reply).not.toContain('@everyone');
});

test('replace keeps standing, later and other people’s orders, and the new sequence', () => {
  const book = withOrders(
    ['Vasya', 'invest Orcs 1', null, null, null, 'my note'],
    ['Vasya', 'invest Elves 2'],
    ['Petya', 'invest Orcs 3'],
    ['Vasya', 'invest Orcs 4', null, 'standing'],
    ['Vasya', 'invest Orcs 5', null, null, 2],
  );
  book.ok(filing('invest Elves 2\ninvest Orcs 1', 'replace'));
  expect(read(book, '').existing).toEqual(['invest Elves 2', 'invest Orcs 1']);
  const rows = book.tab('Orders').raw().slice(1);
  expect(rows.map((row) => row[1].slice(-1))).toEqual(['1', '3', '4', '5', '2', '1']);
  expect(rows[0]).toEqual(expect.arrayContaining(['my note', '✓']));
});

test('of a shared side, replace takes only the sender’s own rows', () => {
  const book = withOrders(['Vasya', 'invest Orcs 1'], ['Masha', 'invest Orcs 2']);
  book.tab('Players').append(['Masha', 'Vasya']);
  book.ok(filing('pass', 'replace'));
  expect(filed(book)).toEqual(['Masha: invest Orcs 2', 'Vasya: pass']);
});

test('a second click, a stale turn and a post with no order change nothing', () => {
  const book = withOrders();
  book.ok(filing('=invest Orcs 5'));
  expect(book.tab('Orders').cell('B2')).toMatchObject({ value: 'invest Orcs 5' });
  const before = cellsOf(book);
  for (const request of [
    filing('=invest Orcs 5'),
    { ...filing('pass'), turn: 2 },
    filing('hi', 'replace'),
  ]) {
    expect(book.call(request).ok).toBe(false);
  }
  expect(cellsOf(book)).toBe(before);
});

test.each([
  ['landThenThrow', ['Vasya: pass']],
  ['error', []],
])('after a write that ends in %s, the GM is told the truth', (fault, rows) => {
  const book = withOrders();
  book.inject(fault, { of: 'write' });
  const reply = book.call(filing('pass'));
  expect(reply.ok ? 'filed' : reply.title).toMatch(rows.length ? /filed/ : /is as it was/);
  expect(filed(book)).toEqual(rows);
});

test('status and filing work round a problem elsewhere', () => {
  const book = withOrders(['Vasya', 'invest Gobilns 5']);
  book.tab('Diasporas').set(['Elves', 'Population'], 'many');
  expect(book.ok(filing('invest Orcs 5')).warning).toMatch(/costs are not shown/);
  const { problems, rejected, players } = book.ok({ call: 'status' });
  expect(problems).toMatchObject([{ tab: 'Diasporas' }]);
  expect(rejected).toMatchObject([{ tab: 'Orders', cell: 'B2' }]);
  expect(players).toMatchObject([
    { name: 'Petya', answer: 'silent', orders: 0 },
    { name: 'Vasya', answer: 'submitted', orders: 2 },
  ]);
});

test('status tells a blank spreadsheet, an unaffordable order, and what can be undone', () => {
  expect(workbook().ok({ call: 'status' })).toMatchObject({ started: false, problems: [] });
  const book = withOrders(['Vasya', 'invest Orcs 50001']);
  expect(book.ok({ call: 'status' })).toMatchObject({ canUndo: false, rejected: [{ cell: 'B2' }] });
  expect(demo('kiero', ADVANCE).ok({ call: 'status' })).toMatchObject({
    canUndo: true,
    turn: 2,
    problems: [],
  });
});

test('a chance is shown as depending on dice, with its certain cost', () => {
  const text = 'special Vasya Fair, cost money 500, chance 99%, effect income +5%';
  expect(start.saved().ok({ call: 'readPost', from: 'GM', text, mode: 'add' }).lines).toMatchObject(
    [{ remark: 'It depends on the dice.', cost: 'Vasya Money -500 (49,500 left)' }],
  );
});

test('a decision takes only an answer that can be read', () => {
  const book = withOrders();
  const asked = { call: 'decide', rule: 'diaspora/victory', subject: 'Vasya' };
  book.tab('Decisions').append({ Rule: asked.rule, Subject: asked.subject });
  const open = () => book.ok({ call: 'status' }).decisions;
  expect(book.call({ ...asked, answer: 'maybe' }).ok).toBe(false);
  book.ok({ ...asked, answer: 'play on' });
  expect(open()).toMatchObject([{ answer: 'play on', choices: ['play on', 'stop'] }]);
  book.ok({ ...asked, answer: '' });
  expect(open()).toMatchObject([{ answer: '' }]);
});

test.each([
  [45_292.75, 'en', 'Monday 1 January 2024, 18:00'],
  [45_292, 'ko', '2024년 1월 1일 월요일'],
  ['Friday night', 'ru', 'Friday night'],
  [null, 'fr', ''],
])('the deadline %j in %s is %j', (deadline, language, told) => {
  expect(deadlineOf({ settings: { deadline }, language })).toBe(told);
});
