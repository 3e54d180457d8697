import { bonusFrom, type Bonus } from '../../../engine';
import type { Combatant } from '../battle/fray';
import { lumped, ofTheRealm } from '../battle/lumped';
import type { Character } from '../characters/tables';
import type { Lever } from '../realm/levers';

/** One side of a round, with whoever commands it. */
export interface Leader {
  readonly side: Combatant;
  readonly foe: Combatant;
  readonly commander: Character;
}

/** The realm's bonuses and the round's, added together. */
export function bonusInRound({ realm, boosts }: Combatant, target: Lever): Bonus {
  return bonusFrom([lumped(ofTheRealm, target, realm.bonus(target)), ...boosts], target);
}
