import { Halt, number, table, term, whole, words, type RowOf } from '../../../engine';

const FIRST_ROLL = 3;
const POTENTIALS = [0, 1, 3, 5, 8, 13, 19, 25, 25, 31, 38, 42, 45, 48, 49, 50];
const QUALITIES = [0.1, 0.5, 0.5, 0.5, 0.5, 0.5, 1, 1, 1, 1, 1.5, 1.5, 1.5, 1.5, 1.5, 2];

export function printedYields() {
  return POTENTIALS.map((potential, index) => ({
    roll: FIRST_ROLL + index,
    potential,
    quality: QUALITIES[index] ?? 0,
  }));
}

export const rollHeader = term('Roll');
export const qualityHeader = term('Quality');

export const yieldTable = table({
  id: 'kiero.yield-table',
  name: term('Yield table'),
  about: words('What a roll gives: a potential in a survey, a quality in a harvest.'),
  key: ['roll'],
  printed: printedYields,
  columns: {
    roll: {
      kind: whole(),
      header: rollHeader,
      alsoHeaded: ['3D', 'D'],
      note: words(
        'The total, with its modifiers. One that has no row takes the next lower roll, or else the lowest.',
      ),
      audience: 'public',
    },
    potential: {
      kind: number({ least: 0 }),
      header: term('Potential'),
      alsoHeaded: ['P', 'Potent'],
      note: words('What a survey finds on this roll.'),
      audience: 'public',
    },
    quality: {
      kind: number({ least: 0 }),
      header: qualityHeader,
      alsoHeaded: ['Q'],
      note: words('What each working family produces on this roll.'),
      audience: 'public',
    },
  },
});

export type YieldRow = RowOf<typeof yieldTable>;

export const noYields = {
  place: { table: yieldTable },
  text: words('The yield table has no rows, so no roll can be looked up. Give it one at least.'),
};

/** The row with the highest roll that the total reaches, or else the lowest. */
export function rowFor(yields: readonly YieldRow[], total: number): YieldRow {
  const falling = [...yields].sort((a, b) => b.roll - a.roll);
  const row = falling.find(({ roll }) => roll <= total) ?? falling.pop();
  if (!row) throw new Halt(noYields);
  return row;
}
