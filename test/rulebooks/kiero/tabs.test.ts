import { kiero } from '../../../src/rulebooks/kiero';
import { harvest } from '../../../src/rulebooks/kiero/harvest/table';
import { domains } from '../../../src/rulebooks/kiero/tables/domains';
import { hexes } from '../../../src/rulebooks/kiero/tables/hexes';
import { terrains } from '../../../src/rulebooks/kiero/tables/terrains';
import { yieldTable } from '../../../src/rulebooks/kiero/tables/yield-table';
import { readTables } from '../../../src/workbook/read';
import { game, gameAt } from '../../support/game';

function gridOf(title, csv) {
  const cells = csv.split('\n').map((line) => line.split(',').map((value) => ({ value })));
  return { tab: { id: 1, title, hidden: false, rowCount: 10, columnCount: 26 }, cells };
}

const DOMAINS = `Domain,Families,Stewardship,Margin,Raid,Gods,Food,Goods,Materials
Valmont,6000,,2,small,blessed,1000,0,0`;
const HEXES = `Hex,Domain,Terrain,Water,Food potential,Food families,Food quality,Goods potential,Goods families,Goods quality,Materials potential,Materials families,Materials quality
A1,Valmont,Plaine,FALSE,20,2500,1.5,5,300,,3,0,
A2,Valmont,Forêt,TRUE,,1000,,,500,,,500,`;

test('Domains and Hexes can be played with none of their optional columns', () => {
  const printed = game(kiero);
  const grids = new Map();
  grids.set(domains, gridOf('Domains', DOMAINS)).set(hexes, gridOf('Hexes', HEXES));
  const read = readTables(grids, { rows: (table) => printed.rows(table) });
  expect(read.troubles).toEqual([]);

  const tables = { ...printed.position.tables, ...read.tables };
  const played = gameAt([kiero], { ...printed.position, tables }).advance();
  expect(played.get(harvest, 'A1', 'food')).toMatchObject({ workers: 2000, modifier: 3 });
  expect(played.outcome.rolls[0]).toMatchObject({ label: 'kiero/survey A2 food', dice: '4d6+3' });
});

test.each([
  [harvest, 'Hex, Resource, Roll, Modifier, Quality, Workers, Gross, Retained, Net'],
  [terrains, 'Terrain, Food, Goods, Materials, Also called'],
  [yieldTable, 'Roll, Potential, Quality'],
])('tab %# keeps its published headers', ({ columns }, headers) => {
  expect(
    Object.values(columns)
      .map(({ header }) => header.en)
      .join(', '),
  ).toBe(headers);
});
