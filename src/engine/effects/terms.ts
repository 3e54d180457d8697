import { exact } from '../numbers/exact';
import type { Effect } from './notation';

/** An effect as a rulebook's code writes it: `{ tax: '10%', calm: 1 }`. */
export type Terms<Target extends string> = Partial<Record<Target, number | `${number}%`>>;

export function effectOf<Target extends string>(terms: Terms<Target>): Effect {
  return Object.entries<number | string | undefined>(terms).map(([target, size = 0]) =>
    typeof size === 'number'
      ? { target, value: size, percent: false }
      : { target, value: exact(parseFloat(size)).over(100).toNumber(), percent: true },
  );
}

export function scaled(effect: Effect, factor: number): Effect {
  return effect.map((term) => ({ ...term, value: exact(term.value).times(factor).toNumber() }));
}
