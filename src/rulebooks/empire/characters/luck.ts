import { exact, only, type Amount, type Occasion, type Turn } from '../../../engine';
import { rollSubject } from './names';
import type { Character } from './tables';

/** A roll about a character, which is their faction's secret. */
export function about(character: Character, rule: string, ...what: string[]): Occasion {
  return { rule, subject: [...rollSubject(character), ...what], audience: only(character.faction) };
}

/** Nobody is asked to roll for what is certain. */
export function happens(turn: Turn, chance: Amount, occasion: Occasion): boolean {
  const odds = exact(chance);
  return odds.above(0) && (!odds.below(1) || turn.dice.chance(odds, occasion));
}
