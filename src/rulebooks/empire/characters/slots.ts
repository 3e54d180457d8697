/** Naming one's own characters in an order. */
import { phrase, reject, slot, words, type Rejection, type Slot, type Turn } from '../../../engine';
import { characters, isAlive, type Character } from '../tables/characters';

export const characterSlot = (): Slot<string> => ({
  ...slot.named(characters, words('CHARACTER')),
  field: { type: 'name', of: characters, own: true },
});

const notYours = phrase('{name} is not one of your characters.');
const isDead = phrase('{name} is dead.');

/** A side's own living character. */
export function ownCharacter(turn: Turn, side: string, name: string): Character | Rejection {
  const character = turn.find(characters, name);
  if (character?.faction !== side) return reject(notYours({ name }));
  return isAlive(character) ? character : reject(isDead({ name }));
}
