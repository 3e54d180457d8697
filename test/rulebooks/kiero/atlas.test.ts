import { luminance } from '../../../src/engine/maps/colours';
import { wordedPicture } from '../../../src/engine/maps/picture';
import { spectatorView } from '../../../src/engine/maps/spectator';
import { kiero } from '../../../src/rulebooks/kiero';
import { harvest } from '../../../src/rulebooks/kiero/harvest/table';
import { hexes } from '../../../src/rulebooks/kiero/tables/hexes';
import { game } from '../../support/game';

const land = (...rows) =>
  game(kiero).with(hexes, ...rows.map((row) => ({ terrain: 'Plain', ...row })));
const drawn = (world, title) =>
  kiero.presentation
    .atlas(spectatorView(world, { sides: [] }))
    .map((picture) => wordedPicture(picture, 'en'))
    .find((picture) => picture.title === title);
const spots = (...names) =>
  Object.fromEntries(
    drawn(land(...names.map((hex) => ({ hex }))), 'Food potential').tiles.map(
      ({ name, column, row }) => [name, [column, row]],
    ),
  );

test('a hex is darker for more potential, and has no figure until it is surveyed', () => {
  const world = land(
    { hex: 'A1', foodPotential: 5 },
    { hex: 'A2', foodPotential: 40 },
    { hex: 'A3' },
  );
  const { tiles } = drawn(world, 'Food potential');
  expect(tiles.map(({ caption }) => caption)).toEqual(['5', '40', undefined]);
  expect(luminance(tiles[1].fill)).toBeLessThan(luminance(tiles[0].fill));
});

test('a resource has a map of its yield once it has been harvested', () => {
  const figures = { roll: 10, modifier: 0, quality: 1, workers: 1500, gross: 1500, retained: 300 };
  const world = land({ hex: 'A1' }).with(harvest, {
    hex: 'A1',
    resource: 'food',
    ...figures,
    net: 1200,
  });
  expect(drawn(world, 'Last net harvest: food').tiles[0].caption).toBe('1,200');
  expect(drawn(world, 'Last net harvest: goods')).toBeUndefined();
});

test('a name gives a hex its place, and other hexes stand apart on the right', () => {
  expect(spots('B3', '0102', 'Old mill')).toEqual({
    B3: [1, 2],
    '0102': [0, 1],
    'Old mill': [3, 1],
  });
});

test('no two hexes share a place, and far-flung names do not make a vast map', () => {
  for (const names of [
    ['A1', '0101', 'A01'],
    ['A1', 'ZZ999'],
  ]) {
    const places = Object.values(spots(...names));
    expect(new Set(places.map(String)).size).toBe(names.length);
    expect(Math.max(...places.flat())).toBeLessThan(4);
  }
});
