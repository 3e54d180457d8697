import { houseRule, whole, words, type Rules } from '../../../engine';

export const turnsInAYear = houseRule({
  id: 'empire/calendar.turns-in-a-year',
  kind: whole({ least: 1 }),
  default: 4,
  source: 'rulebook',
  meaning: words('The turns in a year. Yearly payments fall in the last of them.'),
});

type Moment = Rules & { readonly turn: number };

/** Turn 1 is the first quarter of year 1. */
export function dateOf(now: Moment): { year: number; quarter: number } {
  const length = now.rule(turnsInAYear);
  return { year: Math.ceil(now.turn / length), quarter: ((now.turn - 1) % length) + 1 };
}

export function isYearEnd(now: Moment): boolean {
  return now.turn % now.rule(turnsInAYear) === 0;
}
