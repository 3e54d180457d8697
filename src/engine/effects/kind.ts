import { Misread, type Kind } from '../tables/kinds';
import { say, words } from '../text/language';
import { parseEffect, writeEffect, type Change, type Effect, type Targets } from './notation';

const EXPECTED = {
  changes: words('an effect: words with figures, separated by semicolons'),
  amounts: words('a cost: stocks with whole amounts of 0 or more, separated by semicolons'),
};

/** A cell in the effect notation. As `amounts` it is a price, such as `funds 200; food 100`. */
export function effectKind(
  printed: Targets,
  of: keyof typeof EXPECTED = 'changes',
  added: Targets = {},
): Kind<Effect> {
  const targets = Object.keys(added).length ? { ...printed, ...added } : printed;
  const withName = (change: Change) => {
    const name = added[change.target];
    return name ? { ...change, name } : change;
  };
  const isPrice = (effect: Effect) =>
    effect.every(({ value, percent }) => !percent && Number.isInteger(value) && value >= 0);
  return {
    expected: EXPECTED[of],
    looks: 'prose',
    blank: [],
    read: ({ value }) => {
      // An answer needs a way to say "no effect" that is not a blank.
      if (/^[-–—0]$/.test(String(value).trim())) return [];
      const effect = parseEffect(String(value), targets);
      if (effect instanceof Misread) return effect;
      return of === 'changes' || isPrice(effect) ? effect.map(withName) : new Misread();
    },
    naming: (stocks) => effectKind(printed, of, stocks),
    write: (effect, language) => {
      const written = say(writeEffect(effect, targets), language);
      return (of === 'amounts' ? written.replace(/ \+/g, ' ') : written) || '—';
    },
  };
}
