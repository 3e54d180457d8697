import { randomOf } from '../../../src/engine/dice/random';
import { say } from '../../../src/engine/text/language';
import { civilization } from '../../../src/rulebooks/civilization';
import { generate } from '../../../src/rulebooks/civilization/founding/generate';
import {
  complete,
  drawMap,
  placeNations,
} from '../../../src/rulebooks/civilization/founding/start';
import {
  boardOf,
  sizeOf,
  spread,
  withinLimit,
} from '../../../src/rulebooks/civilization/tables/board';
import {
  cellAt,
  distance,
  pointOf,
  readCell,
} from '../../../src/rulebooks/civilization/tables/cells';
import { mapSeed, mapSize } from '../../../src/rulebooks/civilization/tables/house-rules';
import { lands } from '../../../src/rulebooks/civilization/tables/lands';
import { nations } from '../../../src/rulebooks/civilization/tables/nations';
import { relations } from '../../../src/rulebooks/civilization/tables/relations';
import { technologies } from '../../../src/rulebooks/civilization/tables/technologies';
import { terrain } from '../../../src/rulebooks/civilization/tables/terrain';
import { gameAt, scriptedDice } from '../../support/game';
import { squadsIn, world } from './world';

const cause = { rule: 'civilization/late-join', working: () => '' };

describe('civilization/map', () => {
  test('names cells past Z, and reads Cyrillic look-alikes', () => {
    expect([pointOf('K12'), cellAt({ x: 26, y: 0 }), pointOf('AB3').x]).toEqual([
      { x: 10, y: 11 },
      'AA1',
      27,
    ]);
    expect(['К12', 'н7', 'b03', 'Ж1', 'A0'].map(readCell)).toEqual([
      'K12',
      'H7',
      'B3',
      undefined,
      undefined,
    ]);
  });

  test.each([1, 2, 3, 4, 5])('seed %i gives twelve fair starts', (seed) => {
    const { terrain: rows, starts } = generate(seed, 25, 12);
    const board = boardOf(rows);
    const mainland = [...spread(board, [starts[0]], (cell) => board.terrainAt(cell) !== 'water')];
    expect(starts).toHaveLength(12);
    for (const start of starts) {
      const near = board.cells.filter((cell) => distance(cell, start) <= 2);
      expect(near.map(board.terrainAt)).toEqual(Array(25).fill('plain'));
      expect(starts.filter((other) => distance(other, start) < 6)).toEqual([start]);
      expect(mainland).toContain(start);
    }
    expect(new Set(rows.map((row) => row.terrain)).size).toBe(3);
  });

  test('is drawn anew at the size and seed of the house rules, before play only', () => {
    const draw = (seed) =>
      world('. .').houseRule(mapSize, 14).houseRule(mapSeed, seed).run(drawMap.run);
    expect([draw(7).rows(terrain).length, draw(7).rows(lands).length]).toEqual([196, 4]);
    expect(draw(7).rows(terrain)).toEqual(draw(7).rows(terrain));
    expect(draw(7).rows(terrain)).not.toEqual(draw(8).rows(terrain));
    expect(draw(7).advance().run(drawMap.run).told()).toEqual([]);
  });

  test('grows to a house rule that is raised, in time for that turn’s orders', () => {
    const now = world('rR5i ^', { homes: false }).houseRule(mapSize, 6).order('Rome', 'move A1 B3');
    const grown = now.with(lands, { cell: 'F6', nation: 'Egypt' });
    expect(grown.problems()).toEqual([]);
    expect(squadsIn(grown.advance())).toEqual(['B3 Rome 5 infantry']);
    expect(grown.advance().rows(terrain)).toHaveLength(36);
    expect(grown.advance().get(terrain, 'B1').terrain).toBe('mountain');
  });

  test('is not cut down unasked to a house rule that is lowered', () => {
    expect(() => world('. .').houseRule(mapSize, 5).advance()).toThrow(/size to 5, .* is 2 x 9/);
    const wide = world('r . . . . .', { homes: false });
    expect(() => wide.houseRule(mapSize, 5).advance()).toThrow(/size to 5, .* is 6 x 1/);
  });

  test('reaches as far as its farthest cells, in whatever order they come', () => {
    expect(sizeOf([{ cell: 'C1' }, { cell: 'B2' }, { cell: 'A1' }])).toEqual({
      width: 3,
      height: 2,
    });
  });

  test('of more than 100,000 cells is drawn only in its top left 316 x 316', () => {
    const at = (x, y) => ({ cell: cellAt({ x, y }) });
    expect(withinLimit([at(399, 249)])).toEqual([at(399, 249)]);
    expect(
      world('r')
        .with(terrain, { ...at(399, 249), terrain: 'plain' })
        .problems(),
    ).toEqual([]);
    expect(withinLimit([at(315, 315), at(316, 0), at(0, 316)])).toEqual([at(315, 315)]);
  });

  test.each([
    [2, 25],
    // 25 x the square root of 15 / 12 is 27.95.
    [15, 28],
  ])('for %i nations is %i cells wide', (count, side) => {
    const sides = Array.from({ length: count }, (_, at) => `Nation ${at}`);
    const [map] = complete(sides, { random: randomOf(scriptedDice(), '') });
    expect(map.rows).toHaveLength(side * side);
  });

  test('is left alone once a nation has a second cell', () => {
    const now = world('r r . . .', { homes: false });
    expect(now.run(placeNations.run).rows(lands)).toEqual(now.rows(lands));
  });

  test('places nations on the plains that the GM typed, or says that they are too few', () => {
    const placed = world('. ~ . / ^ ~ ^ / . ~ .', { homes: false }).run(placeNations.run);
    expect(placed.rows(lands).map(({ cell }) => cell)).toEqual(['A1', 'A3', 'C1', 'C3']);
    expect(() => world('. ~', { homes: false }).run(placeNations.run)).toThrow(
      /plains for 1 of the 4/,
    );
  });

  test('the check finds what no single cell shows', () => {
    const now = world('^r')
      .edit(lands, 'A1', { road: true })
      .with(lands, { cell: 'Z9', nation: 'Rome' })
      .with(relations, { nation: 'Rome', other: 'Rome', state: 'war' })
      .edit(technologies, 'Wheel', { needs: ['Wheel'] });
    const found = [/off the map/, /No road/, /two different/, /circle/];
    expect(now.problems()).toEqual(found.map((it) => expect.stringMatching(it)));
  });
});

