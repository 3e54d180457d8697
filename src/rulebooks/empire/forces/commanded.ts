import { Rejection, type World } from '../../../engine';
import { armies, type Army } from '../tables/armies';
import { battleOf } from '../tables/battles';
import { ownArmy } from './slots';

/**
 * The army that a command for battle means. A garrison takes commands too, when it is named by its
 * number. Where a number is needed and left out, it is the only one that is fighting.
 */
export function commanded(world: World, side: string, number: number | null): Army | Rejection {
  const army = ownArmy(world, side, number, ({ garrison }) => number !== null || !garrison);
  if (!(army instanceof Rejection) || number !== null || world.rulesVersion < 2) return army;
  const [only, second] = world
    .where(armies, 'faction', side)
    .filter((each) => battleOf(world, each));
  return only && !second ? only : army;
}
