/** Naming one's own characters in an order. */
import { phrase, reject, slot, words, type Rejection, type Slot, type Turn } from '../../../engine';
import { characters, isAlive, type Character } from '../tables/characters';

export const characterSlot = (): Slot<string> => ({
  ...slot.named(characters, words('CHARACTER', 'ПЕРСОНАЖ', '인물', 'PERSONNAGE')),
  field: { type: 'name', of: characters, own: true },
});

const notYours = phrase(
  '{name} is not one of your characters.',
  '{name} — не ваш персонаж.',
  '{name:은/는} 우리 세력의 인물이 아닙니다.',
  '{name} n’est pas un de vos personnages.',
);
const isDead = phrase(
  '{name} is dead.',
  '{name}: этого персонажа нет в живых.',
  '{name:은/는} 이미 사망했습니다.',
  '{name} n’est plus en vie.',
);

/** A side's own living character. */
export function ownCharacter(turn: Turn, side: string, name: string): Character | Rejection {
  const character = turn.find(characters, name);
  if (character?.faction !== side) return reject(notYours({ name }));
  return isAlive(character) ? character : reject(isDead({ name }));
}
