/** Players who come and go, another language, and Repair layout, in a game of own rules. */
import { PERCENT } from '../../support/workbook';
import { reportOf } from '../actions/gm';
import { advance, goldOf, loaded, problemsOf, realms, verified } from './realms';

describe('players', () => {
  test('a newcomer gets a row, and whatever the rule for joining gives', () => {
    const book = realms();
    book
      .tab('Own rules')
      .append({ Rule: 'Dowry', When: 'joining', 'For each': 'Factions', Do: 'Gold += 25' });
    book.act({ kind: 'addPlayer', player: 'Ann', side: 'Vale' });
    expect(goldOf(book)).toEqual([100, 30, 25]);
    advance(book);
    expect(goldOf(book)).toEqual([70, 55, 25]);
    verified(book);
  });

  test('a newcomer to a rulebook has its added stock', () => {
    const book = loaded('iron');
    book
      .tab('Terrain')
      .fill('F1', [['E', 'F', 'G', 'H', 'I', 'J'], ...Array(3).fill(Array(6).fill('.'))]);
    book.act({ kind: 'addPlayer', player: 'Ann', side: 'Ur' });
    expect(book.tab('Nations').value(['Ur', 'Iron'])).toBe(0);
  });

  test('a renamed side keeps its rows, its projects and the rules that name it', () => {
    const book = realms();
    book
      .tab('Own rules')
      .append({ Rule: 'Aid', 'For each': 'Factions', If: 'Faction = "sarn"', Do: 'Gold += 100' });
    book
      .tab('Own orders')
      .append({ Order: 'send a caravan to {host: Factions}', Do: 'host.Gold += 7', Takes: 1 });
    book.tab('Orders').append(['Nordmark', 'send a caravan to Sarn']);
    advance(book);
    const before = book.tables();
    book.act({ kind: 'rename', of: 'side', name: 'Sarn', to: 'Vale' });
    expect(book.tab('Regions').value(['Dune', 'Owner'])).toBe('Vale');
    const undone = book.saved();
    undone.act({ kind: 'undo' });
    expect(undone.tables()).toEqual(before);
    advance(book);
    expect(book.tab('Factions').value(['Vale', 'Gold'])).toBe(30 + 2 * (25 + 100) + 7);
    verified(book);
  });

  test('an opening rule that names a side is still shown for it', () => {
    const book = realms();
    const omen = {
      When: 'opening',
      'For each': 'Factions',
      Do: 'Gold += 1',
      'Seen by': 'everyone',
    };
    const about = { Rule: 'Omen', If: 'Faction = "Sarn"', Say: 'A comet over {Faction}.' };
    book.tab('Own rules').append({ ...omen, ...about });
    advance(book);
    book.act({ kind: 'rename', of: 'side', name: 'Sarn', to: 'Vale' });
    expect(reportOf(book)).toContain('A comet over Vale.');
  });

  test('a newcomer’s row lacks the GM’s formulas, and the turn says so', () => {
    const book = realms();
    const upkeep = (row) => [{ formula: `=E${row}*5`, result: row < 4 ? 15 : 0 }];
    book.tab('Factions').fill('H1', [['Upkeep'], ...[2, 3, 4, 5].map(upkeep)]);
    book.tab('Own columns').append(['Factions', 'Upkeep', 'number']);
    expect(book.ok({ call: 'check' }).notes.join()).not.toContain('Upkeep');
    book.act({ kind: 'addPlayer', player: 'Ann', side: 'Vale' });
    expect(advance(book).notes).toContainEqual(expect.stringMatching(/“Upkeep”.*: H4\./));
  });

  test('a name in a rule that may mean a region stays, and the GM is told', () => {
    const book = realms();
    book.tab('Regions').append(['Sarn', 'Sarn', 1, 0]);
    book.tab('Own rules').set(['Mining', 'If'], 'Region = "Sarn"');
    const { notes } = book.act({ kind: 'rename', of: 'side', name: 'Sarn', to: 'Vale' });
    expect(notes).toContainEqual(expect.stringContaining('names another row too'));
    expect(book.tab('Own rules').value(['Mining', 'If'])).toBe('Region = "Sarn"');
  });

  test('a name that was typed over is finished', () => {
    const book = realms();
    book.tab('Factions').set('A3', 'Vale');
    book.act({ kind: 'finishRename' });
    expect([book.tab('Regions').value(['Dune', 'Owner']), problemsOf(book)]).toEqual(['Vale', []]);
  });

  test.each([
    ['autopilot', [70, 55]],
    ['leave', [70]],
  ])('a retired player’s side: %s', (sides, gold) => {
    const book = realms();
    book.act({ kind: 'retirePlayer', player: 'Sarn', sides });
    advance(book);
    expect(goldOf(book)).toEqual(gold);
    expect(book.tab('Regions').value(['Dune', 'Tax'])).toBe(25);
    verified(book);
  });
});

function decorated() {
  const book = realms();
  book.tab('Factions').insertRows(1).set('A1', { value: 'My realms', note: 'Mine' });
  book.tab('Regions').set('G2', { value: 0.5, format: PERCENT });
  return book;
}
const theGms = (book) =>
  ['Factions', 'Regions'].map((title) => JSON.stringify(book.tab(title).sheet));

test('another language rewords the three tabs, leaves the GM’s, and plays the same', () => {
  const book = decorated();
  // The note on the column that Turnwright added is its own, and would be reworded.
  book.tab('Factions').set('G2', { note: 'Mine too' });
  const before = theGms(book);
  book.act({ kind: 'language', language: 'ru' });
  expect(book.titles()).toContain('Свои столбцы');
  expect(theGms(book)).toEqual(before);
  expect(advance(book).report).toContain('Taxes bring 30 gold.');
  expect(book.tab('Factions').value(['Nordmark', 'Gold'])).toBe(70);
  verified(book);
});

test('Repair layout leaves the GM’s tabs as they are', () => {
  const book = decorated();
  const before = theGms(book);
  book.ok({ call: 'repair' });
  expect(theGms(book)).toEqual(before);
});

test('Repair layout puts a lost column on the right, and makes a lost tab again', () => {
  const book = realms();
  book.tab('Factions').deleteColumns('Gold');
  book.tab('Regions').delete();
  book.ok({ call: 'repair' });
  expect(book.tab('Factions').raw()[0]).toEqual([
    'Faction',
    'Grain',
    'Iron',
    'Armies',
    'Motto',
    'Income',
    'Gold',
  ]);
  advance(book);
  expect(goldOf(book)).toEqual([70, 55]);
});

test('Repair layout brings back constants that are 0 or no', () => {
  const book = realms();
  book.tab('House rules').append(['Toll', 0]).append(['War', false]);
  advance(book);
  book.tab('House rules').delete();
  book.ok({ call: 'repair' });
  const values = ['Toll', 'War'].map((name) => book.tab('House rules').value([name, 'Value']));
  expect(values).toEqual([0, false]);
});
