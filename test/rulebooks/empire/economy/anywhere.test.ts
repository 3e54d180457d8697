import { buildings } from '../../../../src/rulebooks/empire/tables/buildings';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { CALM, changeBy, twoRealms } from '../realm';

const realm = (moor = {}) =>
  twoRealms({ funds: 1000 }).with(regions, { region: 'Moor', faction: 'Arden', ...moor });
const ordered = (start, ...lines) => start.order('Arden', ...lines).advance(CALM);
const standing = (game) =>
  game.rows(buildings).map(({ region, building }) => `${region} ${building}`);

describe('empire/buildings: one that is not tied needs no region', () => {
  test('it goes where there is most room, and among equals to the poorest', () => {
    const after = ordered(realm(), 'build Farm', 'build Library');
    expect(standing(after)).toEqual(['Moor Farm', 'Oakvale Library']);
    expect(changeBy(after, 'empire/buildings', 'Arden', 'funds')).toBe(-80 - 120);
  });

  test('occupied land comes last', () => {
    expect(standing(ordered(realm({ occupier: 'Brenn' }), 'build Farm'))).toEqual(['Oakvale Farm']);
  });

  test('each region still takes one of a kind', () => {
    const after = ordered(realm(), 'build Farm', 'build Farm', 'build Farm');
    expect(standing(after)).toEqual(['Moor Farm', 'Oakvale Farm']);
    expect(after.rejections()).toEqual([expect.stringContaining('is full or has one already')]);
  });

  test('a tied one is not placed by a guess', () => {
    const after = ordered(realm(), 'build Wall');
    expect(standing(after)).toEqual([]);
    expect(after.rejections()).toEqual([
      'Wall: this building is tied to its region, so name the region.',
    ]);
  });

  test('it is pulled down where there is least room', () => {
    const built = ordered(realm(), 'build Farm', 'build Farm', 'build Library in Moor');
    expect(standing(ordered(built, 'demolish Farm'))).toEqual(['Moor Library', 'Oakvale Farm']);
    expect(ordered(built, 'demolish Mint').rejections()).toEqual([
      'You have no such building: Mint.',
    ]);
  });
});
