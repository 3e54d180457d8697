import { bonusFrom, type Bonus, type World } from '../../../engine';
import { commanderOf } from '../forces/commander';
import { foeOf, type Combatant, type Opening } from '../shared/combat';
import { lumped, ofTheRealm } from '../shared/lumped';
import type { Character } from '../tables/characters';
import type { Modifier } from '../tables/modifiers';

/** One side of a round, with whoever commands it. */
export interface Leader {
  readonly side: Combatant;
  readonly foe: Combatant;
  readonly commander: Character;
}

/** The realm's bonuses and the round's, added together. */
export function bonusInRound({ realm, boosts }: Combatant, target: Modifier): Bonus {
  return bonusFrom([lumped(ofTheRealm, target, realm.bonus(target)), ...boosts], target);
}

/** The attacker's first. A side without a commander is left out. */
export function leadersIn(world: World, opening: Opening): Leader[] {
  return opening.sides.flatMap((side) => {
    const commander = commanderOf(world, side.army);
    return commander ? [{ side, foe: foeOf(opening, side), commander }] : [];
  });
}
