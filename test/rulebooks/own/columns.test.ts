import { say } from '../../../src/engine/text/language';
import { visibleRows } from '../../../src/engine/view';
import { compileOwn, tabsNamedIn } from '../../../src/rulebooks/own';
import { civilization } from '../../../src/rulebooks/civilization';
import { cell, column, definitionsOf, ownGame, tableNamed } from '../../support/own';
import { COLUMNS, each, realms } from './realms';

const mistakesIn = (columns, builtIn = []) =>
  compileOwn(definitionsOf({ columns }), builtIn).mistakes.map(
    ({ index, column: id, text }) => `${index} ${id}: ${say(text, 'en')}`,
  );

describe('what a column is', () => {
  test('a blank is 0, empty, no, or the first word of a ladder', () => {
    const game = realms({
      columns: [
        ['Factions', 'Share', 'percent'],
        ['Factions', 'Motto', 'text'],
        ['Factions', 'At war', 'yes/no'],
      ],
      tabs: { Factions: [['Faction'], ['Nordmark'], ['Sarn']] },
    });
    const cells = ['Gold', 'Share', 'Motto', 'At war', 'Mood'];
    expect(cells.map((header) => cell(game, 'Factions', 'Sarn', header))).toEqual([
      0,
      0,
      '',
      false,
      'Poor',
    ]);
  });

  test('a ladder is climbed with += and stops at its ends', () => {
    const climbed = (by) =>
      column(realms({ rules: [each(`Mood += ${by}`)] }).advance(), 'Factions', 'Mood');
    expect(climbed(1)).toEqual(['Booming', 'Stable']);
    expect(climbed(5)).toEqual(['Booming', 'Booming']);
    expect(climbed(-1)).toEqual(['Poor', 'Poor']);
  });

  test('a ladder of numbers keeps the sequence in which it is written', () => {
    const game = realms({
      columns: [['Factions', 'Die', 'one of: 12, 8, 4']],
      rules: [each('Die += 1')],
    });
    expect(column(game.advance(), 'Factions', 'Die')).toEqual(['8', '8']);
  });

  test('a computed column is read afresh, and its cell shows what the turn left', () => {
    const after = realms({
      rules: [
        each('Gold += Income'),
        { rule: 'Growth', forEach: 'Regions', do: 'Tax += 1; Owner.Iron += Owner.Income' },
      ],
    }).advance();
    expect(column(after, 'Factions', 'Gold')).toEqual([100 + 30, 30 + 25]);
    // Fen, then Hollow: 31, then 32.
    expect(column(after, 'Factions', 'Iron')).toEqual([4 + 31 + 32, 26]);
    expect(column(after, 'Factions', 'Income')).toEqual([32, 26]);
  });

  test('a computed column takes the type of its formula, whatever the sequence of the rows', () => {
    const after = realms({
      columns: [
        ['Factions', 'Title', 'computed', '', '', '', 'IF(Rich, "Great ", "Little ") & Faction'],
        ['Factions', 'Rich', 'computed', '', '', '', 'Gold > 50'],
      ],
    }).advance();
    expect(column(after, 'Factions', 'Title')).toEqual(['Great Nordmark', 'Little Sarn']);
    expect(column(after, 'Factions', 'Rich')).toEqual([true, false]);
  });

  test('a tab with no name is keyed by its owner and the rows that it names', () => {
    const game = realms({
      columns: [
        ['Claims', 'Claimant', 'owner', 'everyone'],
        ['Claims', 'Region', 'Regions', 'everyone'],
        ['Claims', 'Strength', 'stock', 'owner'],
      ],
      tabs: {
        Claims: [
          ['Claimant', 'Region', 'Strength'],
          ['Sarn', 'Fen', 1],
          ['Sarn', 'Hollow', 2],
        ],
      },
      rules: [{ rule: 'Press', forEach: 'Claims', do: 'Strength += Region.Farms' }],
    });
    expect(cell(game.advance(), 'Claims', ['Sarn', 'Fen'], 'Strength')).toBe(1 + 3);
  });

  test('a column is the GM’s unless Seen by says otherwise, and no more open than its row’s name', () => {
    const game = realms({
      columns: [
        ['Spies', 'Spy', 'name'],
        ['Spies', 'Skill', 'stock', 'everyone'],
      ],
    });
    const [nordmark, sarn] = visibleRows(game, { sides: ['Sarn'] }, tableNamed(game, 'Factions'));
    expect(Object.keys(nordmark)).toEqual(['own.faction', 'own.armies', 'own.mood']);
    expect(sarn).toHaveProperty(['own.gold'], 30);
    expect(sarn).not.toHaveProperty(['own.plot']);
    expect(tableNamed(game, 'Spies').columns['own.skill'].audience).toBe('gm');
  });

  test('only a column that some statement writes is written', () => {
    const { columns } = tableNamed(
      realms({ rules: [{ rule: 'Dig', forEach: 'Regions', do: 'Mine = Tax > 0' }] }),
      'Regions',
    );
    expect([columns['own.mine'].role, columns['own.tax'].role]).toEqual(['state', undefined]);
  });

  test.each([
    ['сторона', 'запас', 'одно из: а, б', 'все', 'владелец'],
    ['진영', '자원', '다음 중 하나: 가, 나', '모두', '소유자'],
    ['camp', 'stock', 'parmi : un, deux', 'tous', 'Propriétaire'],
  ])('keywords are read in every language: %s', (side, stock, ladder, everyone, owner) => {
    expect(
      mistakesIn([
        ['T', 'A', side, everyone],
        ['T', 'B', stock, owner],
        [' t ', 'C', ladder],
      ]),
    ).toEqual([]);
  });

  test('names such as __proto__ are names like any other', () => {
    const game = ownGame({
      definitions: {
        columns: [
          ['constructor', 'toString', 'side'],
          ['constructor', '__proto__', 'stock'],
        ],
        rules: [{ rule: 'valueOf', forEach: 'constructor', do: '[__proto__] += 2' }],
      },
      tabs: {
        constructor: [
          ['toString', '__proto__'],
          ['hasOwnProperty', 1],
        ],
      },
    });
    expect(column(game.advance(), 'constructor', '__proto__')).toEqual([3]);
  });

  test('the tabs to read are listed once each', () => {
    const { columns } = definitionsOf({ columns: [...COLUMNS, [' regions', 'X', 'text']] });
    expect(tabsNamedIn(columns)).toEqual(['Factions', 'Regions', 'Forts']);
  });
});

