/** How an outcome is written: what an event, an agenda item or a decision does to a faction. */
import {
  effectHeader,
  effectKind,
  effectOf,
  inEveryLanguage,
  joined,
  lowerCase,
  sum,
  term,
  words,
  writeEffect,
} from '../../../engine';
import type { Column, Effect, Term, Text } from '../../../engine';
import { ESTATES, influenceHeader, supportHeader } from '../tables/estates';
import { MODIFIERS } from '../tables/modifiers';
import { DEVELOPMENTS, RESOURCES, tickets, unity } from '../tables/stocks';

type EstateId = keyof typeof ESTATES;
export const SCORES = { support: supportHeader, influence: influenceHeader };

/** `nobles support`, `clergy influence`. */
const ofEstates = Object.fromEntries(
  Object.entries(ESTATES).flatMap(([id, estate]) =>
    Object.entries(SCORES).map(([score, header]) => [
      `${id} ${score}`,
      inEveryLanguage(joined([estate, lowerCase(header)], ' ')),
    ]),
  ),
) as Record<`${EstateId} ${keyof typeof SCORES}`, Term>;

export const TARGETS = {
  ...RESOURCES,
  unity,
  tickets,
  ...MODIFIERS,
  ...DEVELOPMENTS,
  ...SCORES,
  ...ofEstates,
  duration: term('duration'),
};
export type OutcomeTarget = keyof typeof TARGETS;

export const outcomeKind = () => effectKind(TARGETS);

export const outcome = effectOf<OutcomeTarget>;

/** A duration is no change, so it takes no sign. */
export function outcomeInWords(terms: Effect): Text {
  const parts = terms.map((each) =>
    each.target === 'duration'
      ? sum('{name} {turns}', { name: TARGETS.duration, turns: each.value })
      : writeEffect([each], TARGETS),
  );
  return joined(parts, '; ');
}

export const outcomeColumn = {
  kind: outcomeKind(),
  header: effectHeader,
  note: words(
    'Such as “funds -100; control -10” or “food income +20%; duration 4”. Stocks change once; a bonus lasts for the duration, or one turn.',
  ),
  width: 340,
} as const satisfies Column;
