import { range } from '../../../src/engine/collections';
import { drawByWeight } from '../../../src/engine/dice/lots';
import { Roller } from '../../../src/engine/dice/roller';

function draw(weights, face) {
  const dice = new Roller(
    () => [face],
    new Map(),
    (name) => name,
  );
  const occasion = { rule: 'lot', subject: [] };
  return drawByWeight(dice, Object.keys(weights), (name) => weights[name], occasion);
}
const onFaces = (weights, last) => range(1, last).map((face) => draw(weights, face).drawn);

test('each item has as many faces as its weight', () => {
  const weights = { never: 0, rock: 2, comet: 1 };
  expect(onFaces(weights, 3)).toEqual(['rock', 'rock', 'comet']);
  expect(draw(weights, 3).roll).toMatchObject({ label: 'lot', total: 3 });
});

test('with no weights each has one face', () => {
  expect(onFaces({ rock: 0, comet: 0 }, 2)).toEqual(['rock', 'comet']);
});

test('there must be something to draw', () => {
  expect(() => draw({}, 1)).toThrow('Nothing to draw for lot');
});
