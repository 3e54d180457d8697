import { exact, total, type Amount, type Exact } from '../numbers/exact';
import { joined, type Text } from '../text/language';
import { sum } from '../text/phrase';
import type { Effect } from './notation';

/** Something that has an effect: a festival, a building. */
export interface Source {
  readonly name: Text | string;
  readonly effect: Effect;
}

/** All that changes one modifier. Flat terms add first; percentages add up and apply once. */
export interface Bonus {
  readonly flat: Exact;
  readonly percent: Exact;
  /** Whether anything changes the modifier at all. */
  readonly applies: boolean;
  on(base: Amount): Exact;
  /** The working of `on`, term by term, around the working of the base. */
  working(base: Text): Text;
}

export function bonusFrom(sources: readonly Source[], modifier: string): Bonus {
  const terms = sources.flatMap(({ name, effect }) =>
    effect.filter(({ target }) => target === modifier).map((change) => ({ ...change, name })),
  );
  const flats = terms.filter(({ percent }) => !percent);
  const percents = terms.filter(({ percent }) => percent);
  const flat = total(flats.map(({ value }) => value));
  const percent = total(percents.map(({ value }) => value));
  const shown = (of: typeof terms) =>
    of.map(({ value, name, percent: isPercent }) => {
      const term = { sign: value < 0 ? '-' : '+', size: Math.abs(value), name };
      return isPercent
        ? sum('{sign} {size:%} [{name}]', term)
        : sum('{sign} {size} [{name}]', term);
    });
  return {
    flat,
    percent,
    applies: terms.length > 0,
    on: (base) => exact(base).plus(flat).times(percent.plus(1).atLeast(0)),
    working: (base) => {
      const added = joined([base, ...shown(flats)], ' ');
      if (percents.length === 0) return added;
      return sum('({added}) x ({one:%} {more})', {
        added,
        one: 1,
        more: joined(shown(percents), ' '),
      });
    },
  };
}
