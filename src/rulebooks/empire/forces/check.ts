import { phrase, words, type Problem, type Text, type World } from '../../../engine';
import { armies, troops, type Army } from '../tables/armies';
import { characters } from '../tables/characters';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { unitKinds } from '../tables/units';

const noSuchArmy = phrase('{faction} has no army {army}. Add it to Armies, or change this number.');
const wrongService = words(
  'Ships belong in a fleet, and troops in an army. Change this unit, or the Service in Armies.',
);
const foreigner = phrase(
  '{commander} does not serve {faction}. Name another commander, or clear the cell.',
);

const noSuchFleet = phrase(
  '{faction} has no fleet {fleet}. Name one of its fleets, or clear the cell.',
);
const notCarried = words('Only an army in the field is carried by a fleet. Clear the cell.');
const twoArmies = phrase(
  'Fleet {fleet} carries army {other} already. A fleet takes one at a time.',
);
const adrift = phrase(
  'This army is at sea in {region}, but its fleet is in {sea}. Give both the same region.',
);

function faultInCarrier(world: World, row: Army): Text | undefined {
  const { faction, fleet, region } = row;
  if (fleet === null || !world.rule(SYSTEMS.navy)) return undefined;
  if (row.service === 'naval' || row.garrison) return notCarried;
  const carrier = world.find(armies, faction, fleet);
  if (carrier?.service !== 'naval') return noSuchFleet({ faction, fleet });
  const first = world.where(armies, 'faction', faction).find((each) => each.fleet === fleet);
  if (first && first !== row) return twoArmies({ fleet, other: first.army });
  const isAdrift = world.get(regions, region).kind === 'sea' && region !== carrier.region;
  return isAdrift ? adrift({ region, sea: carrier.region }) : undefined;
}

export function checkForces(world: World): Problem[] {
  const problems: Problem[] = [];
  for (const row of world.rows(armies)) {
    const { faction, commander } = row;
    if (commander === null || world.find(characters, commander)?.faction === faction) continue;
    const text = foreigner({ commander, faction });
    problems.push({ place: { table: armies, row, column: 'commander' }, text });
  }
  for (const row of world.rows(armies)) {
    const text = faultInCarrier(world, row);
    if (text) problems.push({ place: { table: armies, row, column: 'fleet' }, text });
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
