import { effects } from '../../../../src/engine';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { buildingKinds, buildings } from '../../../../src/rulebooks/empire/tables/buildings';
import { effect } from '../../../../src/rulebooks/empire/tables/effect';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { CALM, changeBy, twoRealms } from '../realm';

const standing = (game, region, ...kinds) =>
  game.with(buildings, ...kinds.map((building) => ({ region, building })));
const wide = (arden = {}) =>
  twoRealms(arden).with(regions, { region: 'Moor', faction: 'Arden', wealth: 4 });
const yields = (game, stock, side = 'Arden') =>
  changeBy(game.advance(CALM), 'empire/development', side, stock);
const full = (arden) => standing(twoRealms(arden), 'Oakvale', 'Wall', 'Temple', 'Library');

describe('empire/buildings', () => {
  test('a building is paid for, and works at once', () => {
    const after = twoRealms({ funds: 80 }).order('Arden', 'build farm in Oakvale').advance(CALM);
    expect(changeBy(after, 'empire/buildings', 'Arden', 'funds')).toBe(-80);
    expect(changeBy(after, 'empire/development', 'Arden', 'food')).toBe(60);
  });

  test('a discount is rounded down', () => {
    const game = twoRealms({ funds: 80 }).with(effects, {
      side: 'Arden',
      name: 'Masons',
      effect: 'building cost -12%',
    });
    const after = game.order('Arden', 'build farm in Oakvale').advance(CALM);
    expect(changeBy(after, 'empire/buildings', 'Arden', 'funds')).toBe(-70);
  });

  test.each(
    [
      [twoRealms({ funds: 79 }), 'build Farm in Oakvale', /Not enough/],
      [twoRealms({ funds: 80 }), 'build Farm in Fenwick', /not one of your regions/],
      [twoRealms({ funds: 80 }), 'build Farn in Oakvale', /Farm/],
      [full({ funds: 500 }), 'build Wall in Oakvale', /one of each kind/],
      [full({ funds: 500 }), 'build Farm in Oakvale', /is full/],
      [full({}), 'demolish Farm in Oakvale', /no such building/],
      [standing(twoRealms(), 'Fenwick', 'Farm'), 'demolish Farm in Fenwick', /not one of your/],
    ].map(([game, line, reason]) => [line, reason, game]),
  )('“%s” is rejected with %s, and changes nothing', (line, reason, game) => {
    const after = game.order('Arden', line).advance(CALM);
    expect(after.rejections()).toEqual([expect.stringMatching(reason)]);
    expect(after.ledger('empire/buildings')).toEqual([]);
    expect(after.rows(buildings)).toEqual(game.rows(buildings));
  });

  test('demolishing frees a place', () => {
    const after = full({ funds: 80 })
      .order('Arden', 'demolish Wall in Oakvale', 'build Farm in Oakvale')
      .advance(CALM);
    expect(after.rows(buildings).map(({ building }) => building)).toEqual([
      'Farm',
      'Library',
      'Temple',
    ]);
  });

  test('those that are not tied act on the realm, and add up', () => {
    expect(yields(standing(standing(wide(), 'Moor', 'Mint'), 'Oakvale', 'Mint'), 'funds')).toBe(
      7.2,
    );
  });

  test('a tied one acts on its region, with the realm’s percentages and not its flat bonuses', () => {
    const game = standing(wide({ stability: 1 }), 'Moor', 'Market', 'Workshop');
    // (2 + 4) x 110% in the realm, and 4 x 160% in Moor.
    expect(yields(game, 'funds')).toBe(13);
  });

  test('a courthouse holds its own region only', () => {
    const game = standing(wide(), 'Moor', 'Courthouse')
      .edit(regions, 'Moor', { control: 31 })
      .edit(regions, 'Oakvale', { control: 50 });
    expect(yields(game, 'funds')).toBe(4);
  });

  test('a mine gives gems while its region produces, to whoever owns it', () => {
    const game = standing(twoRealms(), 'Oakvale', 'Gem mine');
    expect(yields(game, 'gems')).toBe(2);
    expect(yields(game.edit(regions, 'Oakvale', { control: 50 }), 'gems')).toBe(0);
    expect(yields(game.edit(regions, 'Oakvale', { faction: 'Brenn' }), 'gems', 'Brenn')).toBe(2);
  });

  test('a tied building’s bonus to something that no region has goes to the realm', () => {
    const game = twoRealms().with(buildingKinds, {
      building: 'Throne',
      tied: true,
      effect: effect({ stability: 1 }),
    });
    expect(realmNow(standing(game, 'Oakvale', 'Throne'), 'Arden').stability).toBe(1);
  });
});

describe('empire/capacity', () => {
  test('a fourth place in a 3-2-1 region costs 1,800 food, and a fifth 2,400', () => {
    const after = full({ food: 4200, funds: 80 })
      .order('Arden', 'expand Oakvale', 'build Farm in Oakvale', 'expand Oakvale')
      .advance(CALM);
    expect(after.rejections()).toEqual([]);
    expect(changeBy(after, 'empire/capacity', 'Arden', 'food')).toBe(-4200);
    expect(after.get(regions, 'Oakvale').expansions).toBe(2);
  });

  test('1,799 is not enough', () => {
    const after = twoRealms({ food: 1799 }).order('Arden', 'expand Oakvale').advance(CALM);
    expect(after.rejections()).toEqual([expect.stringMatching(/Not enough/)]);
    expect(after.ledger('empire/capacity')).toEqual([]);
  });
});
