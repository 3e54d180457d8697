import { phrase, words, type Problem, type Text, type World } from '../../engine';
import { mapAsked } from './founding/size';
import { offBoard } from './shared/slots';
import { MOST_CELLS, sizeOf } from './tables/board';
import { buildingKinds } from './tables/building-kinds';
import { cellAt } from './tables/cells';
import { lands } from './tables/lands';
import { relations } from './tables/relations';
import { squads } from './tables/squads';
import { technologies } from './tables/technologies';
import { terrain } from './tables/terrain';

const mapTooLarge = phrase(
  'The map reaches {corner}, which makes {n} cells. It may have {most} at most. Look for a stray entry far to the right or below.',
);
const roadOffPlain = words(
  'No road can stand on mountains or water. Clear it, or change the terrain.',
);
const roadAsBuilding = words('A road has its own column. Tick that, and clear this.');
const secondRoad = words('Only one row can be the road.');
const pairTwice = words('A row names two different nations, and a pair has only one row.');
const circular = words('These needs lead round in a circle, so nobody could ever research this.');

/** Before the board is laid out, which is the work that the limit spares. */
function checkSize(world: World): Problem[] {
  const { width, height } = sizeOf(world.rows(terrain));
  const n = width * height;
  if (n <= MOST_CELLS) return [];
  const text = mapTooLarge({
    corner: cellAt({ x: width - 1, y: height - 1 }),
    n,
    most: MOST_CELLS,
  });
  return [{ place: { table: terrain }, text }];
}

export function check(world: World): Problem[] {
  const excess = checkSize(world);
  if (excess.length) return excess;
  const board = mapAsked(world);
  const problems: Problem[] = [];
  const note = (place: Required<Problem>['place'], text: Text | false | undefined) => {
    if (text) problems.push({ place, text });
  };

  for (const table of [lands, squads]) {
    for (const row of table.id === lands.id ? world.rows(lands) : world.rows(squads)) {
      note({ table, row, column: 'cell' }, offBoard(board, row.cell)?.reason);
    }
  }
  for (const row of world.rows(lands)) {
    const isRough = (board.terrainAt(row.cell) ?? 'plain') !== 'plain';
    note({ table: lands, row, column: 'road' }, row.road && isRough && roadOffPlain);
    const kind = world.find(buildingKinds, row.building ?? '');
    note({ table: lands, row, column: 'building' }, kind?.road && roadAsBuilding);
  }
  for (const row of world.where(buildingKinds, 'road', true).slice(1)) {
    note({ table: buildingKinds, row, column: 'road' }, secondRoad);
  }
  for (const row of world.rows(relations)) {
    note(
      { table: relations, row, column: 'other' },
      world.find(relations, row.other, row.nation) && pairTwice,
    );
  }
  for (const row of world.rows(technologies)) {
    const needed = new Set(row.needs);
    for (const each of needed)
      world.find(technologies, each)?.needs.forEach((it) => needed.add(it));
    note({ table: technologies, row, column: 'needs' }, needed.has(row.technology) && circular);
  }
  return problems;
}
