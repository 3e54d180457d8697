import { decisions } from '../../../src/engine/common/decisions';
import { tableDice } from '../../../src/engine/common/table-dice';
import { problemsIn } from '../../../src/engine/play/check';
import { say } from '../../../src/engine/text/language';
import { ownRules } from '../../../src/rulebooks/own';
import { cell, column, tableNamed } from '../../support/own';
import { each, realms } from './realms';

const FORTS = [
  ['Fort', 'Owner', 'Place', 'Walls'],
  ['Keep', 'Nordmark', 'Fen', 4],
  ['Tower', 'Sarn', 'Dune', 2],
];

function haltOf(game) {
  try {
    game.advance();
  } catch ({ problems: [{ place, text }] }) {
    return { tab: place.table.id, row: place.row, column: place.column, text: say(text, 'en') };
  }
  throw new Error('The turn went through');
}

describe('when', () => {
  const orders = [{ order: 'spend', do: 'Plot = Plot * 10 + 3' }];
  const digit = (when, n) => each(`Plot = Plot * 10 + ${n}`, { when });

  test('opening, before orders, the orders, after orders and end of turn, each from the top down', () => {
    const rules = [
      digit('end of turn', 6),
      digit('', 4),
      digit('after orders', 5),
      digit('Before  Orders', 2),
      digit('opening', 1),
    ];
    const after = realms({ rules, orders }).order('Sarn', 'spend').advance();
    expect(cell(after, 'Factions', 'Sarn', 'Plot')).toBe(7123456);
  });

  test('an opening is rolled and shown a turn ahead, and applied in its own turn', () => {
    const rules = [
      each('let r = 1d100; Iron = r', { when: 'opening', say: '{r}', seenBy: 'owner' }),
    ];
    const first = realms({ rules }).advance();
    const shown = first.outcome.opening.events.map(({ text }) => Number(say(text, 'en')));
    expect(column(first, 'Factions', 'Iron')).not.toEqual(shown);
    expect(column(first.advance(), 'Factions', 'Iron')).toEqual(shown);
  });
});

describe('for each', () => {
  const visits = (forEach) =>
    realms({ rules: [{ rule: 'Visit', forEach, say: '{Region}' }] })
      .advance()
      .told('own/visit');

  test('takes rows by name, or by a number', () => {
    expect(visits('Regions')).toEqual(['Dune', 'Fen', 'Hollow']);
    expect(visits('regions by Tax')).toEqual(['Fen', 'Hollow', 'Dune']);
    expect(visits('[Regions] по -Farms')).toEqual(['Fen', 'Hollow', 'Dune']);
    expect(visits('Regions by Owner.Armies')).toEqual(['Fen', 'Hollow', 'Dune']);
  });

  test('blank runs once, and reads the GM’s house rules', () => {
    const game = realms({
      constants: [{ name: 'Tithe', is: 'percent', value: 0.2 }],
      rules: [
        { rule: 'Census', say: '{ROUND(SUM(ALL(Regions), Tax) * Tithe)}', seenBy: 'everyone' },
      ],
    });
    expect(game.advance().told('own/census')).toEqual(['11']);
    expect(game.houseRule({ id: 'Tithe' }, 0.4).advance().told('own/census')).toEqual(['22']);
  });

  test('If skips a row, and Say goes to its audience', () => {
    const rules = ['everyone', 'owner', ''].map((seenBy) =>
      each('', { if: 'Armies > 4', say: '{Faction} has {Armies}.', seenBy }),
    );
    const { events } = realms({ rules }).advance().outcome;
    expect(events.map(({ text, audience }) => [say(text, 'en'), audience])).toEqual([
      ['Sarn has 5.', 'public'],
      ['Sarn has 5.', { sides: ['Sarn'] }],
      ['Sarn has 5.', 'gm'],
    ]);
  });
});

describe('the ledger keeps secrets', () => {
  const audiences = (statements, cells) =>
    realms({ rules: [each(statements, { if: 'Armies = 5', ...cells })] })
      .advance()
      .ledger()
      .map(({ audience }) => audience);
  const sarn = { sides: ['Sarn'] };

  test('a line is for whoever sees its stock, unless its working shows more', () => {
    expect(audiences('Armies += 1; Gold += Iron + 1')).toEqual(['public', sarn]);
    expect(audiences('Armies += Gold')).toEqual([sarn]);
    expect(audiences('let x = Plot; Gold += x')).toEqual(['gm']);
  });

  test('or its rule is declared more secret', () => {
    expect(audiences('Armies += 1', { seenBy: 'owner' })).toEqual([sarn]);
    expect(audiences('Gold += 1', { seenBy: 'GM' })).toEqual(['gm']);
  });
});

