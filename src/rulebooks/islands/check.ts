import { phrase, words, type Problem, type RowOf, type Table, type World } from '../../engine';
import { spells } from './fight/spells';
import { creatures, items, skills, traits } from './tables/creatures';
import { fighters } from './tables/fights';
import { islands } from './tables/islands';

const notItsOwn = phrase(
  '{island} has no creature “{creature}” in the tab {tab}. Correct the name or the island.',
);
const attacksItself = words('An island cannot attack itself. Name another, or clear the cell.');
const notTheCasters = phrase(
  'The caster is of {island}, which alone may see this spell. Name that island.',
);

export function check(world: World): Problem[] {
  const owns = (
    table: Table,
    row: RowOf<Table> & { island: string },
    column: string,
    creature: string,
  ): Problem[] => {
    if (world.find(creatures, creature, row.island)) return [];
    return [
      {
        place: { table, row, column },
        text: notItsOwn({ island: row.island, creature, tab: creatures.name }),
      },
    ];
  };
  return [
    ...world.rows(skills).flatMap((row) => owns(skills, row, 'creature', row.creature)),
    ...world.rows(traits).flatMap((row) => owns(traits, row, 'creature', row.creature)),
    ...world.rows(fighters).flatMap((row) => owns(fighters, row, 'creature', row.creature)),
    ...world
      .rows(items)
      .flatMap((row) => row.holders.flatMap((name) => owns(items, row, 'holders', name))),
    ...world
      .rows(islands)
      .filter(({ island, attacking }) => island === attacking)
      .map((row) => ({ place: { table: islands, row, column: 'attacking' }, text: attacksItself })),
    ...world.rows(spells).flatMap((row) => {
      const { island = row.island } = world.find(fighters, row.caster) ?? {};
      return island === row.island
        ? []
        : [{ place: { table: spells, row, column: 'island' }, text: notTheCasters({ island }) }];
    }),
  ];
}
