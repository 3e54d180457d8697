import fc from 'fast-check';
import { exact, total } from '../../../src/engine';
import { RULEBOOKS } from '../../../src/rulebooks';
import { civilization } from '../../../src/rulebooks/civilization';
import { influence, patrons } from '../../../src/rulebooks/diaspora/tables';
import { factions } from '../../../src/rulebooks/empire/tables/factions';
import { islands } from '../../../src/rulebooks/islands';
import { chances } from '../../../src/rulebooks/kiero/chances';
import { domains } from '../../../src/rulebooks/kiero/tables/domains';
import { hexes } from '../../../src/rulebooks/kiero/tables/hexes';
import { foodPerFamily } from '../../../src/rulebooks/kiero/tables/house-rules';
import { INCOME_RULES } from '../../../src/rulebooks/links/account';
import { links } from '../../../src/rulebooks/links/table';
import { postedFor, toldTo } from '../audiences';
import { CALM, changeBy } from '../empire/realm';
import { farm } from '../kiero/realm';
import { blamed, readBy, world } from './world';

const RULE = 'links/transfer';
const link = (from, gives, to, receives, cells) => ({
  link: 'transfer',
  from,
  gives,
  to,
  receives,
  ...cells,
});
const tithe = (cells, to = 'Arden') => link('Valmont', 'Food', to, 'Food', cells);
const holding = (food, ...rows) =>
  world()
    .edit(domains, 'Valmont', { food })
    .with(links, ...rows);
const moved = (after) => after.ledger(RULE).map(({ key, change }) => [...key, change]);

