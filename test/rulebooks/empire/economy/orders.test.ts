import { effects, say } from '../../../../src/engine';
import { economy } from '../../../../src/rulebooks/empire/economy';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { CALM, changeBy, twoRealms } from '../realm';

const RICH = {
  food: 9000,
  manpower: 900,
  funds: 900,
  military: 500,
  administrative: 500,
  diplomatic: 500,
};

describe('empire/development', () => {
  test('a point costs its price times the total development, and yields at once', () => {
    const after = twoRealms(RICH)
      .order('Arden', 'develop wealth in Oakvale', 'develop Oakvale wealth')
      .advance(CALM);
    expect(after.get(regions, 'Oakvale').wealth).toBe(4);
    expect(changeBy(after, 'empire/development', 'Arden', 'diplomatic')).toBe(-5 * (6 + 7));
    expect(changeBy(after, 'empire/development', 'Arden', 'funds')).toBe(-5 * (6 + 7) + 4);
  });

  test('bare land is not free, and half a price is not taken', () => {
    const game = twoRealms({ military: 5, food: 49 }).with(regions, {
      region: 'Moor',
      faction: 'Arden',
    });
    const after = game.order('Arden', 'develop vitality in Moor').advance(CALM);
    expect(after.rejections()).toEqual([expect.stringMatching(/Not enough/)]);
    expect(changeBy(after, 'empire/development', 'Arden', 'military')).toBe(0);
  });
});

describe('empire/stability', () => {
  const bought = (game) => game.order('Arden', 'stabilise').advance(CALM);
  const paid = (after) => changeBy(after, 'empire/stability', 'Arden', 'administrative');
  const lifted = (stability) =>
    twoRealms({ ...RICH, stability }).with(effects, {
      side: 'Arden',
      name: 'Jubilee',
      effect: 'stability +2',
    });

  test.each([
    [-3, 100],
    [0, 100],
    [1, 150],
    [2, 200],
  ])('a point from %i costs %i', (stability, price) => {
    const after = bought(twoRealms({ administrative: price, stability }));
    expect([paid(after), after.get(factions, 'Arden').stability]).toEqual([-price, stability + 1]);
  });

  test('there is none to buy at +3', () => {
    const after = bought(twoRealms({ ...RICH, stability: 3 }));
    expect([paid(after), after.rejections()]).toEqual([0, ['Stability cannot be raised past +3.']]);
  });

  test('the price follows the bought value, and bonuses stop at +3', () => {
    expect(paid(bought(lifted(0)))).toBe(-100);
    expect(changeBy(lifted(2).advance(CALM), 'empire/development', 'Arden', 'food')).toBe(39);
  });

  test('-3 takes 30% of food, manpower and funds, and no prosperity', () => {
    const after = twoRealms({ stability: -3 }).advance(CALM);
    expect(
      ['food', 'manpower', 'funds', 'prosperity'].map((stock) =>
        changeBy(after, 'empire/development', 'Arden', stock),
      ),
    ).toEqual([21, 10.5, 1.4, 1]);
  });
});

test.each(['en', 'ru', 'ko', 'fr'] as const)('every example is carried out in %s', (language) => {
  const after = twoRealms(RICH)
    .with(regions, { region: 'Stonehaven', faction: 'Arden', vitality: 1, control: 60 })
    .order('Arden', ...(economy.orders ?? []).map(({ example }) => say(example, language)))
    .advance(CALM);
  expect(after.rejections()).toEqual([]);
  expect(after.outcome.orders.map(({ intent }) => intent.order)).toEqual(economy.orders);
});

test('the autopilot builds and develops, and none of those orders is rejected', () => {
  let game = twoRealms({ ...RICH, stability: -1 }).edit(regions, 'Oakvale', { control: 45 });
  const given: string[] = [];
  for (let turn = 0; turn < 12; turn++) {
    game = game.advance(CALM, { autopilot: true });
    const ours = game.outcome.orders.filter(({ intent }) =>
      economy.orders?.includes(intent?.order),
    );
    expect(ours.filter(({ state }) => state === 'rejected')).toEqual([]);
    given.push(...ours.map(({ intent }) => intent.order.verb.en));
  }
  expect(given).toEqual(expect.arrayContaining(['pacify', 'stabilise', 'build', 'develop']));
});
