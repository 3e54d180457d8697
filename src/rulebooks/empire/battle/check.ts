import { phrase, words, type Problem, type Text, type World } from '../../../engine';
import { nameOf } from '../forces/strength';
import { armies, type Army } from '../tables/armies';
import { BATTLE_KINDS, battles, type Battle } from '../tables/battles';

const noSuchArmy = phrase(
  '{faction} has no army {army} in Armies. Add it there, or delete this battle.',
);
const againstItself = words('A faction cannot fight itself. Name another.');
const twice = phrase('{army} is in another battle already. An army fights one at a time.');
const outOfPlace = phrase(
  '{army} cannot fight a battle of this kind. Two fleets fight one of the kind “{naval}”, and two armies any other.',
);

const SIDES = [
  ['attacker', 'attackingArmy'],
  ['defender', 'defendingArmy'],
] as const;

/** The GM starts a battle by typing its row. */
export function checkBattles(world: World): Problem[] {
  const engaged = new Set<Army>();
  return world.rows(battles).flatMap((row) => {
    const at = (column: keyof Battle, text: Text) => [
      { place: { table: battles, row, column }, text },
    ];
    if (row.attacker === row.defender) return at('defender', againstItself);
    for (const [side, number] of SIDES) {
      const army = world.find(armies, row[side], row[number]);
      if (!army) return at(number, noSuchArmy({ faction: row[side], army: row[number] }));
      if (engaged.has(army)) return at(number, twice({ army: nameOf(army) }));
      engaged.add(army);
      if ((army.service === 'naval') !== (row.kind === 'naval')) {
        return at('kind', outOfPlace({ army: nameOf(army), naval: BATTLE_KINDS.naval }));
      }
    }
    return [];
  });
}
