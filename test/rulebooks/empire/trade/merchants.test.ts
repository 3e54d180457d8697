import { formsOf } from '../../../../src/engine/orders/forms';
import { fixedMultiplier } from '../../../../src/rulebooks/empire/shared/merchants';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { agents } from '../../../../src/rulebooks/empire/tables/agents';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { specialties } from '../../../../src/rulebooks/empire/tables/goods';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { SYSTEMS } from '../../../../src/rulebooks/empire/tables/systems';
import { planMerchants } from '../../../../src/rulebooks/empire/trade/plan';
import { tradePower } from '../../../../src/rulebooks/empire/trade/power';
import { CALM, changeBy, twoRealms } from '../realm';
import { funds, withBonus, withMerchant } from './market';

const RULE = 'empire/merchants';

/** Oakvale has 10 trade power; Elm has none, but has Crystal: value 1, and 3 gems a turn. */
const market = (arden = {}) =>
  twoRealms(arden).with(regions, { region: 'Elm', faction: 'Arden', specialty: 'Crystal' });
const power = (world) => tradePower(realmNow(world, 'Arden')).amount.toNumber();
const posts = (world) =>
  world.rows(agents).map(({ region, onSpecialty }) => region + (onSpecialty ? '*' : ''));
const ordered = (before, ...lines) => before.order('Arden', ...lines).advance(CALM);

describe('empire/merchants in a region', () => {
  const posted = withMerchant(market(), 'Oakvale');

  test('multiplies its trade power by 5.5', () => {
    expect(power(posted)).toBe(55);
    expect(funds(posted, 'empire/mercantilism')).toBe(11);
  });

  test('at wealth 10, by 10 x 1.2; with the switch, by 5 x 1.2', () => {
    const wealthy = withBonus(posted, 'merchant wealth +5');
    expect(power(wealthy)).toBe(120);
    expect(power(wealthy.houseRule(fixedMultiplier, true))).toBe(60);
  });

  test('two rows in one place count once', () => {
    expect(power(withMerchant(withBonus(posted, 'merchants +1'), 'Oakvale', false, 2))).toBe(55);
  });

  test('returns to court when the region is lost', () => {
    const after = posted.edit(regions, 'Oakvale', { faction: 'Brenn' }).advance(CALM);
    expect(posts(after)).toEqual([]);
    expect(after.told(RULE)).toEqual([expect.stringMatching(/returns to court: Oakvale/)]);
  });
});

describe('empire/merchants on a specialty', () => {
  const yieldOf = (before) => [
    funds(before, RULE),
    before.advance(CALM).get(factions, 'Arden').gems,
  ];
  const posted = withMerchant(market(), 'Elm', true);

  test('yields value x wealth, and its effect', () => {
    expect(yieldOf(posted.edit(specialties, 'Crystal', { value: 4 }))).toEqual([20, 3]);
  });

  test('takes the percentages on funds, but not a flat bonus again', () => {
    expect(funds(withBonus(posted, 'funds income +20%; funds income +7'), RULE)).toBe(6);
  });

  test.each([
    ['with no merchant', market()],
    ['with the merchant on the region’s trade', withMerchant(market(), 'Elm')],
    ['with a merchant past the limit', withMerchant(market(), 'Elm', true, 2)],
    ['at control 50', posted.edit(regions, 'Elm', { control: 50 })],
    ['while trade is off', posted.houseRule(SYSTEMS.trade, false)],
  ])('gives nothing %s', (_, before) => {
    expect(yieldOf(before)).toEqual([0, 0]);
  });
});

describe('empire/merchants orders', () => {
  test.each([
    ['merchant to Oakvale', 'Oakvale'],
    ['merchant on Crystal', 'Elm*'],
    ['merchant Crystal in Elm', 'Elm*'],
    ['торговец в Oakvale', 'Oakvale'],
    ['торговец на Хрусталь', 'Elm*'],
    ['Oakvale에 상인 배치', 'Oakvale'],
    ['수정에 상인', 'Elm*'],
    ['marchand à Oakvale', 'Oakvale'],
  ])('“%s” posts a free one at no cost', (line, place) => {
    expect(posts(ordered(market(), line))).toEqual([place]);
  });

  test.each([
    [25, -25, 'Elm*'],
    [24, 0, 'Oakvale'],
  ])('moving costs 25: with %i points', (diplomatic, paid, place) => {
    const after = ordered(withMerchant(market({ diplomatic }), 'Oakvale'), 'merchant Crystal');
    expect(changeBy(after, RULE, 'Arden', 'diplomatic')).toBe(paid);
    expect(posts(after)).toEqual([place]);
  });

  test.each([
    ['merchant from Oakvale to Elm', ['Elm', 'Elm*']],
    ['merchant to Elm from Crystal', ['Oakvale', 'Elm']],
    ['merchant Elm from Elm', ['Oakvale', 'Elm']],
    ['торговец из Oakvale в Elm', ['Elm', 'Elm*']],
    ['Oakvale에서 Elm으로 상인 재배치', ['Elm', 'Elm*']],
    ['Elm 기존 Oakvale 상인', ['Elm', 'Elm*']],
    ['marchand à Elm depuis Oakvale', ['Elm', 'Elm*']],
  ])('“%s” names the one to move', (line, expected) => {
    const two = withMerchant(withBonus(market({ diplomatic: 25 }), 'merchants +1'), 'Oakvale');
    expect(posts(ordered(withMerchant(two, 'Elm', true, 2), line))).toEqual(expected);
  });

  test.each([
    ['merchant Oakvale', /room for one merchant/],
    ['merchant Fenwick', /not one of your regions/],
    ['merchant Silk', /None of your regions has/],
    ['merchant Crystal Oakvale', /not the specialty of Oakvale/],
    ['merchant Elm from Crystal', /No merchant of yours works/],
    ['merchant', /Name the region or the specialty/],
  ])('“%s” is rejected', (line, reason) => {
    const before = withMerchant(withBonus(market({ diplomatic: 25 }), 'merchants +1'), 'Oakvale');
    const after = ordered(before, line);
    expect(after.rejections()).toEqual([expect.stringMatching(reason)]);
    expect(posts(after)).toEqual(['Oakvale']);
  });

  test('a form marks the post that is left, so that it is not read as the new one', () => {
    const { parts } = formsOf(market(), 'Arden', 'en').find(({ order }) => order.rule === RULE);
    expect(parts.slice(1).map(({ lead }) => lead)).toEqual([undefined, undefined, 'from', 'from']);
  });

  test('the autopilot fills the best vacant post, and moves nobody', () => {
    const plan = (world) => planMerchants(realmNow(world, 'Arden')).map(({ args }) => args);
    const thriving = market().edit(regions, 'Oakvale', { wealth: 10 });
    expect(plan(thriving)).toMatchObject([{ region: 'Oakvale', specialty: null }]);
    expect(plan(withMerchant(thriving, 'Elm'))).toEqual([]);
  });
});
