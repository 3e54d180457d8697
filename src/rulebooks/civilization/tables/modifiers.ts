import { exact, term, type Effect } from '../../../engine';

/** What buildings, technologies and lasting events can modify. */
export const modifiers = {
  tax: term('tax'),
  trade: term('trade'),
  science: term('science'),
  growth: term('growth'),
  housing: term('housing'),
  calm: term('calm'),
  recruiting: term('recruiting'),
  upkeep: term('upkeep'),
  speed: term('speed'),
  strength: term('strength'),
  defence: term('defence', { also: 'defense' }),
  seafaring: term('seafaring'),
};
export type Modifier = keyof typeof modifiers;

export type Terms<Target extends string> = Partial<Record<Target, number | `${number}%`>>;

/** An effect for starter content: `{ tax: '10%', calm: 1 }`. */
export function effectOf<Target extends string>(terms: Terms<Target>): Effect {
  return Object.entries<number | string | undefined>(terms).map(([target, size = 0]) =>
    typeof size === 'number'
      ? { target, value: size, percent: false }
      : { target, value: exact(parseFloat(size)).over(100).toNumber(), percent: true },
  );
}

export const costHeader = term('Cost');
export const needsHeader = term('Needs');
