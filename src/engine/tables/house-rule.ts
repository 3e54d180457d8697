import type { Words } from '../text/language';
import type { Kind } from './kinds';
import type { Value } from './table';

/** A number or switch that the GM can change in the House rules tab. */
export interface HouseRule<T extends Value = Value> {
  /** The id of its rule, a dot and its own name. It is the row's key, so it cannot change. */
  readonly id: string;
  readonly kind: Kind<T>;
  readonly default: T;
  readonly meaning: Words;
  /** Whether the rulebook gives the default, or Turnwright does. */
  readonly source: 'rulebook' | 'turnwright';
}

export function houseRule<T extends Value>(
  declaration: Omit<HouseRule<T>, 'default'> & { readonly default: NoInfer<T> },
): HouseRule<T> {
  return declaration;
}
