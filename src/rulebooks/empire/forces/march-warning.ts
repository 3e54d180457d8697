import { phrase, type Text, type World } from '../../../engine';
import { realmNow } from '../shared/realm';
import type { Army } from '../tables/armies';
import { rationOf } from './supply';

const WILL_STARVE = {
  march: phrase(
    'This march will starve on turn {turn}: it needs {due} food, {ration} a turn, and the army carries {food}.',
  ),
  carrier: phrase(
    'The fleet will starve on turn {turn}: it needs {due} food, {ration} a turn, and carries {food}.',
  ),
};

/** It counts no battles, since foreign armies are secret. */
export function hungerOn(
  world: World,
  army: Army,
  turns: number,
  part: keyof typeof WILL_STARVE = 'march',
): Text | undefined {
  const { faction, food } = army;
  const ration = rationOf(realmNow(world, faction), army);
  const due = ration * turns;
  if (due <= food) return undefined;
  return WILL_STARVE[part]({ turn: world.turn + Math.floor(food / ration), due, ration, food });
}
