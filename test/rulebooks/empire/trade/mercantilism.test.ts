import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { SYSTEMS } from '../../../../src/rulebooks/empire/tables/systems';
import { mercantilismFormula } from '../../../../src/rulebooks/empire/trade/mercantilism';
import { CALM, changeBy, twoRealms } from '../realm';
import { funds, withBonus } from './market';

const RULE = 'empire/mercantilism';
/** 85 trade power, as in the rulebook's example. */
const rich = (arden = {}) => twoRealms(arden).edit(regions, 'Oakvale', { wealth: 17 });

describe('empire/mercantilism', () => {
  test('85 trade power at 20% yields 17', () => {
    expect(funds(rich(), RULE)).toBe(17);
    expect(mercantilismFormula.calculate({ trade_power: 85, rate: 0.2 }, rich())).toBe(17);
  });

  test('income bonuses do not touch it', () => {
    expect(funds(withBonus(rich({ stability: 3 }), 'funds income +50%'), RULE)).toBe(17);
  });

  test('its own bonuses are points, and show in the working', () => {
    const [line] = withBonus(rich(), 'mercantilism +20').advance(CALM).ledger(RULE);
    expect(line).toMatchObject({
      change: 34,
      working: '(17 [Wealth] x 5) x (20% [Mercantilism] + 20% [Charter])',
    });
  });

  test('a rate below 0 takes nothing', () => {
    expect(funds(withBonus(rich({ funds: 50 }), 'mercantilism -30'), RULE)).toBe(0);
  });

  test('a flat bonus to trade power counts once', () => {
    const wide = rich().with(regions, { region: 'Elm', faction: 'Arden', wealth: 1 });
    expect(funds(withBonus(wide, 'trade power +10'), RULE)).toBe(20);
  });

  test.each([
    [50, 0],
    [51, 17],
  ])('a region at control %i yields %i', (control, expected) => {
    expect(funds(rich().edit(regions, 'Oakvale', { control }), RULE)).toBe(expected);
  });

  test.each([
    [1, 0.21, 17.85],
    [5, 0.25, 21.25],
  ])('100 diplomatic points raise it by %i, at once', (roll, rate, yielded) => {
    const after = rich({ diplomatic: 100 })
      .order('Arden', 'mercantilism')
      .advance({ ...CALM, [RULE]: roll });
    expect(after.get(factions, 'Arden').mercantilism).toBe(rate);
    expect(changeBy(after, RULE, 'Arden', 'diplomatic')).toBe(-100);
    expect(changeBy(after, RULE, 'Arden', 'funds')).toBe(yielded);
  });

  test('99 points are not enough, and are kept', () => {
    const after = rich({ diplomatic: 99 }).order('Arden', 'mercantilism').advance(CALM);
    expect(after.rejections()).toEqual([expect.stringMatching(/Not enough/)]);
    expect(changeBy(after, RULE, 'Arden', 'diplomatic')).toBe(0);
  });

  test.each(['raise mercantilism', 'повысить меркантилизм', '중상주의', 'mercantilisme'])(
    'reads “%s”',
    (line) => {
      const after = rich({ diplomatic: 100 }).order('Arden', line).advance(CALM);
      expect(changeBy(after, RULE, 'Arden', 'diplomatic')).toBe(-100);
    },
  );

  test('nothing while trade is off', () => {
    expect(funds(rich().houseRule(SYSTEMS.trade, false), RULE)).toBe(0);
  });
});
