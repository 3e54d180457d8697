import type { World } from '../../../engine';
import { factions } from '../tables/factions';
import { regions } from '../tables/regions';

export function hasLand(world: World, side: string): boolean {
  return world.where(regions, 'faction', side).some(({ kind }) => kind === 'land');
}

/** One that never had land, such as a band of rebels, has not fallen. */
export function hasFallen(world: World, side: string): boolean {
  return typeof world.find(factions, side)?.fell === 'number' && !hasLand(world, side);
}

export function factionsInPlay(world: World): string[] {
  return world.rows(factions).flatMap(({ faction }) => (hasFallen(world, faction) ? [] : faction));
}
