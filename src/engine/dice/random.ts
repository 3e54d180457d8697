import { between } from '../numbers/dice';
import type { DiceSource } from './seeds';

/** Luck that decides no rule and is not logged: an autopilot's moods, a generated start. */
export interface Random {
  between(least: number, most: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
}

export function randomOf(source: DiceSource, name: string): Random {
  let draws = 0;
  const draw = (least: number, most: number) => {
    // The label fixes the draw, so stored turns need its first word as it is.
    const [face = 1] = source(`whim ${name} #${++draws}`, between(least, most), false);
    return face + least - 1;
  };
  return {
    between: draw,
    chance: (probability) => draw(1, 1e6) <= probability * 1e6,
    pick: <T>(items: readonly T[]) => {
      if (items.length === 0) throw new RangeError('Nothing to pick from');
      return items[draw(0, items.length - 1)] as T;
    },
  };
}
