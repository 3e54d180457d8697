import { range } from '../../../../src/engine';
import { LANGUAGES, spellings } from '../../../../src/engine/text/language';
import { fold } from '../../../../src/engine/text/tokens';
import { empire } from '../../../../src/rulebooks/empire';
import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { estates } from '../../../../src/rulebooks/empire/tables/estates';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { founding, gameOf, newGame, reachable } from './new-game';

const sum = (rows, column) => rows.reduce((total, row) => total + row[column], 0);

describe.each([1, 2, 5, 14])('empire/start: a new game of %i', (count) => {
  const sides = range(1, count).map((n) => `Realm ${n}`);
  const game = newGame(...sides);
  const map = game.rows(regions);

  test('has no problem, and plays a turn', () => {
    expect(game.problems()).toEqual([]);
    expect(game.advance().problems()).toEqual([]);
  });

  test('gives every faction the same land, a ruler and four estates', () => {
    for (const side of sides) {
      const land = game.where(regions, 'faction', side);
      const coast = land.filter(({ neighbours }) =>
        neighbours.some((name) => game.get(regions, name).kind === 'sea'),
      );
      expect(['vitality', 'wealth', 'culture'].map((it) => sum(land, it))).toEqual([36, 27, 16]);
      expect([land.length, coast.length]).toEqual([10, 3]);
      expect(land.filter(({ specialty }) => specialty)).toHaveLength(2);
      expect(new Set(land.map(({ route }) => route)).size).toBe(Math.min(count, 2));
      expect(game.where(characters, 'faction', side).map(({ role }) => role)).toContain('ruler');
      expect(game.where(estates, 'faction', side)).toHaveLength(4);
      expect(game.get(factions, side)).toMatchObject({ funds: 300, mercantilism: 0.2, unity: 30 });
    }
  });

  test('has one continent, and an empty new world that only ships can reach', () => {
    const [{ region: home }] = game.where(regions, 'kind', 'land');
    const newWorld = game.where(regions, 'kind', 'newWorld');
    expect(reachable(map, home).size).toBe(map.length);
    expect(reachable(map, home, ({ kind }) => kind !== 'sea').size).toBe(count * 10);
    expect(newWorld.map(({ faction }) => faction)).toEqual(Array(Math.max(3, count)).fill(null));
  });
});

describe('the demo', () => {
  test.each([
    [undefined, 4],
    [1, 12],
    [10, 120],
  ])('at scale %s has %i factions of ten regions, all but one on autopilot', (scale, count) => {
    const { tables, onAutopilot } = empire.setup.demo(founding(), scale);
    const game = gameOf(tables);
    expect(game.problems()).toEqual([]);
    expect(game.where(regions, 'kind', 'land')).toHaveLength(count * 10);
    expect(game.sides(empire)).toHaveLength(count);
    expect(game.sides(empire).filter((side) => !onAutopilot.includes(side))).toEqual(['Anatolin']);
  });

  test('gives a senate to Anatolin alone', () => {
    const senates = gameOf(empire.setup.demo(founding()).tables).where(estates, 'estate', 'Senate');
    expect(senates.map(({ faction }) => faction)).toEqual(['Anatolin']);
  });

  test.each(LANGUAGES)('has no name twice in %s', (language) => {
    for (const { table, rows } of empire.setup.demo(founding(language), 2).tables) {
      const keys = rows.map((row) => table.key.map((column) => fold(String(row[column]))).join());
      expect([table.id, new Set(keys).size]).toEqual([table.id, rows.length]);
    }
  });
});

test('a starter name means one thing across all the tabs, so it rolls the same in every language', () => {
  const meanings = new Map();
  for (const known of empire.tables.flatMap((table) => table.known ?? [])) {
    for (const spelling of spellings(known).map(fold)) {
      meanings.set(spelling, new Set([...(meanings.get(spelling) ?? []), known.en]));
    }
  }
  expect([...meanings].filter(([, english]) => english.size > 1)).toEqual([]);
});
