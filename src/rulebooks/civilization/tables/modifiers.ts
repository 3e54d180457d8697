import { term } from '../../../engine';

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

export const costHeader = term('Cost');
export const needsHeader = term('Needs');
