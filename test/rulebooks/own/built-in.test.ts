import { effects } from '../../../src/engine/common/effects';
import { formsOf } from '../../../src/engine/orders/forms';
import { rowOf } from '../../../src/engine/tables/table';
import { say } from '../../../src/engine/text/language';
import { viewOf } from '../../../src/engine/view';
import { civilization } from '../../../src/rulebooks/civilization';
import { diaspora } from '../../../src/rulebooks/diaspora';
import { empire } from '../../../src/rulebooks/empire';
import { kiero } from '../../../src/rulebooks/kiero';
import { demoPosition } from '../../conformance/campaigns';
import { game, gameAt } from '../../support/game';
import { cell, column, ownGame, tableNamed } from '../../support/own';

const IRON = ['Nations', 'Iron', 'stock', 'owner', 0];
const NO_EVENTS = { id: 'civilization/events.count' };

function civ(definitions = {}, tabs = {}) {
  const cells = ['A1', 'A2', 'A3', 'B1', 'C1', 'D1'];
  const all = {
    Nations: [
      ['Nation', 'Population', 'Iron'],
      ['Akkad', 400, 5],
      ['Elam', 200, 0],
    ],
    Terrain: [['Cell', 'Terrain'], ...cells.map((name) => [name, '.'])],
    'Owned cells': [
      ['Cell', 'Nation'],
      ...cells.map((name, at) => [name, at < 4 ? 'Akkad' : 'Elam']),
    ],
    Squads: [
      ['Cell', 'Nation', 'Type', 'Soldiers'],
      ['A2', 'Akkad', 'infantry', 10],
    ],
    ...tabs,
  };
  const whole = { ...definitions, columns: [IRON, ...(definitions.columns ?? [])] };
  return ownGame({ definitions: whole, tabs: all }, game(civilization)).houseRule(NO_EVENTS, 0);
}

function demo(...rulebooks) {
  const position = demoPosition(rulebooks, 'en', 'own');
  return gameAt(rulebooks, { ...position, tables: { ...position.tables, orders: [] } });
}

/** A row of a rulebook's tab, as its cells would be read. */
function withRow(world, title, cells) {
  const table = tableNamed(world, title);
  const read = Object.entries(cells).map(([id, value]) => [
    id,
    table.columns[id].kind.read({ value }, world),
  ]);
  return world.with(table, rowOf(table, Object.fromEntries(read)));
}