describe('limits', () => {
  test('a stock stops at its limit, and the ledger says so', () => {
    const after = realms({ rules: [each('Grain += 20; Iron -= 2')] }).advance();
    expect(column(after, 'Factions', 'Grain')).toEqual([60, 24]);
    expect(after.ledger().map(({ key, change, working }) => [key[0], change, working])).toEqual([
      ['Nordmark', 10, '20, stopped at its limit of 60'],
      ['Nordmark', -2, '2'],
      ['Sarn', 20, '20'],
      ['Sarn', 0, '2, stopped at its limit of 0'],
    ]);
  });

  test('a limit is an expression of its row, and one that is past it goes no further', () => {
    const game = realms({
      columns: [['Factions', 'Ships', 'stock', 'owner', '-Armies', '2 * COUNT(Regions)']],
      tabs: {
        Factions: [
          ['Faction', 'Armies', 'Ships'],
          ['Nordmark', 3, 1],
          ['Sarn', 5, 7],
        ],
      },
      rules: [each('Ships += IF(TURN = 1, 10, -100)')],
    });
    expect(column(game.advance(), 'Factions', 'Ships')).toEqual([4, 7]);
    expect(column(game.advance().advance(), 'Factions', 'Ships')).toEqual([-3, -5]);
  });

  test('a plain number has limits too, and so has =', () => {
    const game = realms({
      columns: [['Factions', 'Zeal', 'percent', '', 0, '50%']],
      rules: [each('Zeal = 80%; Grain = 99')],
    });
    expect(column(game.advance(), 'Factions', 'Zeal')).toEqual([0.5, 0.5]);
    expect(column(game.advance(), 'Factions', 'Grain')).toEqual([60, 60]);
  });

  test('gm/adjust, gm/special, gm/effect: the GM’s orders keep to them', () => {
    const after = realms({
      columns: [['Factions', 'Guards', 'stock', 'owner', 2]],
      tabs: {
        Factions: [
          ['Faction', 'Grain', 'Guards'],
          ['Nordmark', 50, 3],
          ['Sarn', 4, 3],
        ],
      },
    })
      .order('GM', 'adjust Nordmark grain +11 gift', 'adjust Sarn grain -5 rats')
      .order(
        'GM',
        'special Sarn Coup, cost guards 2, effect gold +1',
        'special Nordmark Feast, effect grain +25',
      )
      .advance();
    expect(after.rejections()).toEqual([
      'That would make it 61, which is past its limit of 60.',
      'That would make it -1, which is past its limit of 0.',
      'It costs 2 Guards, and Sarn must keep 2.',
    ]);
    expect(after.ledger('gm/effect')).toMatchObject([
      { change: 10, working: 'Feast, stopped at its limit of 60' },
    ]);
  });
});

