import { empire } from '../../../../src/rulebooks/empire';
import { tradeRoutes } from '../../../../src/rulebooks/empire/tables/goods';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { SYSTEMS } from '../../../../src/rulebooks/empire/tables/systems';
import { gameAt } from '../../../support/game';
import { twoRealms } from '../realm';
import { funds, withBonus, withMerchant } from './market';

const RULE = 'empire/trade-routes';

/** Both realms on a route worth 300, with this much wealth each. */
function onRoute(arden, brenn, turn = 4) {
  const { position } = twoRealms()
    .with(tradeRoutes, { route: 'Tin Way', value: 300 })
    .edit(regions, 'Oakvale', { route: 'Tin Way', wealth: arden })
    .edit(regions, 'Fenwick', { route: 'Tin Way', wealth: brenn });
  return gameAt([empire], { ...position, turn });
}
const shares = (before) => [funds(before, RULE), funds(before, RULE, 'Brenn')];

describe('empire/trade-routes', () => {
  test.each([
    [3, 0],
    [4, 30],
    [5, 0],
    [8, 30],
  ])('in turn %i, 10 trade power brings %i of 300', (turn, expected) => {
    expect(funds(onRoute(2, 1, turn), RULE)).toBe(expected);
  });

  test('at 100 in all, each has its own percentage', () => {
    expect(shares(onRoute(15, 5))).toEqual([225, 75]);
  });

  test('past 100, they share in proportion', () => {
    expect(shares(onRoute(20, 10))).toEqual([200, 100]);
    expect(shares(onRoute(40, 0))).toEqual([300, 0]);
  });

  test('a merchant’s power counts against rivals', () => {
    // 20 x 5.5 = 110, against 40.
    expect(shares(withMerchant(onRoute(4, 8), 'Oakvale'))).toEqual([220, 80]);
  });

  test('a region at control 50 neither earns nor crowds the route', () => {
    expect(shares(onRoute(20, 10).edit(regions, 'Oakvale', { control: 50 }))).toEqual([0, 150]);
  });

  test('regions off the route, flat realm bonuses and income bonuses add nothing', () => {
    const wide = onRoute(2, 1).with(regions, { region: 'Elm', faction: 'Arden', wealth: 9 });
    expect(funds(withBonus(wide, 'trade power +10; funds income +50%'), RULE)).toBe(30);
  });

  test('nothing while trade is off', () => {
    expect(shares(onRoute(2, 1).houseRule(SYSTEMS.trade, false))).toEqual([0, 0]);
  });
});
