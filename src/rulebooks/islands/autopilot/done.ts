import { order, sameOrder, term, words, type Intent, type World } from '../../../engine';
import { islands } from '../tables/islands';

export const done = order({
  rule: 'islands/turn',
  verb: term('done'),
  help: words('Says that you have no more to order this turn, whatever points are left.'),
  example: words('done'),
  slots: {},
  apply: () => words('The turn need not wait for you.'),
});

export function isDone(world: World, side: string, given: readonly Intent[]): boolean {
  return world.get(islands, side).points === 0 || given.some((each) => sameOrder(each.order, done));
}
