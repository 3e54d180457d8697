import { tradeRoutes } from '../../../../src/rulebooks/empire/tables/goods';
import { tradeShips } from '../../../../src/rulebooks/empire/tables/navy';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { road } from '../forces/road';
import { CALM, changeBy } from '../realm';

/** Ash and Oakvale are ports on the Amber Road. Birch is on the Pilgrim Road, but inland. */
const ports = () =>
  road({ diplomatic: 100 })
    .edit(regions, 'Oakvale', { route: 'Amber Road' })
    .edit(regions, 'Ash', { route: 'Amber Road', neighbours: ['Oakvale', 'Bay'] })
    .edit(regions, 'Birch', { route: 'Pilgrim Road' })
    .with(units, { faction: 'Arden', unit: 'Cog', region: 'Oakvale', count: 3 });
const ordered = (start, ...lines) => start.order('Arden', ...lines).advance(CALM);

describe('empire/trade-ships: by the route’s name', () => {
  test('ships are stationed off a coast on it, at the usual price', () => {
    const after = ordered(ports(), 'patrol 2 Cog Amber Road');
    expect(after.rows(tradeShips)).toMatchObject([{ region: 'Ash', count: 2 }]);
    expect(changeBy(after, 'empire/trade-ships', 'Arden', 'diplomatic')).toBe(-20);
  });

  test('a port where they would earn nothing is passed over', () => {
    const after = ordered(
      ports().edit(regions, 'Ash', { occupier: 'Brenn' }),
      'patrol Cog Amber Road',
    );
    expect(after.rows(tradeShips)).toMatchObject([{ region: 'Oakvale', count: 1 }]);
  });

  test('a route with no coast of one’s own is out of reach', () => {
    expect(ordered(ports(), 'patrol Cog Pilgrim Road').rejections()).toEqual([
      'You have no coast on Pilgrim Road, so your ships cannot reach it.',
    ]);
  });

  test('dock takes them from every port on it', () => {
    const out = ordered(ports(), 'patrol 2 Cog Ash', 'patrol Cog Oakvale');
    expect(ordered(out, 'dock Cog Amber Road').rows(tradeShips)).toEqual([]);
    expect(ordered(out, 'dock 2 Cog Amber Road').rows(tradeShips)).toMatchObject([{ count: 1 }]);
    expect(ordered(out, 'dock 4 Cog Amber Road').rejections()).toEqual([
      'You have 3 of Cog for this.',
    ]);
  });

  test('a name that is a region’s too means the region', () => {
    const after = ordered(
      ports().with(tradeRoutes, { route: 'Oakvale', value: 1 }),
      'patrol Cog Oakvale',
    );
    expect(after.rows(tradeShips)).toMatchObject([{ region: 'Oakvale' }]);
  });
});
