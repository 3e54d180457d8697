import { phrase, words, type Problem, type RowOf, type Table, type World } from '../../engine';
import { spells } from './fight/spells';
import { creatures, items, skills, traits } from './tables/creatures';
import { fighters } from './tables/fights';
import { islands } from './tables/islands';

const notItsOwn = phrase(
  '{island} has no creature “{creature}” in the tab {tab}. Correct the name or the island.',
  'У острова «{island}» нет существа «{creature}» на листе «{tab}». Исправьте имя или остров.',
  '{tab} 탭에 {island}의 생물 “{creature}” 행이 없습니다. 이름이나 섬을 고치세요.',
  '{island} n’a pas de créature « {creature} » dans l’onglet {tab}. Corrigez le nom ou l’île.',
);
const attacksItself = words(
  'An island cannot attack itself. Name another, or clear the cell.',
  'Остров не может напасть на себя. Укажите другой или очистите ячейку.',
  '섬은 자신을 공격할 수 없습니다. 다른 섬을 적거나 셀을 비우세요.',
  'Une île ne peut s’attaquer elle-même. Nommez-en une autre, ou videz la cellule.',
);
const notTheCasters = phrase(
  'The caster is of {island}, which alone may see this spell. Name that island.',
  'Заклинатель — с острова «{island}», и видеть эти чары может только он. Укажите этот остров.',
  '시전자는 {island} 소속이며 그 섬만 이 주문을 볼 수 있습니다. 그 섬을 적으세요.',
  'Le lanceur est de {island}, qui seule peut voir ce sort. Nommez cette île.',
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
