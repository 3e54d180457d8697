import { phrase, words, type Problem, type World } from '../../../engine';
import { armies, troops } from '../tables/armies';
import { characters } from '../tables/characters';
import { unitKinds } from '../tables/units';

const noSuchArmy = phrase(
  '{faction} has no army {army}. Add it to Armies, or change this number.',
  'У державы {faction} нет армии {army}. Добавьте её на лист «Армии» или измените номер.',
  '{faction}에는 {army}번 군세가 없습니다. 군세 탭에 더하거나 번호를 고치세요.',
  '{faction} n’a pas d’armée {army}. Ajoutez-la dans Armées, ou changez ce numéro.',
);
const wrongService = words(
  'Ships belong in a fleet, and troops in an army. Change this unit, or the Service in Armies.',
  'Корабли входят во флот, а войска — в армию. Измените отряд или род войск на листе «Армии».',
  '함선은 함대에, 부대는 군단에만 속합니다. 유닛이나 군세 탭의 군종을 고치세요.',
  'Les navires vont dans une flotte, les troupes dans une armée. Changez cette unité, ou l’Arme dans Armées.',
);
const foreigner = phrase(
  '{commander} does not serve {faction}. Name another commander, or clear the cell.',
  '{commander} не служит державе {faction}. Назовите другого полководца или очистите ячейку.',
  '{commander:은/는} {faction}의 인물이 아닙니다. 다른 지휘관을 적거나 셀을 비우세요.',
  '{commander} ne sert pas {faction}. Nommez un autre commandant, ou videz la cellule.',
);

export function checkForces(world: World): Problem[] {
  const problems: Problem[] = [];
  for (const row of world.rows(armies)) {
    const { faction, commander } = row;
    if (commander === null || world.find(characters, commander)?.faction === faction) continue;
    const text = foreigner({ commander, faction });
    problems.push({ place: { table: armies, row, column: 'commander' }, text });
  }
  for (const row of world.rows(troops)) {
    const army = world.find(armies, row.faction, row.army);
    if (!army) {
      problems.push({ place: { table: troops, row, column: 'army' }, text: noSuchArmy(row) });
    } else if (world.find(unitKinds, row.unit)?.service !== army.service) {
      problems.push({ place: { table: troops, row, column: 'unit' }, text: wrongService });
    }
  }
  return problems;
}
