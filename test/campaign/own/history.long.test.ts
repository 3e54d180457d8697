/** Each turn keeps the own rules that it was played with. */
import { demo } from '../../workbook/gm';
import { entryOf, sha256 } from '../actions/gm';
import { advance, goldOf, problemsOf, realms, verified } from './realms';

const undo = (book, turns) => book.act({ kind: 'undo', turns });
const pastTurns = (book) =>
  [1, 2].flatMap((turn) =>
    [undefined, 'Sarn', 'public'].map((as) => {
      const { report, tables } = book.ok({ call: 'pastTurn', turn, as });
      return { report, tables };
    }),
  );

describe('with the rules changed at turn 3', () => {
  let book, before, shown;
  beforeAll(() => {
    book = realms();
    advance(book);
    before = book.tables();
    advance(book);
    shown = pastTurns(book);
    book.tab('Own rules').set(['Taxes', 'Do'], 'Gold += 10 * Income');
    book.tab('Own rules').set(['Taxes', 'Seen by'], 'everyone').set(['Taxes', 'Say'], 'Taxes!');
    const columns = book.tab('Own columns');
    columns.set([{ Column: 'Gold' }, 'Seen by'], 'everyone');
    columns.set([{ Column: 'Armies' }, 'Is'], 'number');
    // Iron leaves the game.
    columns.deleteRows(columns.row({ Column: 'Iron' }));
    book.tab('Own rules').deleteRows(book.tab('Own rules').row('Mining'));
    book.tab('Own orders').set('D3', 'Gold -= 10 * n');
    advance(book);
  });

  test('turn 3 is played by the new ones', () => {
    expect(goldOf(book)).toEqual([70 + 30 + 300, 55 + 25 + 250]);
    expect([2, 4].map((revision) => entryOf(book, revision).definitions.rules[0].do)).toEqual([
      'Gold += Income',
      'Gold += 10 * Income',
    ]);
  });

  test('turns 1 and 2 are shown as they were, and what was secret stays so', () => {
    expect(pastTurns(book)).toEqual(shown);
    const headerIn = (turn) =>
      book
        .ok({ call: 'pastTurn', turn, as: 'public' })
        .tables.find(({ title }) => title === 'Factions').header;
    expect([headerIn(2), headerIn(3)]).toEqual([
      ['Faction', 'Armies'],
      ['Faction', 'Gold', 'Armies'],
    ]);
  });

  test('all three verify, and the change is listed', () => {
    expect(verified(book).edits).toContainEqual(expect.stringContaining('Gold += 10 * Income'));
  });

  test('undo brings back the old rules, and the iron that the new ones do not know', () => {
    const copy = book.saved();
    expect(undo(copy, 2).notes).toContainEqual(expect.stringContaining('Gold += 10 * Income'));
    const after = copy.tables();
    for (const title of ['Factions', 'Regions', 'Own columns', 'Own rules', 'Own orders', 'Ledger'])
      expect(after[title]).toEqual(before[title]);
    advance(copy);
    expect(copy.rows('Factions').map(({ Gold, Iron }) => [Gold, Iron])).toEqual([
      [100, 10],
      [80, 4],
    ]);
    verified(copy);
  });
});

test('own rules that were taken up on the way outlast an undo, but not what they did', () => {
  const book = demo('diaspora');
  advance(book);
  book.ok({ call: 'showOwnRules' });
  book.tab('Patrons').fill('Z1', [['Favour'], [5]]);
  book.tab('House rules').append(['Grace', 2]);
  book.tab('Own columns').append(['Patrons', 'Favour', 'stock']);
  book.tab('Own rules').append({ Rule: 'Court', 'For each': 'Patrons', Do: 'Favour += Grace' });
  advance(book);
  expect(book.rows('Patrons')[0].Favour).toBe(7);
  undo(book, 2);
  expect([book.rows('Patrons')[0].Favour, problemsOf(book)]).toEqual([5, []]);
  advance(book);
  expect(book.rows('Patrons')[0].Favour).toBe(7);
  verified(book);
});

test('undo makes a tab again under the name that its rules know', () => {
  const book = realms();
  const regions = book.rows('Regions').map(({ Region, Tax }) => [Region, Tax]);
  advance(book);
  book.tab('Regions').rename('Lands');
  undo(book, 1);
  expect(book.rows('Regions').map(({ Region, Tax }) => [Region, Tax])).toEqual(regions);
  expect(problemsOf(book)).toEqual([]);
});

test('a formula that has only been worked out again is no edit, and undo leaves it', () => {
  const book = realms();
  const formula = '=Factions!B2/5';
  book.tab('Regions').set('C2', { formula, result: 20 });
  advance(book);
  book.tab('Regions').set('C2', { formula, result: 14 });
  expect(undo(book, 1).notes.join()).not.toContain('Tax');
  expect(book.tab('Regions').cell('C2').formula).toBe(formula);
});

test('a long undo, which reads abridgements, takes back a stock that was listed on the way', () => {
  const regions = Array.from({ length: 1200 }, (_, at) => [sha256(`${at}`), 'Sarn', 0, 0, 'no', 5]);
  const book = realms({
    Regions: [['Region', 'Owner', 'Tax', 'Farms', 'Mine', 'Wood'], ...regions],
    Orders: null,
  });
  advance(book);
  book.tab('Own columns').append(['Regions', 'Wood', 'stock']);
  book.tab('Own rules').append({ Rule: 'Forests', 'For each': 'Regions', Do: 'Wood += 1' });
  advance(book);
  const wood = () => new Set(book.rows('Regions').map(({ Wood }) => Wood));
  expect(wood()).toEqual(new Set([6]));
  expect(
    book
      .tab('History')
      .raw()
      .some((row) => row[0] === 3 && row[7]),
  ).toBe(true);
  undo(book, 2);
  expect([wood(), goldOf(book), book.rows('Own rules').length]).toEqual([
    new Set([5]),
    [100, 30],
    5,
  ]);
}, 120_000);
