import { exact, type Effect, type Source } from '../../../engine';
import type { Modifier } from './modifiers';

export type Terms<Target extends string> = Partial<Record<Target, number | `${number}%`>>;

/** An effect for starter content: `{ fundsIncome: '25%', stability: 1 }`. */
export function effect<Target extends string = Modifier>(terms: Terms<NoInfer<Target>>): Effect {
  return Object.entries<number | string | undefined>(terms).map(([target, size = 0]) =>
    typeof size === 'number'
      ? { target, value: size, percent: false }
      : { target, value: exact(parseFloat(size)).over(100).toNumber(), percent: true },
  );
}

export function scaled(terms: Effect, factor: number): Effect {
  return terms.map((each) => ({ ...each, value: exact(each.value).times(factor).toNumber() }));
}

export interface Benefit extends Source {
  /** The one region that it acts on. Without it, the whole realm. */
  readonly region?: string;
}
