import { bonusFrom, words, type Bonus } from '../../../engine';
import type { Combatant } from '../battle/fray';
import type { Character } from '../characters/tables';
import type { Lever } from '../realm/levers';

/** One side of a round, with whoever commands it. */
export interface Leader {
  readonly side: Combatant;
  readonly foe: Combatant;
  readonly commander: Character;
}

const ofTheRealm = words('the realm', 'держава', '세력', 'le royaume');

/** The realm's bonuses and the round's, added together. */
export function bonusInRound({ realm, boosts }: Combatant, target: Lever): Bonus {
  const { flat, percent } = realm.bonus(target);
  const effect = [
    { target, value: flat.toNumber(), percent: false },
    { target, value: percent.toNumber(), percent: true },
  ].filter(({ value }) => value !== 0);
  return bonusFrom([{ name: ofTheRealm, effect }, ...boosts], target);
}
