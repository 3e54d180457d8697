import { bonusFrom, type Bonus } from '../../../engine';
import type { Combatant } from '../shared/combat';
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
