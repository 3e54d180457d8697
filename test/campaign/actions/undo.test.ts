import type { Workbook } from '../../support/workbook';
import { ADVANCE, demo, entryOf, refusalOf, SURVEY, turnOf, UNDO } from './gm';

const queue = (book: Workbook) =>
  book.rows('Orders').map(({ Order, Status, Turn }) => [Order, Status, Turn]);

test.each(['diaspora', 'kiero'])('each undo restores every tab and log of %s', (id) => {
  const book = demo(id);
  const states = [1, 2, 3].map(() => {
    const state = book.tables();
    book.act(ADVANCE);
    return state;
  });
  for (const state of states.reverse()) {
    book.act(UNDO);
    expect(book.tables()).toEqual(state);
  }
  expect(refusalOf(book, UNDO)).toBe('There is nothing to undo.');
});

test('several turns go at once, with a survey between them but not one before', () => {
  const book = demo('kiero', SURVEY);
  const before = book.tables();
  book.act(ADVANCE);
  book.tab('Hexes').set(['A1', 'Goods potential'], null);
  book.act(SURVEY);
  book.act(ADVANCE);
  expect(refusalOf(book, { kind: 'undo', turns: 3 })).toContain('only 2 turns');
  book.click('Undo several turns', [{ text: 'two' }, { text: '2' }, 'YES', 'NO']);
  expect(book.tables()).toEqual(before);
});

test('edits made since are listed first and kept in History, unreadable ones too', () => {
  const book = demo('diaspora', ADVANCE);
  book.tab('Patrons').set(['Iron Bank', 'Money'], 'lots').append(['Newcomer', 7]);
  book.tab('Diasporas').set(['Orcs', 'Turn order'], 9);
  expect(book.act(UNDO).notes).toEqual(
    expect.arrayContaining([
      'Diasporas, Orcs: Turn order was changed from 1 to 9.',
      expect.stringMatching(/^Patrons, Iron Bank: Money was changed .* to \(unreadable\)/),
      'Patrons: Newcomer was added.',
    ]),
  );
  expect(book.tables()).toEqual(demo('diaspora').tables());
  const { inputs, spellings } = entryOf(book, 3);
  expect(JSON.stringify(inputs)).toContain('Newcomer');
  expect(JSON.stringify(spellings)).toContain('lots');
});

test('rows are matched by key, and the GM’s columns are left alone', () => {
  const book = demo('diaspora');
  book.tab('Patrons').set('B2', 70_000).set('B3', '60 000');
  book.act(ADVANCE);
  const patrons = book.tab('Patrons').fill('E1', [['Notes'], ['sly'], ['rich']]);
  patrons.sort('Patron');
  book.act(UNDO);
  expect(book.rows('Patrons')).toMatchObject([
    { Patron: 'Iron Bank', Money: '60 000', Notes: 'rich' },
    { Patron: 'Night Market', Money: 50_000, Notes: '' },
    { Patron: 'Silk Guild', Money: 70_000, Notes: 'sly' },
  ]);
});

test('a row marked as gone is revived where it stands', () => {
  const book = demo('diaspora');
  const orders = book.tab('Orders').fill('F1', [['Post'], ['#12']]);
  const before = queue(book);
  book.act(ADVANCE);
  expect(orders.raw()[1]).toContain('✓');
  book.act(UNDO);
  expect(orders.raw()[1]).toEqual(['Silk Guild', 'invest Elves 30,000', '', '', '', '#12']);
  expect(queue(book)).toEqual(before);
});

test('a deleted tab comes back', () => {
  const book = demo('diaspora', ADVANCE);
  book.tab('Influence').delete();
  book.act(UNDO);
  expect(book.rows('Influence')).toEqual(demo('diaspora').rows('Influence'));
});

describe('orders', () => {
  const waiting = (...rows: [string, string | null, number | null][]) => {
    const book = demo('diaspora', ADVANCE);
    for (const [order, status, turn] of rows) {
      book.tab('Orders').append(['Iron Bank', order, null, status, turn]);
    }
    return book;
  };

  test('return once each, and those typed since wait for their own turn', () => {
    const book = waiting(
      ['invest Orcs 1', null, null],
      ['every turn invest Orcs 2', null, null],
      ['invest Orcs 3', 'proposed', null],
      ['invest Orcs 4', null, 9],
    );
    const before = queue(book);
    book.act(ADVANCE);
    book.tab('Orders').append(['Iron Bank', 'invest Orcs 1']);
    book.act(ADVANCE);
    book.tab('Orders').append(['Iron Bank', 'invest Orcs 5']);
    book.act({ kind: 'undo', turns: 2 });
    expect(queue(book)).toEqual([...before, ['invest Orcs 1', '', 3], ['invest Orcs 5', '', 4]]);
  });

  test('a new order is not mistaken for its twin that waits for a later turn', () => {
    const book = waiting(['invest Orcs 4', null, 9]);
    book.act(ADVANCE);
    book
      .tab('Orders')
      .insertRows(2)
      .fill('A2', [['Iron Bank', 'invest Orcs 4']]);
    book.act(UNDO);
    expect(queue(book).map(([, , turn]) => turn)).toEqual([3, 9]);
  });

  test('one brought forward since does not run a turn early', () => {
    const book = waiting(['invest Orcs 4', null, 9]);
    book.act(ADVANCE);
    book.tab('Orders').set('E2', null);
    book.act(UNDO);
    expect(queue(book)).toEqual([['invest Orcs 4', '', 3]]);
  });
});

describe('a formula that the turn replaced', () => {
  const money = ['Iron Bank', 'Money'] as const;
  const played = () => {
    const book = demo('diaspora');
    book.tab('Patrons').set(money, { formula: '=B2+5', result: 50_005 });
    book.act(ADVANCE);
    expect(book.tab('Patrons').cell(money).formula).toBeUndefined();
    return book;
  };

  test('comes back if the layout is unchanged', () => {
    const book = played();
    book.act(UNDO);
    expect(book.tab('Patrons').cell(money).formula).toBe('=B2+5');
  });

  test('comes back as its value after a sort', () => {
    const book = played();
    book.tab('Patrons').sort('Patron');
    book.act(UNDO);
    expect(book.tab('Patrons').cell(money).formula).toBeUndefined();
    expect(book.tab('Patrons').value(money)).toBe(50_005);
  });
});

describe('rulebooks', () => {
  test('one that joined on the way goes back to its start', () => {
    const book = demo('diaspora', ADVANCE);
    book.ok({ call: 'newGame', start: { kind: 'demo', demo: 'kiero' } });
    const { Domains, Hexes } = book.tables();
    book.act(ADVANCE);
    book.act({ kind: 'undo', turns: 2 });
    expect(book.tables()).toMatchObject({ Domains, Hexes, Harvest: [] });
    book.act(ADVANCE);
    expect(turnOf(book)).toBe(2);
  });

  test('one that is switched off is not left a turn ahead', () => {
    const book = demo('all', ADVANCE);
    book.tab('Campaign').set(['Rulebooks', 'Value'], 'Diaspora');
    expect(refusalOf(book, UNDO)).toContain('no longer lists: Kiero');
  });
});
