import type { Holdings, Source } from '../../../engine';
import { canAdvise, characters, type Character } from '../tables/characters';
import { offices } from '../tables/offices';

export function advisersOf(holdings: Holdings): Character[] {
  return holdings.own(characters).filter((each) => each.office !== null && canAdvise(each));
}

/** An office gives its effect once, however many the GM has put in it. */
export function fromAdvisers(holdings: Holdings): Source[] {
  const held = advisersOf(holdings).map(({ office }) => office);
  if (held.length === 0) return [];
  return holdings
    .all(offices)
    .filter(({ office }) => held.includes(office))
    .map(({ office, effect }) => ({ name: office, effect }));
}
