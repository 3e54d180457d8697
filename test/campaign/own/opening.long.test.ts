/** Finding own rules in a spreadsheet, and reading the GM's tabs by them. */
import { demo } from '../../workbook/gm';
import { advance, goldOf, loaded, problemsOf, realms } from './realms';

const OWN_TABS = ['Own columns', 'Own rules', 'Own orders'];

function costOfATurn(book) {
  book.resetStats();
  advance(book);
  const { reads, writes } = book.stats;
  return { reads, writes };
}

test('tabs that share their names with Empire’s bring in none of its tabs or columns', () => {
  const book = realms();
  const enabled = book.ok({ call: 'status' }).rulebooks.filter((each) => each.enabled);
  expect(enabled.map(({ id }) => id)).toEqual(['own']);
  expect(book.titles()).not.toContain('Armies');
  expect(book.tab('Factions').raw()).toEqual([
    ['Faction', 'Gold', 'Grain', 'Iron', 'Armies', 'Motto', 'Income'],
    ['Nordmark', 100, 50, 4, 3, 'Hold fast', 30],
    ['Sarn', 30, 4, 0, 5, '', 25],
  ]);
});

test('Civilization plays as it would alone, and each nation sees only its own iron', () => {
  const book = loaded('iron');
  const alone = loaded('iron', { 'Own columns': null, 'Own rules': null, Orders: null });
  [book, alone].forEach(advance);
  const withoutIron = (each) => each.rows('Nations').map((row) => ({ ...row, Iron: 0 }));
  expect(withoutIron(book)).toEqual(withoutIron(alone));
  const seen = (as) => {
    const [header, ...rows] = book.ok({ call: 'show', tab: 'Nations', as }).tabs[0].rows;
    return rows.map((row) => row[header.indexOf('Iron')]);
  };
  expect([seen('Akkad'), seen('Elam')]).toEqual([
    [11, ''],
    ['', 7],
  ]);
});

test('a turn is four reads and a write, and six reads just after a tab is listed', () => {
  const book = realms();
  book.addTab('Shrines', [
    ['Shrine', 'Owner'],
    ['Old Oak', 'Sarn'],
  ]);
  book.tab('Own columns').append(['Shrines', 'Shrine', 'name', 'everyone']);
  book.tab('Own columns').append(['Shrines', 'Owner', 'owner', 'everyone']);
  book.tab('Own rules').append({ Rule: 'Tithes', 'For each': 'Shrines', Do: 'Owner.Gold += 7' });
  expect(costOfATurn(book)).toEqual({ reads: 6, writes: 1 });
  expect(goldOf(book)).toEqual([70, 55 + 7]);
  expect(costOfATurn(book)).toEqual({ reads: 4, writes: 1 });
});

test('a game has none of the three tabs until the menu is asked for them', () => {
  const book = demo('diaspora');
  expect(book.titles().filter((title) => OWN_TABS.includes(title))).toEqual([]);
  const before = book.rows('Patrons');
  book.click(['Advanced', 'Own rules']);
  expect(book.titles()).toEqual(expect.arrayContaining(OWN_TABS));
  expect(book.tab('Campaign').value(['Rulebooks', 'Value'])).toBe('Diaspora, Own rules');
  expect(book.rows('Patrons')).toEqual(before);
  expect(book.click(['Advanced', 'Own rules'])).toEqual([]);

  book.tab('Own columns').append(['Patrons', 'Favour', 'stock', 'owner']);
  book.tab('Own columns').append(['Patrons', 'Shame', 'stock', 'owner']);
  book.tab('Own rules').append({ Rule: 'Court', 'For each': 'Patrons', Do: 'Favour += 2' });
  expect(costOfATurn(book)).toEqual({ reads: 4, writes: 1 });
  expect(book.rows('Patrons').map(({ Favour, Shame }) => [Favour, Shame])).toEqual(
    before.map(() => [2, 0]),
  );
});

test('tabs that the GM has typed in another language are played without being listed', () => {
  const book = demo('diaspora');
  book.addTab('Свои столбцы', [
    ['Лист', 'Столбец', 'Тип'],
    ['Patrons', 'Favour', 'stock'],
  ]);
  book.addTab('Règles du MJ', [
    ['Règle', 'Pour chaque', 'Faire'],
    ['Cour', 'Patrons', 'Favour += 2'],
  ]);
  advance(book);
  expect(book.rows('Patrons')[0].Favour).toBe(2);
});

