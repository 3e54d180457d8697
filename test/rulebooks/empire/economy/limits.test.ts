import { formulas } from '../../../../src/rulebooks/empire/economy/formulas';
import { writtenEvents } from '../../../../src/rulebooks/empire/events/tables';
import { outcome } from '../../../../src/rulebooks/empire/shared/outcome';
import { maximumManpower } from '../../../../src/rulebooks/empire/shared/production';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { agents } from '../../../../src/rulebooks/empire/tables/agents';
import { buildingKinds, buildings } from '../../../../src/rulebooks/empire/tables/buildings';
import { effect } from '../../../../src/rulebooks/empire/tables/effect';
import { estates } from '../../../../src/rulebooks/empire/tables/estates';
import { tradeRoutes } from '../../../../src/rulebooks/empire/tables/goods';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { technologies } from '../../../../src/rulebooks/empire/tables/technologies';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { tradePower } from '../../../../src/rulebooks/empire/trade/power';
import { gameAt } from '../../../support/game';
import { calculated } from '../../formula';
import { CALM, changeBy, twoRealms, under } from '../realm';
import { funds, withMerchant } from '../trade/market';

describe('empire/upkeep', () => {
  test('EMPIRE_UPKEEP: 10 units at military level 2, with one extra army, take 100 x 94% x 2', () => {
    expect(calculated(formulas, 'EMPIRE_UPKEEP', [10, 2, 1], twoRealms())).toBe(188);
  });

  test('a bonus never makes it an income', () => {
    const start = under('upkeep -50').with(units, {
      faction: 'Arden',
      unit: 'Militia',
      region: 'Oakvale',
    });
    expect(changeBy(start.advance(CALM), 'empire/upkeep', 'Arden', 'food')).toBe(0);
    const frugal = twoRealms().edit(technologies, ['military', 1], {
      effect: effect({ upkeep: -500 }),
    });
    expect(calculated(formulas, 'EMPIRE_UPKEEP', [10, 1, 0], frugal)).toBe(0);
  });
});

test('empire/capacity: bare land is priced as 1 point', () => {
  expect(calculated(formulas, 'EMPIRE_EXPAND_COST', [0, 3], twoRealms())).toBe(1 * 3 * 100);
});

test('empire/income: manpower that stops at its maximum is no shortage', () => {
  const told = (manpower) => twoRealms({ manpower }).advance(CALM).told('empire/income').length;
  expect(told(3 * 50)).toBe(told(0));
});

const arden = (start) => realmNow(start, 'Arden');
const built = (building, start = twoRealms()) =>
  start.with(buildings, { region: 'Oakvale', building });

test('empire/stability: no penalty takes it below -3', () => {
  expect(arden(under('stability -2', twoRealms({ stability: -2 }))).stability).toBe(-3);
});

test.each([
  ['control +20', 90, 100],
  ['control -20', -90, -100],
])('empire/control: with “%s”, %i counts as %i', (effect, control, counted) => {
  const start = under(effect).edit(regions, 'Oakvale', { control });
  expect(arden(start).control(start.get(regions, 'Oakvale'))).toBe(counted);
});

test.each([
  ['maximum manpower +0.5', 3 * 50],
  ['maximum manpower -500', 0],
])('empire/development: under “%s”, manpower grows to %i', (effect, most) => {
  expect(maximumManpower(arden(under(effect)))).toBe(most);
});

describe('empire/buildings', () => {
  test('a temple brings its region’s 1 faith', () => {
    expect(changeBy(built('Temple').advance(CALM), 'empire/religion', 'Arden', 'faith')).toBe(1);
  });

  test('a market raises its region’s trade power of 10 by half', () => {
    expect(tradePower(arden(built('Market'))).amount.toNumber()).toBe(15);
  });

  test('a discount makes one free at best', () => {
    const after = under('building price -500')
      .order('Arden', 'build Market in Oakvale')
      .advance(CALM);
    expect([after.rows(buildings).length, after.ledger('empire/buildings')]).toEqual([1, []]);
  });
});

test('empire/mercantilism: no penalty takes trade power below 0, in the realm or in a region', () => {
  expect(tradePower(arden(under('trade power -50'))).amount.toNumber()).toBe(0);
  const ruined = built('Market')
    .edit(buildingKinds, 'Market', { effect: effect({ tradePower: -50 }) })
    .with(regions, { region: 'Elm', faction: 'Arden', wealth: 1 });
  expect(tradePower(arden(ruined)).amount.toNumber()).toBe(5);
});

test('empire/trade-routes: a region of nobody’s claims no share', () => {
  const start = twoRealms()
    .with(tradeRoutes, { route: 'Herring Way', value: 500 })
    .edit(regions, 'Oakvale', { route: 'Herring Way' })
    .with(regions, { region: 'Waste', wealth: 40, route: 'Herring Way' });
  const fourth = gameAt(start.rulebooks, { ...start.position, turn: 4 }).advance(CALM);
  expect(changeBy(fourth, 'empire/trade-routes', 'Arden', 'funds')).toBe(50);
});

test('empire/merchants: no penalty makes a specialty cost funds', () => {
  const silk = under('merchant wealth -9').edit(regions, 'Oakvale', { specialty: 'Silk' });
  expect(funds(withMerchant(silk, 'Oakvale', true), 'empire/merchants')).toBe(0);
});

test('empire/spies: half a spy is none, so a second posting moves the first', () => {
  const after = under('spies +50%').order('Arden', 'spy on Brenn', 'spy on Arden').advance(CALM);
  expect(after.rows(agents)).toMatchObject([{ number: 1, host: 'Arden' }]);
});

test('empire/estates: an event that names an estate moves that one alone', () => {
  const after = twoRealms()
    .with(
      estates,
      ...['Clergy', 'Nobles'].map((estate) => ({ faction: 'Arden', estate, support: 50 })),
    )
    .with(writtenEvents, {
      faction: 'Arden',
      happening: 'A tourney',
      effect: outcome({ 'nobles support': 10 }),
    })
    .advance(CALM);
  expect(after.rows(estates).map(({ support }) => support)).toEqual([50, 60]);
});
