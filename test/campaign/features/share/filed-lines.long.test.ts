/** A row of Orders goes on following its line on the order form, whatever happens in between. */
import { newGame } from '../../../support/workbook';
import { ADVANCE, UNDO } from '../../actions/gm';
import { emailOf, fileOf, game, order, ordersOf, replyTo, setPlayer, shared } from './table';

const [GOBLINS, ELVES] = ['invest Goblins 1000', 'invest Elves 2000'];
let book, ann;
const collect = () => book.ok({ call: 'collect' });
const from = (make) => {
  let original;
  beforeAll(() => {
    original = shared(make());
  });
  beforeEach(() => {
    book = original.saved();
    ann = fileOf(book, 'Ann');
  });
};
const killed = (fault) => {
  book.sleep(60_000);
  book.inject(fault, { of: 'write' });
  expect(() => book.call({ call: 'collect' })).toThrow('Killed');
};

describe('after a collection that was cut short', () => {
  from(() => game(['Ann', 'Bob']));

  test.each(['kill', 'landThenKill'])('by %s, a changed line is played once', (fault) => {
    order(ann, [GOBLINS]);
    killed(fault);
    order(ann, [ELVES]);
    collect();
    expect(ordersOf(book)).toEqual([`Ann: ${ELVES}`]);
  });

  test.each(['kill', 'landThenKill'])('by %s, a line can be changed back', (fault) => {
    order(ann, [GOBLINS]);
    collect();
    order(ann, [ELVES]);
    killed(fault);
    order(ann, [GOBLINS]);
    collect();
    expect(ordersOf(book)).toEqual([`Ann: ${GOBLINS}`]);
  });

  test('the files that it had reached are read again', () => {
    order(ann, [GOBLINS]);
    order(fileOf(book, 'Bob'), [GOBLINS]);
    book.inject('kill', { of: 'write', at: 3 });
    expect(collect).toThrow('Killed');
    order(ann, [ELVES]);
    collect();
    expect(ordersOf(book).sort()).toEqual([`Ann: ${ELVES}`, `Bob: ${GOBLINS}`]);
  });

  test('a line that was played is not called late', () => {
    order(ann, [GOBLINS]);
    killed('landThenKill');
    book.act(ADVANCE);
    expect(collect().notes).toEqual(['Not done yet: Ann, Bob.']);
  });

  test('the confirmation of the turn names a file that went unread', () => {
    book.inject('error', { of: 'Drive.Files.get' });
    collect();
    const [first] = book.ok({ call: 'prepare', action: ADVANCE }).notes;
    expect(first).toMatch(/^Ann: Their file could not be read/);
  });
});

describe('a row that the GM corrected', () => {
  from(() => game(['Ann', 'Bob']));
  beforeEach(() => {
    order(ann, ['invest Gobilns 1000']);
    collect();
    book.tab('Orders').set('B2', GOBLINS);
  });

  test('is pointed out when the player changes its line, until it is gone', () => {
    const warning = expect.stringMatching(/^Ann: They changed or deleted a line that you/);
    order(ann, [ELVES]);
    for (let time = 0; time < 2; time++) expect(collect().notes).toContainEqual(warning);
    expect(book.ok({ call: 'prepare', action: ADVANCE }).notes).toContainEqual(warning);
    book.tab('Orders').set('A2', null).set('B2', null);
    expect(collect().notes).not.toContainEqual(warning);
  });

  test('is the player’s again when they make the same correction', () => {
    order(ann, [GOBLINS]);
    expect(collect().notes).toEqual(['Not done yet: Ann, Bob.']);
    order(ann, [null]);
    collect();
    expect(ordersOf(book)).toEqual([]);
  });
});

describe('after a side is renamed', () => {
  const rename = (name, to) => book.act({ kind: 'rename', of: 'side', name, to });
  const lines = () => book.rows('Orders').map(({ Order }) => Order);
  from(() => {
    const players = ['Ann', 'Bob', 'Cy'];
    const made = newGame({
      start: { kind: 'game', rulebooks: ['civilization'], players },
      seed: 'share',
    });
    for (const name of players) setPlayer(made, name, 'E-mail', emailOf(name));
    return made;
  });
  const war = (side) => `declare war ${side}`;

  test('a collected order is still answered, and goes when its player deletes it', () => {
    order(ann, [war('bob')]);
    collect();
    rename('Bob', 'Marsh');
    expect(ann.titles()).not.toContain('Other orders');
    collect();
    expect(lines()).toEqual([war('Marsh')]);
    expect(replyTo(ann, 0)).toContain('Marsh');
    order(ann, [null]);
    collect();
    expect(lines()).toEqual([]);
  });

  test('it is followed through several renames, and back through an undo', () => {
    order(ann, [war('Bob'), war('Cy')]);
    collect();
    rename('Bob', 'Marsh');
    rename('Cy', 'Fen');
    collect();
    order(ann, [war('Bob'), war('Cy'), war('marsh')]);
    collect();
    book.act(UNDO);
    book.act(UNDO);
    expect(lines()).toEqual([war('Bob'), war('Cy'), war('Bob')]);
    order(ann, [null, war('Cy'), null]);
    collect();
    expect(lines()).toEqual([war('Cy')]);
  });

  test('a line for one of a player’s sides stands under that side’s old name', () => {
    setPlayer(book, 'Ann', 'Sides', 'Ann, Cy');
    book.ok({ call: 'publish' });
    order(ann, [[war('Bob'), '', 'Cy']]);
    collect();
    rename('Cy', 'Fen');
    collect();
    expect(ordersOf(book)).toEqual([`Fen: ${war('Bob')}`]);
  });
});
