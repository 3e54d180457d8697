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

const grows = phrase(
  'The map grows to {width} x {height} cells. The new ones are plains.',
  'Карта увеличивается до {width} x {height}. Новые клетки — равнины.',
  '지도가 {width} x {height}칸으로 커집니다. 새 칸은 평지입니다.',
  'La carte s’agrandit à {width} x {height} cases. Les nouvelles sont des plaines.',
);
const tooLarge = phrase(
  'House rules set the map’s size to {size}, but this tab is {width} x {height}. Delete its extra rows and columns, or put the house rule back. On turn 1 you can also choose “Draw a new map”.',
  'В домашних правилах размер карты — {size}, а на этом листе {width} x {height}. Удалите лишние строки и столбцы или верните правило. В первый ход можно и выбрать «Нарисовать новую карту».',
  '하우스 룰의 지도 크기는 {size}인데 이 탭은 {width} x {height}입니다. 남는 행과 열을 삭제하거나 하우스 룰을 되돌리세요. 1턴에는 “새 지도 그리기”를 골라도 됩니다.',
  'Les règles maison fixent la taille de la carte à {size}, mais cet onglet fait {width} x {height}. Supprimez ses lignes et colonnes en trop, ou rétablissez la règle. Au tour 1, vous pouvez aussi choisir « Dessiner une nouvelle carte ».',
);

export function sizeAsked(rules: Rules): number | undefined {
  const size = rules.rule(mapSize);
  return size === mapSize.default ? undefined : size;
}

export const cornerOf = (size: number): string => cellAt({ x: size - 1, y: size - 1 });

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
