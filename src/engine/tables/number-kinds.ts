import { asShown, exact, LARGEST } from '../numbers/exact';
import { parseFigure, type DecimalMark } from '../numbers/parse';
import { figure } from '../text/figures';
import type { Language, Text } from '../text/language';
import { Misread, type Entry, type Kind } from './kinds';
import * as texts from './texts';

export interface Bounds {
  readonly least?: number;
  readonly most?: number;
}

export function number(bounds: Bounds = {}): Kind<number> {
  return numeric('number', texts.aNumber, bounds, (value, percent) =>
    percent ? new Misread() : value,
  );
}

export function whole(bounds: Bounds = {}): Kind<number> {
  return numeric('whole', texts.aWholeNumber, bounds, (value, percent) =>
    percent || !Number.isInteger(value) ? new Misread() : value,
  );
}

/** Rules and bounds see a fraction. In a cell, both 30% and a plain 30 are 0.3. */
export function percent(bounds: Bounds = {}): Kind<number> {
  return numeric('percent', texts.aPercentage, bounds, (value, marked) => {
    if (marked || value === 0) return value;
    const small = exact(value).times(0.01).toNumber();
    return Math.abs(value) < 1 ? new Misread(texts.unclearPercent({ small, large: value })) : small;
  });
}

function numeric(
  looks: 'number' | 'whole' | 'percent',
  what: Text,
  { least, most }: Bounds,
  interpret: (value: number, percent: boolean) => number | Misread,
): Kind<number> {
  const shown = (bound: number) => (language: Language) =>
    figure(bound, language, looks === 'percent' ? '%' : '');
  const expected =
    least === undefined
      ? what
      : most === undefined
        ? texts.atLeast({ what, least: shown(least) })
        : texts.fromTo({ what, least: shown(least), most: shown(most) });
  return {
    ...{ expected, looks, least, most },
    read: (entry, surroundings) => {
      // Nobody writes a whole number with three decimals, so 100.000 is never taken for 100.
      const { decimalMark: mark } = surroundings;
      const doubtful = looks === 'whole' && mark && String(entry.value).includes(mark);
      const found = figureIn(entry, doubtful ? undefined : mark);
      const value = found instanceof Misread ? found : interpret(found.value, found.percent);
      if (value instanceof Misread) return value;
      if (Math.abs(value) > LARGEST) return new Misread(texts.tooLarge);
      return value < (least ?? -Infinity) || value > (most ?? Infinity) ? new Misread() : value;
    },
    write: (value) => value,
  };
}

function figureIn({ value, format }: Entry, decimalMark: DecimalMark | undefined) {
  if (format === 'date') return new Misread(texts.isADate);
  if (typeof value === 'number' && Number.isFinite(value)) {
    return { value: asShown(value), percent: format === 'percent' };
  }
  const found = parseFigure(String(value), decimalMark);
  if (found === 'ambiguous') return new Misread(texts.unclearMark);
  return found ?? new Misread();
}
