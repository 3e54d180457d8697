/** The GM edits Players or Orders by hand while the players have files. */
import { ADVANCE } from '../../actions/gm';
import {
  DONE,
  emailOf,
  fileOf,
  game,
  order,
  ordersOf,
  setPlayer,
  shared,
  textOf,
  typedIn,
} from './table';

const [FIRST, SECOND] = ['invest Elves 111', 'invest Elves 999'];
let original, book, ann;
const collect = () => book.ok({ call: 'collect' });
const publish = (more = {}) => book.ok({ call: 'publish', ...more });
beforeAll(() => {
  const made = game(['Ann', 'Bob']);
  made.act({ kind: 'rename', of: 'side', name: 'Ann', to: 'Rome' });
  made.act({ kind: 'rename', of: 'side', name: 'Bob', to: 'Gaul' });
  original = shared(made);
  order(fileOf(original, 'Ann'), [FIRST]);
  original.ok({ call: 'collect' });
});
beforeEach(() => {
  book = original.saved();
  ann = fileOf(book, 'Ann');
});

describe.each([
  ['Sides', 'Rome', 'Gaul'],
  ['E-mail', emailOf('Ann'), emailOf('Bob')],
])('with two cells of %s swapped', (column, hers, his) => {
  const put = (first, second) =>
    book.tab('Players').set(['Ann', column], first).set(['Bob', column], second);

  test('the files are neither written nor read until that is corrected', () => {
    const before = textOf(ann, 'Orders');
    put(his, hers);
    expect(collect().failed).toEqual(['Ann', 'Bob']);
    expect(publish().question.text).toContain('(ann@example.com) will see the secrets of Gaul.');
    expect(publish().failed).toEqual(['Ann', 'Bob']);
    expect(textOf(ann, 'Orders')).toBe(before);
    expect(ordersOf(book)).toEqual([`Ann: ${FIRST}`]);
    put(hers, his);
    expect(publish().failed).toEqual([]);
  });

  test('the menu asks, and sends them on a yes alone', () => {
    put(his, hers);
    book.click('Publish now', ['NO']);
    expect(publish({ confirm: 'of another question' }).failed).toEqual(['Ann', 'Bob']);
    book.click('Publish now', ['YES']);
    expect(collect().failed).toEqual([]);
  });
});

test.each([
  [
    'a corrected address',
    () => {
      setPlayer(book, 'Ann', 'E-mail', emailOf('Anne'));
      return [publish(), 'Anne'];
    },
  ],
  [
    'a deleted file',
    () => {
      book.destroy(ann.id);
      return [book.ok({ call: 'remake', player: 'Ann' }), 'Ann'];
    },
  ],
])('after %s, the new file has her collected line to change', (_, replace) => {
  const [{ notes }, name] = replace();
  expect(notes.join('\n')).toMatch(
    /Ann: They have a new file.*\nAnn: 1 collected order was carried/,
  );
  const file = book.openAs(emailOf(name), book.ok({ call: 'sharing' }).players[0].id);
  expect(typedIn(file, 0)).toBe(FIRST);
  order(file, [SECOND]);
  collect();
  expect(ordersOf(book)).toEqual([`Ann: ${SECOND}`]);
});

test('a pass is carried over as a ticked box', () => {
  fileOf(book, 'Bob').type('Orders', DONE, true);
  collect();
  book.ok({ call: 'remake', player: 'Bob' });
  expect(collect().done).toEqual(['Bob']);
  expect(ordersOf(book)).toEqual([`Ann: ${FIRST}`, 'Bob: pass']);
});

test('lines lost with the Orders tab are listed, and follow the order form once typed back', () => {
  book.tab('Orders').delete();
  book.click('Repair layout', ['YES']);
  expect(collect().notes[0]).toContain(`so left out: ${FIRST}. To have one played, type it`);
  book.tab('Orders').append(['Ann', FIRST]);
  expect(collect().notes.join()).not.toContain('left out');
  order(ann, [SECOND]);
  collect();
  expect(ordersOf(book)).toEqual([`Ann: ${SECOND}`]);
});

test('the confirmation says when orders were last collected, however lately', () => {
  const notes = () => book.ok({ call: 'prepare', action: ADVANCE }).notes.join();
  collect();
  // A minute more passes before each call.
  book.sleep(4 * 60_000);
  expect(notes()).toContain('last collected 5 minutes ago');
  book.sleep(3 * 3_600_000);
  expect(notes()).toContain('last collected 3 hours ago');
});

test.each([FIRST, SECOND])('a name typed over a player’s is followed by %s', (line) => {
  setPlayer(book, 'Ann', 'Player', 'Zoe');
  publish();
  order(ann, [line]);
  collect();
  expect(ordersOf(book)).toEqual([`Zoe: ${line}`]);
});

test('switching the files off says who has lost access', () => {
  expect(book.ok({ call: 'share', playerFiles: false }).notes).toEqual([
    'No longer able to open their files: Ann (ann@example.com), Bob (bob@example.com).',
  ]);
});
