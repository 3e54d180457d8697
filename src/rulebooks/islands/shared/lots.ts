import { addUp, between, type Occasion, type Turn } from '../../../engine';

/** One roll, on a die where each item has as many faces as its weight. With no weights, one each. */
export function drawByWeight<T>(
  turn: Turn,
  among: readonly T[],
  weightOf: (item: T) => number,
  occasion: Occasion,
): T {
  const faces = addUp(among, weightOf);
  if (faces === 0) return turn.dice.draw(among, occasion);
  let left = turn.dice.roll(between(1, faces), occasion).total;
  return among.find((item) => (left -= weightOf(item)) <= 0) as T;
}
