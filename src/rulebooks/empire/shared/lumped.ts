import { words, type Bonus, type Source, type Text } from '../../../engine';
import type { Modifier } from '../tables/modifiers';

export const ofTheRealm = words('realm');

/** A bonus as one named term: the log is public, and a realm's ideas and advisers are not. */
export function lumped(name: Text, target: Modifier, { flat, percent }: Bonus): Source {
  const effect = [
    { target, value: flat.toNumber(), percent: false },
    { target, value: percent.toNumber(), percent: true },
  ];
  return { name, effect: effect.filter(({ value }) => value !== 0) };
}
