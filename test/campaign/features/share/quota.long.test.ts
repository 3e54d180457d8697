/** The host refuses a 61st read or write in a minute, and kills an execution at six. */
import { ADVANCE } from '../../actions/gm';
import { DONE, emailOf, game, order, ordersOf, textOf } from './table';

const NAMES = Array.from({ length: 50 }, (_, at) => `House ${at + 11}`);
const MINUTE = 60_000;
let original;

const filesOf = (book) =>
  book.ok({ call: 'sharing' }).players.map(({ name, id }) => book.openAs(emailOf(name), id));
const stampsOf = (book) =>
  new Set(filesOf(book).map((file) => /Before turn \d+/.exec(textOf(file, 'Report'))[0]));
const SHARE = { call: 'share', board: true, playerFiles: true } as const;

beforeAll(() => {
  original = game(NAMES);
});

test('50 players get their files, send orders and see the turn, each in one execution', () => {
  const book = original.saved();
  expect(book.ok(SHARE)).toMatchObject({ title: '51 files are up to date.', finished: true });
  for (const file of filesOf(book)) order(file, ['invest Goblins 10']).type('Orders', DONE, true);
  expect(book.ok({ call: 'collect' })).toMatchObject({
    title: 'The players’ files hold 50 orders. Done: 50 of 50.',
    finished: true,
  });
  // With no pause: the collection has left some of the minute's quota.
  const { token } = book.call({ call: 'prepare', action: ADVANCE }).result;
  const { result } = book.call({ call: 'commit', action: ADVANCE, token });
  expect(result.report).not.toContain('shared files');
  expect(stampsOf(book)).toEqual(new Set(['Before turn 2']));
}, 120_000);

test('killed, over quota or out of time, publishing and collecting go on where they stopped', () => {
  const book = original.saved();
  const slowly = (at) => book.before({ of: 'read', at }, () => book.sleep(4.1 * MINUTE));
  book.inject('landThenKill', { of: 'write', at: 15 });
  expect(() => book.ok(SHARE)).toThrow();

  for (const at of [3, 4, 5]) book.inject('quota', { of: 'write', at });
  slowly(20);
  const cut = book.ok({ call: 'publish' });
  expect(cut).toMatchObject({ finished: false, failed: [] });
  const reached = Number(/after (\d+) of 51 files/.exec(cut.title)[1]);
  expect(reached).toBeGreaterThan(15);

  book.resetStats();
  expect(book.ok({ call: 'publish' })).toMatchObject({ finished: true, failed: [] });
  // Each file that was left is made, and then written.
  expect(book.stats.writes).toBe(2 * (51 - reached));
  expect(Object.keys(book.state.spreadsheets)).toHaveLength(52);

  for (const file of filesOf(book)) order(file, ['invest Goblins 10']);
  slowly(30);
  expect(book.ok({ call: 'collect' }).finished).toBe(false);
  expect(book.ok({ call: 'collect' }).title).toBe(
    'The players’ files hold 50 orders. Done: 0 of 50.',
  );
  expect(ordersOf(book).sort()).toEqual(NAMES.map((name) => `${name}: invest Goblins 10`));
}, 120_000);
