import type { Cause, Turn } from '../../../engine';
import { freshName, type Sex } from '../tables/character-names';
import { characters, STATS, type Character, type Stat } from '../tables/characters';

interface Arrival extends Pick<Character, 'faction' | 'role'> {
  readonly sex: Sex;
  readonly stats: Readonly<Record<Stat, number>>;
}

/** Names a character and enters them, their stats through the ledger. */
export function bringIn(turn: Turn, { stats, ...cells }: Arrival, cause: Cause): Character {
  const court = turn.where(characters, 'faction', cells.faction);
  const taken = (name: string) =>
    turn.find(characters, name) !== undefined ||
    court.some(({ nicknames }) => nicknames.includes(name));
  // A name decides nothing, so it is not rolled for.
  const from = turn.turn * 7 + court.length;
  const named = freshName({ ...cells, language: turn.language, from, taken });
  const character = turn.insert(characters, { ...cells, ...named });
  for (const stat of Object.keys(STATS) as Stat[]) {
    turn.add(characters, character, stat, stats[stat], cause);
  }
  return character;
}