describe('an added stock', () => {
  test('is changed by rules that read the rulebook’s tabs, and by gm/adjust', () => {
    const smelting = 'Iron += 2 * COUNT([Owned cells]) - FLOOR(SUM(Squads, Soldiers) / 4)';
    const after = civ({ rules: [['Smelting', 'end of turn', 'Nations', '', smelting]] })
      .order('GM', 'adjust Elam iron +3 a lucky find')
      .advance();
    expect(column(after, 'Nations', 'Iron')).toEqual([5 + 8 - 2, 0 + 3 + 4]);
  });

  test('gm/special, gm/effect: can be paid with and gained', () => {
    const after = civ()
      .order('GM', 'special Akkad Forge, cost iron 4, effect iron +3, duration 2')
      .advance();
    expect(cell(after, 'Nations', 'Akkad', 'Iron')).toBe(5 - 4 + 3);
    expect(cell(after.advance().advance(), 'Nations', 'Akkad', 'Iron')).toBe(7);
  });

  test('own/standing-effects: a Mine whose effect is “iron +2” gives it in every turn, unless it is switched off', () => {
    const lands = tableNamed(civ(), 'Owned cells');
    const mining = withRow(civ(), 'Building catalogue', {
      building: 'Mine',
      cost: 1,
      effect: 'iron +2; tax -1',
    })
      .edit(lands, 'A1', { building: 'Mine' })
      .edit(lands, 'A3', { building: 'Mine' });
    const after = mining.advance();
    expect(after.ledger('own/standing-effects')).toMatchObject([
      { key: ['Akkad'], change: 4, working: 'Mine x 2', audience: { sides: ['Akkad'] } },
    ]);
    expect(
      column(after.order('Akkad', 'switch off A3').advance().advance(), 'Nations', 'Iron'),
    ).toEqual([5 + 4 + 4 + 2, 0]);
  });

  test('an event of Civilization can name it', () => {
    const { id } = tableNamed(civ(), 'Event table');
    const bare = civ();
    const none = gameAt(bare.rulebooks, {
      ...bare.position,
      tables: { ...bare.position.tables, [id]: [] },
    });
    const after = withRow(none, 'Event table', { event: 'Ore', effect: 'iron +7' })
      .houseRule(NO_EVENTS, 1)
      .advance();
    expect(after.ledger('civilization/events').map(({ change }) => change)).toContain(7);
    expect(after.told('civilization/events')[0]).toContain('Ore (Iron +7)');
  });

  describe('in Empire', () => {
    const base = demo(empire);
    const [side] = base.sides(empire);
    const region = base.where(tableNamed(base, 'Regions'), 'faction', side)[0].region;
    const world = withRow(
      ownGame({ definitions: { columns: [['Factions', 'Mithril', 'stock', 'owner', 0]] } }, base),
      'Building kinds',
      { building: 'Deep mine', cost: 'mithril 3', effect: 'mithril +2' },
    );

    test('a building can cost it and yield it', () => {
      const build = (from) => from.order(side, `build Deep mine ${region}`).advance();
      expect(build(world).rejections()).toEqual([
        'Not enough: it costs Mithril 3, and you have Mithril 0.',
      ]);
      const built = build(world.order('GM', `special ${side} Find, effect mithril +4`));
      expect(cell(built, 'Factions', side, 'Mithril')).toBe(4 - 3);
      expect(cell(built.advance(), 'Factions', side, 'Mithril')).toBe(1 + 2);
      expect(built.rows(effects).filter(({ name }) => name === 'Find')).toEqual([]);
    });

    test('what acts only in a battle cannot name it, and a decision’s answer can', () => {
      const reads = (kind) => Array.isArray(kind.read({ value: 'mithril +1' }, world));
      expect(reads(tableNamed(world, 'Tactics').columns.effect.kind)).toBe(false);
      const answers = world.rulebooks[0].rules.decisions.filter(({ answer }) => answer.naming);
      expect(new Set(answers.map(({ answer }) => reads(answer)))).toEqual(new Set([true]));
    });
  });

  test('is in the status sheet and the charts', () => {
    const world = civ();
    const { statusSheet, series } = world.rulebooks[0].presentation;
    const rows = statusSheet(viewOf(world, 'Akkad')).at(-1).rows;
    expect(rows.map((row) => row.map((text) => say(text, 'en')))).toEqual([['Iron', '5']]);
    expect([series.at(-1).audience, series.at(-1).value(world, 'Akkad', [])]).toEqual(['owner', 5]);
  });
});

describe('among a rulebook’s steps', () => {
  const seen = (when) => ({
    rule: when,
    when,
    forEach: 'Nations',
    if: 'Iron > 0',
    say: '{Population}',
  });

  test('a rule runs before or after a step, and a switch turns the step off', () => {
    const world = civ({
      rules: [seen('after civilization/growth'), seen('before growth'), seen('growth 후')],
    });
    const [before, after, korean] = [
      'own/before-growth',
      'own/after-civilization-growth',
      'own/growth-후',
    ].map((rule) => Number(world.advance().told(rule)[0]));
    expect([before, korean]).toEqual([400, after]);
    expect(after).toBeGreaterThan(400);
    const off = world.houseRule({ id: 'civilization/step.growth' }, false).advance();
    expect(off.told('own/after-civilization-growth')).toEqual(['400']);
  });

  test('a later step goes by what the rules that replace an earlier one leave', () => {
    const tabs = {
      Patrons: [
        ['Patron', 'Money'],
        ['Vasya', 0],
      ],
      Diasporas: [
        ['Race', 'Population', 'Growth', 'Income', 'Attack', 'Defence', 'Turn order'],
        ['Orcs', 1000, '0%', '100%', '100%', '100%', 1],
      ],
      Influence: [
        ['Race', 'Patron', 'Share'],
        ['Orcs', 'Vasya', '40%'],
      ],
    };
    const definitions = { rules: [['Drift', 'after influence', 'Influence', '', 'Share += 10%']] };
    const world = ownGame({ definitions, tabs }, game(diaspora));
    const money = (from) => cell(from.advance(), 'Patrons', 'Vasya', 'Money');
    // The printed step halves a share that nothing was invested in.
    expect(money(world)).toBe(200 + 100);
    expect(money(world.houseRule({ id: 'diaspora/step.influence' }, false))).toBe(500);
  });

  test('a step that does not exist, or that two rulebooks have, is a mistake', () => {
    expect(civ({ rules: [seen('before grwth')] }).problems()).toEqual([
      expect.stringContaining('Did you mean “growth”?'),
    ]);
    const both = ownGame(
      { definitions: { rules: [{ rule: 'X', when: 'after movement', say: 'x' }] } },
      game(civilization, empire),
    );
    expect(both.problems()).toContainEqual(
      expect.stringContaining('civilization/movement, empire/movement'),
    );
  });

  test('a rule changes the rulebook’s stocks within their limits, and in whole numbers where they are whole', () => {
    const rule = (statements) =>
      civ({ rules: [['Plague', 'end of turn', 'Nations', '', statements]] });
    expect(column(rule('Unrest -= 50').advance(), 'Nations', 'Unrest')).toEqual([0, 0]);
    expect(() => rule('Unrest += 0.5').advance()).toThrow(
      /“Plague” cannot go on for Akkad\. Unrest would be “0\.5”, and must be a whole number/,
    );
    expect(rule('remove Nation').problems()).toHaveLength(1);
  });

  test('what a rule rolls does not show in a tab that looks ahead', () => {
    const definitions = {
      rules: [{ rule: 'Luck', when: 'before orders', forEach: 'Factions', do: 'Funds += 1d6' }],
    };
    expect(ownGame({ definitions }, game(empire)).rulebooks[0].rules.lookAhead.without).toContain(
      'own-before-orders',
    );
  });
});

