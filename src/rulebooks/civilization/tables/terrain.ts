import { choice, orElse, table, term, words } from '../../../engine';
import { cellHeader, cellKind } from './cells';

export const TERRAINS = {
  plain: term('plain', 'равнина', '평지', 'plaine', 'plains, land, суша, 평원, ., p, р, 평'),
  mountain: term(
    'mountain',
    'горы',
    '산',
    'montagne',
    'mountains, гора, 산악, montagnes, ^, ▲, m, г',
  ),
  water: term(
    'water',
    'вода',
    '물',
    'eau',
    'sea, lake, море, озеро, 바다, mer, lac, ~, ≈, w, в, e',
  ),
};
export type Terrain = keyof typeof TERRAINS;

/** What fits in a cell of the grid, and reads the same in every language. */
const SHORT = { plain: '.', mountain: '^', water: '~' };

/** The map reaches as far as the last column and row named here. A cell left out is a plain. */
export const terrain = table({
  id: 'civilization.terrain',
  name: term('Terrain', 'Рельеф', '지형', 'Relief'),
  about: words(
    'The plains, mountains and water of the map.',
    'Равнины, горы и вода на карте.',
    '지도의 평지, 산, 물.',
    'Les plaines, les montagnes et l’eau de la carte.',
  ),
  key: ['cell'],
  grid: 'terrain',
  columns: {
    cell: {
      kind: cellKind,
      header: cellHeader,
      note: words('Such as K12.', 'Например, K12.', '예: K12.', 'Par exemple K12.'),
      audience: 'public',
    },
    terrain: {
      kind: { ...orElse(choice(TERRAINS), 'plain'), write: (id: Terrain) => SHORT[id] },
      header: term('Terrain', 'Рельеф', '지형', 'Relief'),
      note: words(
        'Type . for a plain, ^ for a mountain, ~ for water, or the word. Mountains slow a squad and water needs seafaring. Neither takes a road.',
        'Равнина — точка, горы — ^, вода — ~; можно и словом. Горы замедляют отряд, для воды нужно мореплавание. Дорог там не строят.',
        '평지는 . 산은 ^ 물은 ~ 기호나 낱말로 적습니다. 산은 부대를 늦추고 물은 항해술이 필요합니다. 둘 다 도로를 놓을 수 없습니다.',
        'Saisissez . pour une plaine, ^ pour une montagne, ~ pour l’eau, ou le mot. La montagne ralentit, l’eau demande la navigation. Aucune ne reçoit de route.',
      ),
      audience: 'public',
      role: 'state',
    },
  },
});