describe('dice', () => {
  const rules = [
    { rule: 'Good harvest', forEach: 'Regions', do: 'Tax = 1d6 * 10 + 1d6', seenBy: 'owner' },
  ];

  test('are labelled by rule and row, so Table dice can give them', () => {
    const after = realms({ rules })
      .with(tableDice, { label: 'own/good-harvest Fen #2', result: 5 })
      .advance({ 'own/good-harvest': 2 });
    expect(column(after, 'Regions', 'Tax')).toEqual([22, 25, 22]);
    expect(after.outcome.rolls[0]).toMatchObject({
      label: 'own/good-harvest Dune',
      audience: { sides: ['Sarn'] },
    });
  });

  test('a public chance does not show odds that come from a secret', () => {
    const thresholds = (odds) =>
      realms({ rules: [each('Armies += 1', { if: `CHANCE(${odds} / 100)`, seenBy: 'everyone' })] })
        .advance()
        .outcome.rolls.map(({ threshold }) => threshold);
    expect(thresholds('Armies')).toEqual([3, 5]);
    expect(thresholds('Plot')).toEqual([undefined, undefined]);
  });

  test('weights that are fractions keep their proportions', () => {
    const columns = [['Regions', 'Odds', 'computed', '', '', '', 'Farms / 10']];
    const game = realms({
      columns,
      rules: [{ rule: 'Lot', do: 'let r = PICK(Regions, Odds)', say: '{r}' }],
    });
    // Dune 1, Fen 2 to 4, Hollow 5 and 6.
    expect(
      [1, 2, 4, 5].map((roll) => game.advance({ 'own/lot': roll }).told('own/lot')[0]),
    ).toEqual(['Dune', 'Fen', 'Fen', 'Hollow']);
  });
});

describe('rows', () => {
  test('add fills stocks through the ledger, within their limits, and numbers a row with no name', () => {
    const rules = [
      {
        rule: 'Fortify',
        forEach: 'Regions',
        if: 'Mine',
        do: 'add Forts(Owner = Owner, Place = Region, Walls = Tax - 18)',
      },
      each('Iron = SUM(Forts, Walls)'),
    ];
    const after = realms({ rules }).advance();
    expect(column(after, 'Forts', 'Fort')).toEqual(['Fort 1', 'Fort 2']);
    expect(column(after, 'Forts', 'Place')).toEqual(['Dune', 'Hollow']);
    expect(after.ledger('own/fortify').map(({ before, after: now }) => [before, now])).toEqual([
      [0, 7],
      [0, 2],
    ]);
    expect(column(after, 'Factions', 'Iron')).toEqual([2, 7]);
  });

  test('a stock that add leaves out starts at its Least', () => {
    const after = realms({
      rules: [{ rule: 'Fortify', do: 'add Forts(Fort = "Ruin")' }],
    }).advance();
    expect(cell(after, 'Forts', 'Ruin', 'Walls')).toBe(1);
  });

  test('own/rows: remove empties the stocks, clears cells that name the row, and takes rows keyed by it', () => {
    const after = realms({
      columns: [
        ['Claims', 'Claimant', 'owner'],
        ['Claims', 'Region', 'Regions'],
        ['Claims', 'Strength', 'stock'],
      ],
      tabs: {
        Forts: FORTS,
        Claims: [
          ['Claimant', 'Region', 'Strength'],
          ['Sarn', 'Fen', 3],
          ['Sarn', 'Hollow', 2],
        ],
      },
      rules: [{ rule: 'Flood', forEach: 'Regions', if: 'Farms = 3', do: 'remove Region' }],
    }).advance();
    expect(column(after, 'Regions', 'Region')).toEqual(['Dune', 'Hollow']);
    expect(column(after, 'Forts', 'Place')).toEqual([null, 'Dune']);
    expect(column(after, 'Claims', 'Region')).toEqual(['Hollow']);
    expect(after.ledger('own/flood')).toMatchObject([{ key: ['Sarn', 'Fen'], change: -3 }]);
    expect(cell(after, 'Factions', 'Nordmark', 'Income')).toBe(20);
  });

  test('sums follow a row that changes hands within a rule', () => {
    const rules = [
      {
        rule: 'Defect',
        forEach: 'Regions',
        if: 'Owner.Income > 0',
        do: 'Owner = "Sarn"',
        say: '{Owner.Income}',
      },
    ];
    expect(realms({ rules }).advance().told('own/defect')).toEqual(['25', '35', '55']);
  });

  test('a turn adds 1,000 rows at most', () => {
    const tabs = (length) => ({
      Regions: [['Region'], ...Array.from({ length }, (_, at) => [`R${at}`])],
    });
    const rules = [{ rule: 'Fortify', forEach: 'Regions', do: 'add Forts(Place = Region)' }];
    expect(column(realms({ rules, tabs: tabs(1000) }).advance(), 'Forts', 'Fort')).toHaveLength(
      1000,
    );
    expect(haltOf(realms({ rules, tabs: tabs(1001) })).text).toBe(
      '“Fortify” cannot go on for R1000. Rules and orders can add 1,000 rows in a turn at most.',
    );
  });

  test('sums over related rows take work in step with the rows', () => {
    // At 4,000 rows a walk of every row for each row would pass the limit of 5,000,000.
    const regions = Array.from({ length: 4000 }, (_, at) => [
      `R${at}`,
      at % 2 ? 'Sarn' : 'Nordmark',
      1,
    ]);
    const tabs = {
      Regions: [['Region', 'Owner', 'Tax'], ...regions],
      Forts: [['Fort', 'Place', 'Walls'], ...regions.map(([name]) => [name, name, 2])],
    };
    const rules = [
      { rule: 'Share', forEach: 'Regions', do: 'Farms = Owner.Income + SUM(Forts, Walls)' },
    ];
    expect(new Set(column(realms({ rules, tabs }).advance(), 'Regions', 'Farms'))).toEqual(
      new Set([2002]),
    );
  });
});

