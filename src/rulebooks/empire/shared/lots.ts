import type { Occasion, Turn } from '../../../engine';

/** A lot that rolls no dice unless there is a choice. */
export function drawFrom<T>(turn: Turn, items: readonly T[], occasion: Occasion): T | undefined {
  return items.length > 1 ? turn.dice.draw(items, occasion) : items[0];
}
