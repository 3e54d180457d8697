import { effects, only } from '../../../../src/engine';
import { bonusesRaiseTheRate } from '../../../../src/rulebooks/empire/economy/monarch-points';
import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { CALM, changeBy, twoRealms } from '../realm';

const arden = (after) => after.get(factions, 'Arden');
const produced = (after) =>
  ['food', 'manpower', 'funds', 'prosperity'].map((stock) =>
    changeBy(after, 'empire/development', 'Arden', stock),
  );
const under = (game, effect) => game.with(effects, { side: 'Arden', name: 'Edict', effect });
const withUnits = (game, count) =>
  game.with(units, { faction: 'Arden', unit: 'Militia', region: 'Oakvale', count });

describe('empire/development', () => {
  test('3-2-1 yields 30 food, 15 manpower, 2 funds and 1 prosperity', () => {
    expect(produced(twoRealms().advance(CALM))).toEqual([30, 15, 2, 1]);
  });

  test('percentages add up and apply once, and the ledger names each', () => {
    const after = under(twoRealms({ stability: 2 }), 'food income +30%; food income +10').advance(
      CALM,
    );
    expect(
      after.ledger('empire/development').find(({ column }) => column === 'food'),
    ).toMatchObject({
      change: 60,
      working: '(3 [Vitality] x 10 + 10 [Edict]) x (100% + 20% [Stability +2] + 30% [Edict])',
    });
  });

  test.each([
    [135, 150],
    [136, 150],
    [150, 150],
    [400, 400],
  ])('manpower %i ends at %i under a maximum of 150', (manpower, closing) => {
    expect(arden(twoRealms({ manpower }).advance(CALM)).manpower).toBe(closing);
  });
});

describe('empire/control', () => {
  const at = (control) => twoRealms().edit(regions, 'Oakvale', { control });

  test('a region produces at 51, and not at 50', () => {
    expect(produced(at(51).advance(CALM))).toEqual([30, 15, 2, 1]);
    expect(produced(at(50).advance(CALM))).toEqual([0, 0, 0, 0]);
  });

  test('a realm-wide bonus counts', () => {
    expect(produced(under(at(49), 'control +2').advance(CALM))).toEqual([30, 15, 2, 1]);
  });

  test('an idle region keeps its maximum manpower', () => {
    const game = twoRealms({ manpower: 100 }).with(regions, {
      region: 'Moor',
      faction: 'Arden',
      vitality: 1,
    });
    expect(arden(game.edit(regions, 'Oakvale', { control: 0 }).advance(CALM)).manpower).toBe(105);
  });
});

describe('empire/monarch-points', () => {
  const ruled = (stability) =>
    twoRealms({ stability }).with(characters, {
      character: 'Maud',
      faction: 'Arden',
      role: 'ruler',
      military: 6,
      administrative: 3,
      diplomatic: 1,
    });
  const points = (game) => {
    const after = game.advance(CALM);
    return ['military', 'administrative', 'diplomatic'].map((stock) =>
      changeBy(after, 'empire/monarch-points', 'Arden', stock),
    );
  };

  test.each([
    [0, [60, 30, 10]],
    [1, [70, 40, 20]],
    [-2, [40, 10, 0]],
  ])('at stability %i they are (stat + stability, at least 0) x 10', (stability, expected) => {
    expect(points(ruled(stability))).toEqual(expected);
  });

  test('the switch makes them stat x (10 + bonuses)', () => {
    expect(points(ruled(2).houseRule(bonusesRaiseTheRate, true))).toEqual([72, 36, 12]);
  });

  test('a bonus to one kind comes after the coefficient', () => {
    expect(points(under(ruled(0), 'military income +10'))).toEqual([70, 30, 10]);
  });

  test('without a ruler each stat counts as 1', () => {
    expect(points(twoRealms())).toEqual([10, 10, 10]);
  });
});

describe('empire/upkeep', () => {
  test('each unit takes 10 food, after the bonuses to production', () => {
    const after = withUnits(twoRealms({ stability: 1 }), 2).advance(CALM);
    expect(changeBy(after, 'empire/upkeep', 'Arden', 'food')).toBe(-20);
    expect(arden(after).food).toBe(13);
  });

  test('two levels of military technology take 6% off', () => {
    const after = withUnits(twoRealms({ food: 100, militaryTech: 2 }), 10).advance(CALM);
    expect(changeBy(after, 'empire/upkeep', 'Arden', 'food')).toBe(-94);
  });
});

describe('empire/income', () => {
  test('the total is rounded once, after upkeep', () => {
    // 31.5 - 9.4 is 22.1; rounding each down would give 21.
    const game = under(twoRealms({ militaryTech: 2 }), 'food income +5%');
    const after = withUnits(game, 1).advance(CALM);
    expect(arden(after).food).toBe(22);
    expect(after.ledger('empire/income').find(({ column }) => column === 'food')).toMatchObject({
      change: -0.1,
      after: 22,
      working: '22.1 rounded down to 22',
    });
  });

  test('a stock stops at 0, and only its owner hears of the shortage', () => {
    const after = withUnits(twoRealms({ food: 19 }), 5).advance(CALM);
    expect(arden(after).food).toBe(0);
    expect(after.told('empire/income')).toEqual(['Arden runs short. Food: 1 missing.']);
    expect(after.outcome.events.find(({ rule }) => rule === 'empire/income').audience).toEqual(
      only('Arden'),
    );
  });

  test('paying the last unit of food is no shortage', () => {
    expect(
      withUnits(twoRealms({ food: 20 }), 5)
        .advance(CALM)
        .told('empire/income'),
    ).toEqual([]);
  });

  test('a faction with nothing but a name gets only monarch points', () => {
    const after = twoRealms().with(factions, { faction: 'Nomads' }).advance(CALM);
    expect(after.get(factions, 'Nomads')).toMatchObject({ food: 0, funds: 0, military: 10 });
  });
});
