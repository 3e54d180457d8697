import { apart } from '../../src/console/maps/plots';
import { regionPlots } from '../../src/console/maps/regions';
import { wordedPicture } from '../../src/engine/maps/picture';
import { spectatorView } from '../../src/engine/maps/spectator';
import { empire } from '../../src/rulebooks/empire';
import { randomFor } from '../conformance/campaigns';
import { gameAt } from '../support/game';

function worldOfSides(count) {
  const sides = Array.from({ length: count }, (_, at) => `Side ${at + 1}`);
  const start = empire.setup.start(sides, { language: 'en', random: randomFor('maps', 'start') });
  const tables = Object.fromEntries(start.map(({ table, rows }) => [table.id, rows]));
  const world = gameAt([empire], { turn: 1, language: 'en', tables, houseRules: {} });
  return wordedPicture(empire.presentation.atlas(spectatorView(world, 'gm'))[0], 'en');
}
const islands = (count) => ({
  tiles: Array.from({ length: count }, (_, at) => ({ name: `${at}`, neighbours: [] })),
});
const pair = (...names) => names.sort().join(' - ');

describe.each([
  ['one faction', () => worldOfSides(1)],
  ['three factions', () => worldOfSides(3)],
  ['four factions', () => worldOfSides(4)],
  ['one region', () => islands(1)],
  ['regions with no neighbours', () => islands(20)],
])('the map of %s', (_, make) => {
  let network, plots, ways, blocked;
  beforeAll(() => ({ plots, ways, blocked } = regionPlots((network = make()))));

  test('joins exactly the regions that are neighbours, by an edge, a line or a footnote', () => {
    const joined = [
      ...plots.flatMap(({ tile, corners }) =>
        corners.flatMap(({ beyond }) => (beyond ? pair(tile.name, beyond.name) : [])),
      ),
      ...[...ways, ...blocked].map(([a, b]) => pair(a.tile.name, b.tile.name)),
    ];
    const declared = network.tiles.flatMap(({ name, neighbours }) =>
      neighbours.map((other) => pair(name, other)),
    );
    expect(new Set(joined)).toEqual(new Set(declared));
  });

  test('draws no line through the middle of a third region', () => {
    const crossed = ways.flatMap(([a, b]) => {
      const along = Array.from({ length: 100 }, (_, at) => ({
        x: a.centre.x + ((b.centre.x - a.centre.x) * at) / 100,
        y: a.centre.y + ((b.centre.y - a.centre.y) * at) / 100,
      }));
      return plots
        .filter((plot) => plot !== a && plot !== b && !plot.tile.sea)
        .filter(({ centre }) => along.some((point) => apart(point, centre) < 40));
    });
    expect(crossed.map(({ tile }) => tile.name)).toEqual([]);
  });

  test('leaves room for every name, and is the same each time', () => {
    for (const plot of plots) {
      expect(plots.filter(({ centre }) => !(apart(centre, plot.centre) > 85))).toEqual([plot]);
    }
    expect(regionPlots(network).plots).toEqual(plots);
  });
});
