/**
 * The house rule of the map's size. At its default it leaves alone a map that the GM has typed,
 * whatever its shape. Changed, it is the size of the map.
 */
import { Halt, phrase, type Rules, type Turn, type World } from '../../../engine';
import { mapOf } from '../shared/realm';
import { boardOf, type Board } from '../tables/board';
import { cellAt } from '../tables/cells';
import { mapSize } from '../tables/house-rules';
import { terrain } from '../tables/terrain';

const grows = phrase('The map grows to {width} x {height} cells. The new ones are plains.');
const tooLarge = phrase(
  'House rules set the map’s size to {size}, but this tab is {width} x {height}. Delete its extra rows and columns, or put the house rule back. On turn 1 you can also choose “Draw a new map”.',
);

export function sizeAsked(rules: Rules): number | undefined {
  const size = rules.rule(mapSize);
  return size === mapSize.default ? undefined : size;
}

const cornerOf = (size: number): string => cellAt({ x: size - 1, y: size - 1 });

/** The map as the coming turn will find it. With no terrain typed, it is all plains. */
export function mapAsked(world: World): Board {
  const board = mapOf(world);
  const size = board.width ? sizeAsked(world) : world.rule(mapSize);
  if (size === undefined || board.terrainAt(cornerOf(size))) return board;
  return boardOf([...world.rows(terrain), { cell: cornerOf(size), terrain: 'plain' }]);
}

export function growMap(turn: Turn): void {
  const [before, { width, height, cells }] = [mapOf(turn), mapAsked(turn)];
  const added = cells.filter((cell) => !before.terrainAt(cell));
  for (const cell of added) turn.insert(terrain, { cell, terrain: 'plain' });
  if (added.length) turn.tell('civilization/map', grows({ width, height }), 'public');
}

/** What to cut from a map that is too large is the GM's to say. */
export function fitMap(turn: Turn): void {
  const [size, { width, height }] = [sizeAsked(turn), mapOf(turn)];
  if (size !== undefined && Math.max(width, height) > size) {
    throw new Halt({ place: { table: terrain }, text: tooLarge({ size, width, height }) });
  }
  growMap(turn);
}