describe('own/ask', () => {
  const asked = realms({
    rules: [
      each('ask "Does {Faction} find the hoard?"', {
        rule: 'Quest',
        if: 'AND(TURN = 1, Armies = 5)',
      }),
    ],
  }).advance();
  const answered = (answer) => asked.edit(decisions, ['own/ask', 'Quest, Sarn'], { answer });

  test('puts a row in Decisions, which waits for its answer', () => {
    expect(asked.advance().rows(decisions)).toMatchObject([
      { side: 'Sarn', question: 'Does Sarn find the hoard?' },
    ]);
  });

  test('tells the answer to the side, and applies the stocks in it', () => {
    const after = answered('It does, at a price; gold +50; armies -1').advance();
    expect(after.outcome.events).toMatchObject([
      { rule: 'own/ask', audience: { sides: ['Sarn'] } },
    ]);
    expect(['Gold', 'Armies'].map((stock) => cell(after, 'Factions', 'Sarn', stock))).toEqual([
      80, 4,
    ]);
    expect(after.rows(decisions)).toEqual([]);
  });

  test('a mistyped stock in the answer is a problem', () => {
    expect(answered('glod +50').problems()).toEqual([
      expect.stringContaining('Did you mean “Gold”?'),
    ]);
  });
});

describe('mistakes', () => {
  const problems = (rule) =>
    problemsIn(realms({ rules: [each('Gold += 1'), rule] })).map(
      ({ place, text }) => `${place.column}: ${say(text, 'en')}`,
    );

  test('an unknown name has its cell, its place in the text and the nearest word', () => {
    const game = realms({ rules: [each('Gold += 1'), each('Gold += Incme')] });
    const [{ place, text }] = problemsIn(game);
    expect(place).toEqual({ table: ownRules, row: game.rows(ownRules)[1], column: 'do' });
    expect(say(text, 'en')).toMatch(/Income.*\(At character 9: Incme\)$/);
  });

  test.each([
    [{ rule: ' ' }, /^rule: Give the rule a name/],
    [{ when: 'after ordrs' }, /^when: .* Did you mean “after orders”\?/],
    [{ forEach: 'Fations' }, /^forEach: .* Did you mean “Factions”\?/],
    [{ forEach: 'Factions by Gld' }, /^forEach: .*\(At character 13: Gld\)/],
    [{ forEach: 'Factions by Faction' }, /^forEach: Rows are sorted by a number/],
    [{ forEach: 'Factions by' }, /^forEach: Rows are sorted by a number/],
    [{ when: 'joining', forEach: 'Regions' }, /^forEach: A rule for joining/],
    [{ if: 'Gold' }, /^if: /],
    [{ do: '' }, /^do: Write what it does/],
    [{ do: 'Income += 1' }, /^do: /],
    [{ say: '{Gold}', seenBy: 'everyone' }, /^say: .*Gold/],
    [{ say: '{Plot}', seenBy: 'owner' }, /^say: .*Plot/],
    [{ do: 'let x = Plot', say: '{x}', seenBy: 'owner' }, /^say: /],
    [
      { forEach: '', do: '', say: 'Hello', seenBy: 'owner' },
      /^seenBy: A rule that runs once has no owner/,
    ],
  ])('%j', (cells, expected) => {
    expect(problems(each('Gold += 1', cells))).toEqual([expect.stringMatching(expected)]);
  });

  test('there are 200 rules at most', () => {
    const game = realms({ rules: Array(5000).fill(each('Gold += 1')) });
    expect(game.problems()).toEqual(['This tab can have 200 rows at most.']);
  });

  test('a division by 0 stops the turn with the rule, the row and the values', () => {
    const {
      tab,
      row,
      column: id,
      text,
    } = haltOf(realms({ rules: [each('Gold += Grain / Iron', { rule: 'Trade' })] }));
    expect([tab, row.rule, id]).toEqual(['own.rules', 'Trade', 'do']);
    expect(text).toMatch(/^“Trade” cannot go on for Sarn\. .*4.*0.*\(At character/);
  });

  test('one in a formula is placed in Own columns, and leaves a blank between turns', () => {
    const game = realms({
      columns: [['Factions', 'Ratio', 'computed', '', '', '', 'Gold / Iron']],
    });
    expect(haltOf(game)).toMatchObject({
      tab: 'own.columns',
      column: 'formula',
      text: expect.stringMatching(/^“Ratio” cannot go on for Sarn/),
    });
    expect(column(game.run(game.rulebooks[0].rules.recompute), 'Factions', 'Ratio')).toEqual([
      25,
      null,
    ]);
  });

  test.each([
    ['add Forts(Fort = "keep")', 'Forts has “keep” already.'],
    ['Gold += 10 ^ 15', 'Gold would go past 10^15, which a cell cannot hold exactly.'],
    ['let f = PICK(Forts); remove f; f.Walls += 1', 'is no longer in play.'],
  ])('%s stops the turn', (statements, text) => {
    expect(haltOf(realms({ tabs: { Forts: FORTS }, rules: [each(statements)] })).text).toContain(
      text,
    );
  });
});

describe('joining and leaving', () => {
  const cause = { rule: 'campaign/roster', working: () => 'roster' };
  const game = realms({
    columns: [['Factions', 'Guards', 'stock', 'owner', 2]],
    tabs: { Forts: FORTS },
    rules: [
      {
        rule: 'Dowry',
        when: 'joining',
        do: 'Gold += 25; add Regions(Region = Faction & " Vale", Owner = Faction, Tax = 5)',
      },
    ],
  });
  const { setup } = game.rulebooks[0];

  test('a newcomer starts at its Least, with the rules for joining and the stocks that the GM types', () => {
    const after = game.run((turn) =>
      setup.join(turn, { side: 'Ost', details: 'gold 10; iron 3', cause }),
    );
    const cells = ['Gold', 'Iron', 'Guards', 'Income'].map((header) =>
      cell(after, 'Factions', 'Ost', header),
    );
    expect(cells).toEqual([35, 3, 2, 5]);
    expect(cell(after.advance(), 'Factions', 'Ost', 'Gold')).toBe(35);
  });

  test('what a leaver owned stays, with no owner', () => {
    const after = game.run((turn) => setup.leave(turn, { side: 'Sarn', cause }));
    expect(after.sides(game.rulebooks[0])).toEqual(['Nordmark']);
    expect(column(after, 'Regions', 'Owner')).toEqual([null, 'Nordmark', 'Nordmark']);
    expect(after.ledger().map(({ change }) => change)).toEqual([-30, -4, -5]);
    expect(after.rows(tableNamed(after, 'Forts'))).toHaveLength(2);
  });
});
