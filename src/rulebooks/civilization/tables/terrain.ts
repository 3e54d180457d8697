import { choice, orElse, table, term, words } from '../../../engine';
import { cellHeader, cellKind } from './cells';

export const TERRAINS = {
  plain: term('plain', { also: 'plains, land, ., p' }),
  mountain: term('mountain', { also: 'mountains, ^, ▲, m' }),
  water: term('water', { also: 'sea, lake, ~, ≈, w, e' }),
};
export type Terrain = keyof typeof TERRAINS;

/** What fits in a cell of the grid, and reads the same in every language. */
const SHORT = { plain: '.', mountain: '^', water: '~' };

/** The map reaches as far as the last column and row named here. A cell left out is a plain. */
export const terrain = table({
  id: 'civilization.terrain',
  name: term('Terrain'),
  about: words('The plains, mountains and water of the map.'),
  key: ['cell'],
  grid: 'terrain',
  columns: {
    cell: {
      kind: cellKind,
      header: cellHeader,
      note: words('Such as K12.'),
      audience: 'public',
    },
    terrain: {
      kind: { ...orElse(choice(TERRAINS), 'plain'), write: (id: Terrain) => SHORT[id] },
      header: term('Terrain'),
      note: words(
        'Type . for a plain, ^ for a mountain, ~ for water, or the word. Mountains slow a squad and water needs seafaring. Neither takes a road.',
      ),
      audience: 'public',
      role: 'state',
    },
  },
});