describe('a row that the GM adds to House rules', () => {
  test.each([
    [2, 100],
    ['1,5', 85],
    ['50%', 55],
  ])('is a constant: %s', (value, gold) => {
    const book = realms();
    book.tab('House rules').append({ Rule: 'Tax rate', Value: value, Meaning: 'Mine' });
    book.tab('Own rules').set(['Taxes', 'Do'], 'Gold += Income * [tax rate]');
    book.ok({ call: 'repair' });
    advance(book);
    // Nordmark has 40 left after its orders, and an income of 30.
    expect(goldOf(book)[0]).toBe(gold);
    expect(book.rows('House rules')).toContainEqual(
      expect.objectContaining({ Value: value, Default: '', Meaning: 'Mine' }),
    );
  });

  test('may be a switch, a word, or a heading with no value', () => {
    const book = realms();
    book.tab('House rules').append(['My own']).append(['War', 'yes']).append(['Season', 'winter']);
    book.tab('Own rules').set(['Taxes', 'If'], 'AND(War, Season = "summer")');
    advance(book);
    expect(goldOf(book)).toEqual([40, 30]);
  });

  test('stops no turn in a game without own rules, unless it is a mistyped id', () => {
    const book = demo('diaspora');
    book.tab('House rules').append(['Mine yield', 2]);
    expect(problemsOf(book)).toEqual([]);
    book.tab('House rules').append(['campaign/silence.repeat', true]);
    expect(problemsOf(book)).toEqual([
      [expect.anything(), expect.stringContaining('silence.repeats')],
    ]);
  });
});

describe('the GM’s layout', () => {
  test('may have a title, a header of two rows and a row of totals', () => {
    const head = [
      ['The realms'],
      ['Faction', 'Stores', '', '', 'Armies'],
      ['', 'Gold', 'Grain', 'Iron', ''],
    ];
    const book = realms({
      Factions: [
        ...head,
        ['Nordmark', 100, 50, 4, 3],
        ['Sarn', 30, 4, 0, 5],
        ['Total', { formula: '=SUM(B4:B5)', value: 130 }],
      ],
    });
    advance(book);
    expect(book.tab('Factions').raw().slice(2, 5)).toEqual([
      ['', 'Gold', 'Grain', 'Iron', '', 'Income'],
      ['Nordmark', 70, 50, 6, 5, 30],
      ['Sarn', 55, 0, 2, 4, 25],
    ]);
    expect(book.rows('Players').map(({ Player }) => Player)).toEqual(['Nordmark', 'Sarn']);
    expect(book.ok({ call: 'show', tab: 'Factions' }).tabs[0].rows[0][0]).toBe('Faction');
  });

  test('may have a row that is only called like a total', () => {
    const book = realms();
    book.tab('Regions').append(['Somme', 'Sarn', 5, 0]);
    advance(book);
    expect(goldOf(book)).toEqual([70, 55 + 5]);
  });
});

describe('a problem names its cell', () => {
  test.each([
    [
      'a figure that is none',
      (book) => book.tab('Regions').set('C3', 'lots'),
      'Regions!C3',
      'lots',
    ],
    [
      'an unknown name',
      (book) => book.tab('Own rules').set('E2', 'Gold += Incme'),
      'Own rules!E2',
      'Income',
    ],
    ['a renamed tab', (book) => book.tab('Regions').rename('Region'), 'Own columns!A8', '“Region”'],
    [
      'a failed formula',
      (book) => book.tab('Regions').set('C2', { error: 'REF' }),
      'Regions!C2',
      'formula',
    ],
  ])('%s', (_, edit, place, words) => {
    const book = realms();
    edit(book);
    expect(problemsOf(book)).toEqual([[place, expect.stringContaining(words)]]);
  });

  test('what only the turn can find, and nothing is written', () => {
    const book = realms();
    book.tab('Own rules').set('E2', 'Gold += Income / (Armies - 5)');
    const before = JSON.stringify(book.file);
    const { troubles } = book.call({ call: 'prepare', action: { kind: 'advance' } });
    expect(troubles).toEqual([
      expect.objectContaining({
        tab: 'Own rules',
        cell: 'E2',
        text: expect.stringContaining('Nordmark'),
      }),
    ]);
    expect(JSON.stringify(book.file)).toBe(before);
  });
});

test.each(OWN_TABS)(
  'with %s deleted no turn is played, and Repair layout brings it back',
  (title) => {
    const book = realms();
    book.tab(title).delete();
    expect(book.ok({ call: 'status' }).problems.map(({ tab }) => tab)).toContain(title);
    book.ok({ call: 'repair' });
    advance(book);
    expect(goldOf(book)).toEqual([70, 55]);
  },
);
