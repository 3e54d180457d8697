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
  'Карта доходит до {corner}. Клеток в ней: {n}, а предел — {most}. Поищите случайную запись далеко справа или внизу.',
  '지도가 {corner}까지 이어져 {n}칸입니다. 한도는 {most}칸입니다. 오른쪽이나 아래 멀리에 잘못 적은 칸이 없는지 보세요.',
  'La carte va jusqu’en {corner}, soit {n} cases. Elle peut en avoir {most} au plus. Cherchez une saisie égarée loin à droite ou en bas.',
);
const roadOffPlain = words(
  'No road can stand on mountains or water. Clear it, or change the terrain.',
  'В горах и на воде дорог не бывает. Уберите дорогу или измените рельеф.',
  '산이나 물에는 도로가 있을 수 없습니다. 도로를 지우거나 지형을 바꾸세요.',
  'Aucune route ne tient en montagne ni sur l’eau. Effacez-la, ou changez le relief.',
);
const roadAsBuilding = words(
  'A road has its own column. Tick that, and clear this.',
  'Для дороги есть свой столбец. Отметьте его, а здесь сотрите.',
  '도로는 따로 열이 있습니다. 그 열에 표시하고 여기는 지우세요.',
  'La route a sa propre colonne. Cochez-la, et effacez ceci.',
);
const secondRoad = words(
  'Only one row can be the road.',
  'Дорогой может быть только одна строка.',
  '도로는 한 행만 될 수 있습니다.',
  'Une seule ligne peut être la route.',
);
const pairTwice = words(
  'A row names two different nations, and a pair has only one row.',
  'В строке должны быть две разные страны, и на пару — только одна строка.',
  '한 행에는 서로 다른 두 국가를 적고, 한 쌍에는 한 행만 둡니다.',
  'Une ligne nomme deux nations différentes, et une paire n’a qu’une ligne.',
);
const circular = words(
  'These needs lead round in a circle, so nobody could ever research this.',
  'Эти требования ведут по кругу, так что технологию никто не изучит.',
  '필요 기술이 서로 맞물려 있어 아무도 연구할 수 없습니다.',
  'Ces prérequis tournent en rond : personne ne pourrait jamais la découvrir.',
);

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
    for (const row of table === lands ? world.rows(lands) : world.rows(squads)) {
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