describe('links/transfer', () => {
  test('an amount leaves one stock and reaches the other at the rate, with both workings', () => {
    const after = holding(500, tithe({ amount: 200, rate: 0.1 })).advance(CALM);
    expect(after.get(domains, 'Valmont').food).toBe(300);
    expect(after.ledger(RULE)).toMatchObject([
      { key: ['Arden'], column: 'food', change: 20, working: '200 [Valmont, Food] x 0.1' },
      { key: ['Valmont'], before: 500, change: -200, after: 300, working: '200 → Arden' },
    ]);
  });

  test('a share of the stock is of what the turn left, and a share of income of the harvest', () => {
    // 1,000 families at quality 1 keep 0.3 each: 700.
    const fed = (cells) =>
      holding(300, tithe(cells))
        .with(hexes, farm('A1'))
        .advance({ ...CALM, 'kiero/quality': 10 });
    expect(changeBy(fed({ ofStock: 0.1 }), RULE, 'Arden', 'food')).toBe(100);
    expect(changeBy(fed({ ofIncome: 0.1 }), RULE, 'Arden', 'food')).toBe(70);
    expect(changeBy(fed({ amount: 5, ofStock: 0.1, ofIncome: 0.1 }), RULE, 'Arden', 'food')).toBe(
      175,
    );
  });

  test('a patron’s income is its races’, and neither its savings nor a gift of the GM’s', () => {
    // Half of 100% stays when nobody invests: 110,000 Humans x 100% x 50% = 55,000.
    const after = world()
      .with(influence, { race: 'Humans', patron: 'Guild', share: 1 })
      .with(links, link('Guild', 'Money', 'Arden', 'Funds', { ofIncome: 0.1, rate: 0.01 }))
      .order('GM', 'adjust Guild money +9000 prize')
      .advance(CALM);
    expect(moved(after).sort()).toEqual([
      ['Arden', 55],
      ['Guild', -5500],
    ]);
  });

  test('a faction’s income is what its land brings', () => {
    const after = world()
      .edit(factions, 'Arden', { funds: 9000 })
      .with(links, link('Arden', 'Funds', 'Guild', 'Money', { ofIncome: 1 }))
      .advance(CALM);
    expect(after.get(factions, 'Arden').funds).toBe(9000);
    expect(after.get(patrons, 'Guild').money).toBeGreaterThan(1000);
  });

  test('income is counted only under rules that exist', () => {
    const declared = [...RULEBOOKS, civilization, islands].flatMap(({ presentation }) =>
      Object.keys(presentation.ruleTexts),
    );
    expect(declared).toEqual(expect.arrayContaining(Object.values(INCOME_RULES).flat()));
  });

  test('a short stock is shared in proportion, whatever the order of the rows', () => {
    const rows = [tithe({ amount: 300 }), tithe({ amount: 100 }, 'Brenn')];
    for (const sorted of [rows, rows.toReversed()]) {
      const after = holding(200, ...sorted).advance(CALM);
      expect(moved(after)).toEqual([
        ['Arden', 150],
        ['Brenn', 50],
        ['Valmont', -200],
      ]);
    }
  });

  test('what arrives is not passed on before the next turn', () => {
    const first = holding(
      100,
      tithe({ amount: 100 }),
      link('Arden', 'Gems', 'Bank', 'Money', { ofStock: 1 }),
    )
      .with(links, link('Guild', 'Money', 'Arden', 'Gems', { amount: 7 }))
      .advance(CALM);
    expect(first.get(patrons, 'Bank').money).toBe(1000);
    expect(first.advance(CALM).get(patrons, 'Bank').money).toBe(1007);
  });

  test('the giver keeps what is too little to buy a whole one', () => {
    const after = holding(259.5, tithe({ ofStock: 1, rate: 0.01 })).advance(CALM);
    expect(changeBy(after, RULE, 'Arden', 'food')).toBe(2);
    expect(after.get(domains, 'Valmont').food).toBe(59.5);
  });

  test('a stock with a ceiling takes what fits, and the rest is not paid for', () => {
    const after = world()
      .edit(factions, 'Arden', { stability: 1 })
      .with(links, link('Guild', 'Money', 'Arden', 'Stability', { amount: 500, rate: 0.01 }))
      .advance(CALM);
    expect([after.get(factions, 'Arden').stability, after.get(patrons, 'Guild').money]).toEqual([
      3, 800,
    ]);
  });

  test.each([
    [99, ['Valmont']],
    [100, []],
  ])(
    'relief comes after the meal: with %d food for 100, Forecast finds famine in %j',
    (food, who) => {
      const before = holding(food, link('Guild', 'Money', 'Valmont', 'Food', { amount: 30 }))
        .edit(domains, 'Valmont', { families: 100 })
        .houseRule(foodPerFamily, 1);
      const after = before.advance(CALM);
      expect(after.get(domains, 'Valmont').food).toBe(30);
      expect(chances[0].befell({ ...after.outcome, before, after })).toEqual(who);
    },
  );

  test('nothing passes to a side that is out of play', () => {
    const after = holding(50, link('Valmont', 'Food', 'Bank', 'Money', { amount: 5 }))
      .edit(patrons, 'Bank', { standing: 'retired' })
      .advance(CALM);
    expect(moved(after)).toEqual([]);
    expect(after.told(RULE)).toEqual([expect.stringContaining('Bank is out of play')]);
  });

  test('nor from one', () => {
    const after = holding(0, link('Bank', 'Money', 'Valmont', 'Food', { amount: 5 }))
      .edit(patrons, 'Bank', { standing: 'retired' })
      .advance(CALM);
    expect(moved(after)).toEqual([]);
  });

  test.each([
    [1, { amount: 3 }, 0],
    [-2, { amount: 3 }, -2],
    [-2, { ofStock: 1 }, -2],
  ])('nothing is given from below 0: stability %i less %j is %i', (stability, cells, left) => {
    const after = holding(0, link('Arden', 'Stability', 'Guild', 'Money', cells))
      .edit(factions, 'Arden', { stability })
      .advance(CALM);
    expect(after.get(factions, 'Arden').stability).toBe(left);
  });

  test('a harvest that costs more than it brings is an income of 0', () => {
    const after = holding(500, tithe({ amount: 50, ofIncome: 0.1 }))
      .with(hexes, farm('A1'))
      .advance({ ...CALM, 'kiero/quality': 3 });
    expect(changeBy(after, RULE, 'Arden', 'food')).toBe(50);
  });

  test('both sides are told what was given and received, and each sees its own ledger line', () => {
    const row = link('Valmont', 'Food', 'Guild', 'Money', { amount: 20, rate: 3 });
    const after = holding(500, row).advance(CALM);
    expect(after.told(RULE)).toEqual([
      expect.stringMatching(/^Valmont(?=.*Guild)(?=.*Food.*Money)/),
    ]);
    expect(toldTo(after, RULE)).toEqual(['Guild and Valmont']);
    expect(postedFor(after, RULE).sort()).toEqual(['Guild', 'Valmont']);
  });

  test('both ends balance at the rate, and no more moves than there is', () => {
    const amounts = fc.integer({ min: 0, max: 5000 });
    const rates = fc.constantFrom(1, 0.1, 0.25, 0.01, 3, 400, 0.37, 1.5);
    const property = fc.property(amounts, amounts, amounts, rates, (held, a, b, rate) => {
      const to = (patron, amount) => link('Valmont', 'Food', patron, 'Money', { amount, rate });
      const after = holding(held / 10, to('Guild', a), to('Bank', b / 8)).advance(CALM);
      const given = exact(held).over(10).minus(after.get(domains, 'Valmont').food);
      const received = total(after.rows(patrons).map(({ money }) => money - 1000));
      expect(given.toNumber()).toBeLessThanOrEqual(Math.min(held / 10, a + b / 8));
      // A store keeps four decimals, and there are two transfers.
      const lost = given.minus(received.over(rate)).toNumber();
      expect(lost).toBeGreaterThanOrEqual(0);
      expect(lost).toBeLessThan(0.0002);
      expect(received.toNumber()).toBeGreaterThan(Math.min(held / 10, a + b / 8) * rate - 2.1);
    });
    fc.assert(property, { seed: 9, numRuns: 40 });
  });

  test('the receiver learns what came, but neither the share, the stock nor that it was short', () => {
    const after = holding(
      8642,
      tithe({ ofStock: 0.75 }),
      tithe({ ofStock: 0.75 }, 'Brenn'),
    ).advance(CALM);
    expect(readBy(after, RULE, 'Valmont')).toMatch(/too little[^]*75% x 8,642/);
    expect(readBy(after, RULE, 'Arden')).toContain('4,321');
    expect(readBy(after, RULE, 'Arden')).not.toMatch(/8,642|75%|too little|Brenn/);
    expect(readBy(after, RULE, 'Guild')).toBe('');
  });

  test.each(['food', 'Пища', '식량', 'Nourriture'])('a stock may be named “%s”', (gives) => {
    expect(
      holding(9, tithe({ amount: 9, gives }))
        .advance(CALM)
        .get(domains, 'Valmont').food,
    ).toBe(0);
  });

  test.each([
    [{ amount: 1, gives: 'Funds' }, 'gives', 'It has: Food, Goods, Materials.'],
    [{ amount: 1, receives: 'Mercantilism' }, 'receives', 'Arden has no stock called'],
    [{ amount: 1, rate: 0 }, 'rate', 'must be above 0'],
    [{ amount: 1, rate: -2 }, 'rate', 'A rate of -2'],
    [{}, 'amount', 'Say how much'],
    [{ amount: 0.5, from: 'Brenn' }, 'amount', 'whole numbers'],
    [{ amount: 1, to: 'Valmont' }, 'to', 'to itself'],
    [{ amount: 1, to: null }, 'to', 'needs its To'],
    [{ amount: 1, region: 'Oakvale' }, 'region', 'no use for Region'],
  ])('%j is a mistake in the cell %s', (cells, column, text) => {
    const start = holding(0, tithe(cells));
    expect([blamed(start), start.problems()]).toEqual([[column], [expect.stringContaining(text)]]);
  });
});