describe('orders for a rulebook’s sides', () => {
  const orders = [
    {
      order: 'build smithy in {place: own Owned cells}',
      cost: 'Iron -= 3',
      do: 'Unrest += 2; place.Smithies += 1',
    },
  ];
  const world = civ({ orders, columns: [['Owned cells', 'Smithies', 'stock', 'everyone']] });

  test('are read beside its own, even with the same verb', () => {
    const after = world.order('Akkad', 'We build a smithy in A1', 'build Road A3').advance();
    expect(after.rejections()).toEqual([]);
    expect([
      cell(after, 'Nations', 'Akkad', 'Iron'),
      cell(after, 'Owned cells', 'A1', 'Smithies'),
    ]).toEqual([2, 1]);
    expect(formsOf(world, 'Elam', 'en').at(-1).parts[2].choices).toEqual(['C1', 'D1']);
  });

  test('go to each rulebook in which their names mean something', () => {
    const definitions = {
      orders: [
        { order: 'squander', cost: 'Money -= 1' },
        { order: 'rejoice', say: 'Hurrah' },
      ],
    };
    const { rulebooks } = ownGame({ definitions }, game(diaspora, kiero));
    const ownOf = ({ rules }) =>
      rules.orders.map(({ rule }) => rule).filter((rule) => rule.startsWith('own/'));
    expect(rulebooks.map(ownOf)).toEqual([['own/squander', 'own/rejoice'], ['own/rejoice'], []]);
  });
});

test('a hex keeps an added stock when its domain leaves Kiero', () => {
  const world = ownGame({ definitions: { columns: [['Hexes', 'Ore', 'stock']] } }, demo(kiero));
  const hexes = tableNamed(world, 'Hexes');
  const { hex, domain: side } = world.rows(hexes).find(({ domain }) => domain);
  const cause = { rule: 'campaign/roster', working: () => 'left' };
  const after = world
    .edit(hexes, hex, { 'own.ore': 9 })
    .run((turn) => world.rulebooks[0].setup.leave(turn, { side, cause }));
  expect(after.get(hexes, hex)).toMatchObject({ domain: null, 'own.ore': 9 });
});

test('own/rows: a cell of the GM’s is cleared when its rulebook’s side leaves', () => {
  const world = civ(
    {
      columns: [
        ['Heroes', 'Hero', 'name', 'everyone'],
        ['Heroes', 'Serves', 'owner', 'everyone'],
      ],
    },
    {
      Heroes: [
        ['Hero', 'Serves'],
        ['Enkidu', 'Elam'],
        ['Sargon', 'Akkad'],
      ],
    },
  );
  const cause = { rule: 'campaign/roster', working: () => 'left' };
  const after = world.run((turn) => world.rulebooks[0].setup.leave(turn, { side: 'Elam', cause }));
  expect(column(after, 'Heroes', 'Serves')).toEqual([null, 'Akkad']);
});
