import { phrase, words, type Problem, type World } from '../../../engine';
import { armies, troops } from '../tables/armies';
import { characters } from '../tables/characters';
import { unitKinds } from '../tables/units';

const noSuchArmy = phrase('{faction} has no army {army}. Add it to Armies, or change this number.');
const wrongService = words(
  'Ships belong in a fleet, and troops in an army. Change this unit, or the Service in Armies.',
);
const foreigner = phrase(
  '{commander} does not serve {faction}. Name another commander, or clear the cell.',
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
