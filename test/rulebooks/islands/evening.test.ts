/** The demo, through the built add-on. */
import { workbook } from '../../support/workbook';

let start;
beforeAll(() => {
  start = workbook();
  start.ok({
    call: 'newGame',
    start: { kind: 'demo', demo: 'islands' },
    language: 'en',
    seed: 'sky',
  });
});

test('Paste orders shows the points left after each line, whatever the dice find', () => {
  const text = 'create 20 Harpy\nsearch 10\nabsorb all\nraise Grom agility to 20';
  const { lines } = start.ok({ call: 'readPost', from: 'Cinder Rock', text, mode: 'replace' });
  expect(lines.map(({ cost }) => /^Action points -\d+\D+(\d+)/.exec(cost)?.[1])).toEqual([
    '81',
    '71',
    '61',
    undefined,
  ]);
  expect(lines[0].cost).toContain('Harpy Number +20 (now 20)');
  expect(lines[3].remark).toBe('That costs 165 action points, with 61 left.');
});

test('the console shows who has spent their points or said done', () => {
  const { players, rejected } = start.ok({ call: 'status' });
  expect(rejected).toEqual([]);
  expect(players.map(({ done }) => done)).toEqual([true, true, false, false]);
});

test('a round from the menu uses the pasted orders, gives a post, and is undone', () => {
  const book = start.saved();
  const before = ['Orders', 'Fights'].map((tab) => book.rows(tab));
  book.act({ kind: 'errand', rulebook: 'islands', errand: 'round' });
  const [arena] = book.ok({ call: 'contests', format: 'plain' }).arenas;
  expect(arena.post.join()).toContain('Grom casts a buff: speed.');
  expect(book.rows('Orders')).toHaveLength(before[0].length - 2);
  book.act({ kind: 'undo' });
  expect(['Orders', 'Fights'].map((tab) => book.rows(tab))).toEqual(before);
});

test('a fight run to its end gives the whole log to post', () => {
  const book = start.saved();
  const arena = () => book.ok({ call: 'contests', format: 'plain' }).arenas[0];
  for (const { id } of [arena().round, arena().finish])
    book.act({ kind: 'errand', rulebook: 'islands', errand: id });
  const { post, open } = arena();
  expect(open).toEqual([]);
  expect(post.join()).toMatch(/^— Fight to the end —\n• Fight 1, round 2\.[^]*falls\./);
});

test('a fight is weighed up and started from the console', () => {
  const book = start.saved();
  const match = { rulebook: 'islands', between: ['Selene (Mistwood)', 'Golem (Skyhold)'] };
  const { table, toTheEnd } = book.ok({ call: 'odds', ...match });
  const [champion, golem] = table.rows.map(([, chance]) => parseFloat(chance));
  expect([toTheEnd, table.rows[2][0]]).toEqual([true, 'Neither: a draw']);
  expect(champion).toBeGreaterThan(golem);
  book.act({ kind: 'contest', ...match });
  expect(book.ok({ call: 'contests', format: 'plain' }).arenas[0].open).toHaveLength(2);
});

test('a player’s message has their champion’s sheet, and the public post has not', () => {
  const posts = start.ok({ call: 'posts', format: 'plain' });
  expect(posts.players[0].parts.join()).toMatch(
    /Swords +8 +0\/9[^]*Hit points +78[^]*Melee speed +48/,
  );
  expect(posts.public.join()).not.toContain('Hit points');
});

test('the Dashboard’s standings keep the fractions of a level', () => {
  const book = start.saved();
  book.act({ kind: 'advance' });
  const patternIn = (cell) => book.tab('Dashboard').cell(cell).format.numberFormat.pattern;
  expect(['C5', 'D5'].map(patternIn)).toEqual(['0.00', '#,##0']);
});
