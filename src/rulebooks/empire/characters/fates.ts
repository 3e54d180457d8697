/** What violence does to a character, in battle or by a plot. */
import { clamp, type Cause, type Turn } from '../../../engine';
import { characters, type Character } from '../tables/characters';
import { pregnancies } from './pregnancies';

export function kill(turn: Turn, victim: Character): void {
  turn.set(characters, victim, { role: 'dead', office: null });
}

/** An office stays behind, and an unborn child does not. */
export function carryOff(turn: Turn, captive: Character, faction: string): void {
  turn.set(characters, captive, { faction, role: 'courtier', office: null });
  const pregnancy = turn.find(pregnancies, captive.character);
  if (pregnancy) turn.set(pregnancies, pregnancy, { faction });
}

/** A wound takes martial no lower than 1. */
export function injure(turn: Turn, victim: Character, martial: number, cause: Cause): void {
  turn.add(characters, victim, 'martial', -clamp(victim.martial - 1, 0, martial), cause);
}