describe('civilization/late-join', () => {
  function joined(map, turn, details) {
    const { position } = world(map, { homes: false });
    let refusal;
    const now = gameAt([civilization], { ...position, turn }).run((each) => {
      refusal = civilization.setup.join(each, {
        side: 'Silla',
        details,
        cause,
        random: randomOf(scriptedDice(), ''),
      });
    });
    return refusal ? say(refusal.reason, 'en') : now;
  }
  const cellsOf = (now) => now.where(lands, 'nation', 'Silla').map(({ cell }) => cell);

  test('simulates the turns that have passed', () => {
    // 100, 120, 144 and 172 people pay 53.6 in all, and grow to 206.
    const now = joined('. . . . r', 5, 'а1');
    expect(now.get(nations, 'Silla')).toMatchObject({
      population: 206,
      points: 26.8,
      budget: 20.6,
    });
    expect(cellsOf(now)).toEqual(['A1', 'B1', 'C1']);
  });

  test('says when it does not fit, or the cell is not free', () => {
    expect(joined('. . ~ . r', 5, 'A1')).toMatch(/at least 3 connected free cells, and finds 2/);
    expect(joined('. r', 1, 'B1')).toMatch(/not a free land cell/);
  });

  test('fits in just as many cells as it needs', () => {
    expect(cellsOf(joined('. . . r', 5, 'A1'))).toEqual(['A1', 'B1', 'C1']);
    expect(cellsOf(joined('. . ~ . . . r', 2, ''))).toEqual(['A1', 'B1']);
  });

  test('with no cell named, goes as far from the others as there is room', () => {
    expect(cellsOf(joined('. ~ . . . r', 2, ''))).toEqual(['C1', 'D1']);
  });

  test('a nation that leaves frees its land, and takes its squads and wars', () => {
    const now = world('rR5i e', { wars: 'RE' }).run((turn) =>
      civilization.setup.leave(turn, { side: 'Rome', cause }),
    );
    expect([now.find(lands, 'A1'), squadsIn(now), now.rows(relations), now.problems()]).toEqual([
      undefined,
      [],
      [],
      [],
    ]);
  });
});

test('civilization/trade: one row serves a pair, so a second the other way round is a mistake', () => {
  expect(world('r e', { wars: 'RE' }).problems()).toEqual([]);
  expect(world('r e', { wars: 'RE ER' }).problems()).toContainEqual(
    expect.stringMatching(/a pair has only one row/),
  );
});