describe('mistakes', () => {
  const added = (...rows) =>
    mistakesIn([...COLUMNS, ...rows]).map((text) => text.replace(/^\d+ /, ''));

  test.each([
    [['Factions', 'Wood', 'stok'], /^is: “stok” is not .* Did you mean “stock”\?/],
    [['Forts', 'Near', 'Regoins'], /^is: .* Did you mean “Regions”\?/],
    [['Factions', 'Wood', ''], /^is: Write what the column is/],
    [['Factions', 'Wood', 'stock', 'evryone'], /^seenBy: .* Did you mean “everyone”\?/],
    [['Factions', 'gold', 'number'], /^column: The column gold is listed twice/],
    [['Regions', 'Lord', 'owner'], /^is: The column Owner does that already/],
    [['Guilds', 'Guild', 'side'], /^is: The sides are in Factions already/],
    [['Prices', 'Price', 'number'], /^tab: Nothing tells the rows of Prices apart/],
    [['Prices', 'Item', 'name', 'owner'], /^seenBy: The rows of Prices have no owner/],
    [['Orders', 'Mood', 'text'], /^tab: Turnwright keeps the tab Orders itself/],
    [['', 'Mood', 'text'], /^tab: Write the name of the tab/],
    [['Factions', 'Rank', 'one of: Low'], /^is: List two words at least/],
    [['Factions', 'Rank', 'one of: Low, low'], /^is: “low” is in the list twice/],
    [['Factions', 'Net', 'computed'], /^formula: A computed column needs a formula/],
    [['Factions', 'Net', 'stock', '', '', '', '1'], /^formula: Only a computed column/],
    [['Factions', 'Motto', 'text', '', 0], /^least: Only a stock/],
    [['Factions', 'Wood', 'stock', '', '', 'Gld'], /^most: .*Gold/],
    [['Factions', 'Luck', 'computed', '', '', '', '1d6'], /^formula: /],
    [['Factions', 'Net', 'computed', '', '', '', 'Net + 1'], /^formula: .* circle: Net → Net\./],
  ])('%j', (row, expected) => {
    expect(added(row)).toEqual([expect.stringMatching(expected)]);
  });

  test('a circle through another tab is named whole', () => {
    expect(
      added(
        ['Factions', 'Might', 'computed', '', '', '', 'SUM(Regions, Worth)'],
        ['Regions', 'Worth', 'computed', '', '', '', 'Tax + Owner.Might'],
      ),
    ).toEqual(['formula: These computed columns go in a circle: Worth → Might → Worth.']);
  });

  test('a chain of computed columns, and the tab itself, have a limit', () => {
    const chain = (length) =>
      Array.from({ length }, (_, at) => [
        'Factions',
        `Link${at}x`,
        'computed',
        '',
        '',
        '',
        at ? `Link${at - 1}x + Link${at - 1}x` : '1',
      ]);
    expect(cell(realms({ columns: chain(20) }).advance(), 'Factions', 'Sarn', 'Link19x')).toBe(
      2 ** 19,
    );
    expect(added(...chain(21))).toEqual([expect.stringContaining('20 deep at most')]);
    const many = Array.from({ length: 5000 }, (_, at) => ['Factions', `C${at}`, 'number']);
    expect(added(...many)).toEqual(['tab: This tab can have 500 rows at most.']);
  });

  test('a rulebook’s tab keeps its own columns and their other names', () => {
    expect(
      mistakesIn(
        [
          ['Nations', 'People', 'stock'],
          ['Nations', 'Lord', 'name'],
          ['Terrain', 'Ore', 'number'],
        ],
        [civilization],
      ),
    ).toEqual([
      expect.stringMatching(/^2 tab: Turnwright keeps the tab Terrain/),
      expect.stringMatching(/^0 column: In Nations, “People” already means the column Population/),
      expect.stringMatching(/^1 is: The rulebook already says/),
    ]);
  });

  test('a game with no sides says so', () => {
    const game = ownGame({ definitions: { columns: [['Regions', 'Region', 'name']] } });
    expect(game.problems()).toEqual([expect.stringMatching(/^No tab has the sides/)]);
  });
});
