import { exact, formerNamesOf, knownAs, only, spellings } from '../../../engine';
import type { Amount, Occasion, Turn, World } from '../../../engine';
import type { Character } from '../tables/characters';
import { factions } from '../tables/factions';

/**
 * A roll about a character, which is their faction's secret. The dice know a given name in every
 * language, and a surname is the faction's name of the day on which it was given.
 */
export function about(
  world: World,
  { faction, character }: Character,
  rule: string,
  ...what: string[]
): Occasion {
  // A change of language renames the faction, and leaves its characters' surnames.
  const known = world.rulesVersion >= 2 && knownAs(factions, faction);
  const surname = [faction, ...formerNamesOf(world, faction), ...(known ? spellings(known) : [])]
    .map((name) => ` ${name}`)
    .find((name) => character.endsWith(name));
  const given = surname ? character.slice(0, -surname.length) : character;
  return { rule, subject: [faction, ...given.split(' '), ...what], audience: only(faction) };
}

/** Nobody is asked to roll for what is certain. */
export function happens(turn: Turn, chance: Amount, occasion: Occasion): boolean {
  const odds = exact(chance);
  return odds.above(0) && (!odds.below(1) || turn.dice.chance(odds, occasion));
}
