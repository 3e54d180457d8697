import { addUp } from '../collections';
import { between } from '../numbers/dice';
import type { Occasion, Roll, Roller } from './roller';

/** One roll, on a die where each item has as many faces as its weight. With no weights, one each. */
export function drawByWeight<T>(
  dice: Pick<Roller, 'roll'>,
  among: readonly T[],
  weightOf: (item: T) => number,
  occasion: Occasion,
): { drawn: T; roll: Roll } {
  if (among.length === 0) throw new RangeError(`Nothing to draw for ${occasion.rule}`);
  const facesOf = addUp(among, weightOf) === 0 ? () => 1 : weightOf;
  const roll = dice.roll(between(1, addUp(among, facesOf)), occasion);
  let left = roll.total;
  return { drawn: among.find((item) => (left -= facesOf(item)) <= 0) as T, roll };
}
