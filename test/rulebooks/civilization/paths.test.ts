import fc from 'fast-check';
import { shortestPath } from '../../../src/rulebooks/civilization/movement/paths';
import { boardOf } from '../../../src/rulebooks/civilization/tables/board';
import { cellAt, pointOf } from '../../../src/rulebooks/civilization/tables/cells';

const SIDE = 7;
const CELLS = Array.from({ length: SIDE * SIDE }, (_, at) =>
  cellAt({ x: at % SIDE, y: Math.floor(at / SIDE) }),
);
const board = boardOf(CELLS.map((cell) => ({ cell, terrain: 'plain' })));

/** Steps count in thousands, and diagonals break their ties. */
function priceOf(from, to) {
  const [a, b] = [pointOf(from), pointOf(to)];
  return a.x === b.x || a.y === b.y ? 1000 : 1001;
}

/** The least price of each cell that can be reached, found by trying every step. */
function pricesFrom(start, water) {
  const prices = new Map([[start, 0]]);
  const queue = [start];
  for (const from of queue) {
    for (const to of board.around(from).filter((cell) => !water.includes(cell))) {
      const price = prices.get(from) + priceOf(from, to);
      if (price >= (prices.get(to) ?? Infinity)) continue;
      prices.set(to, price);
      queue.push(to);
    }
  }
  return prices;
}

test('civilization/move takes the shortest path round any water, and of those the straightest', () => {
  const maps = fc.shuffledSubarray(CELLS, { minLength: 8, maxLength: 18 });
  const property = fc.property(maps, ([start, ...water]) => {
    const barrierAt = (cell) => (water.includes(cell) ? 'water' : undefined);
    const going = { board, speed: 2, costOf: () => 1, barrierAt };
    const best = pricesFrom(start, water);
    const found = [...best.keys()].map((goal) =>
      shortestPath(going, start, goal).reduce(
        (price, cell, at, path) => price + priceOf(path[at - 1] ?? start, cell),
        0,
      ),
    );
    expect(found).toEqual([...best.values()]);
  });
  fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
});
