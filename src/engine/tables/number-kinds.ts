import { asShown, exact, LARGEST } from '../numbers/exact';
import { parseFigure, type DecimalMark, type ParsedNumber } from '../numbers/parse';
import { isWholeOnlyIfGrouped, markIfGrouped, parseAmount } from '../numbers/units';
import { figure } from '../text/figures';
import type { Language, Text } from '../text/language';
import { LOCALES } from '../text/locales';
import { Misread, type FilledCell, type Kind } from './kinds';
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

/**
 * For a percentage that is often 100% or more, where a 1.25 that has lost its format is as likely
 * 125% as 1.25%.
 */
export function withFractionsBelow(limit: number, kind: Kind<number>): Kind<number> {
  return {
    ...kind,
    fractionsBelow: limit,
    read: (entry, surroundings) => {
      const found = figureIn(entry, surroundings.decimalMark, parseFigure);
      const plain = found instanceof Misread || found.percent ? 0 : found.value;
      if (plain === 0 || Math.abs(plain) >= limit) return kind.read(entry, surroundings);
      return new Misread(texts.unclearPercent({ small: exact(plain).over(100), large: plain }));
    },
  };
}

/** A stock may be typed with its maximum, as `900/1100`. The rules work the maximum out. */
export function outOfMaximum(kind: Kind<number>): Kind<number> {
  return {
    ...kind,
    read: (entry, surroundings) => {
      const [held = '', maximum, ...more] = String(entry.value).split('/');
      const isPair = maximum !== undefined && more.length === 0 && parseAmount(maximum);
      return kind.read(isPair ? { value: held } : entry, surroundings);
    },
  };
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
    expected,
    looks,
    least,
    most,
    read: (entry, surroundings) => {
      const { decimalMark } = surroundings;
      const mark = looks === 'whole' ? markOfWhole(entry, decimalMark) : decimalMark;
      const found = figureIn(entry, mark, looks === 'percent' ? parseFigure : parseAmount);
      const value = found instanceof Misread ? found : interpret(found.value, found.percent);
      if (value instanceof Misread) return value;
      if (Math.abs(value) > LARGEST) return new Misread(texts.tooLarge);
      return value < (least ?? -Infinity) || value > (most ?? Infinity) ? new Misread() : value;
    },
    write: (value) => value,
  };
}

function markOfWhole(
  { value }: FilledCell,
  known: DecimalMark | undefined,
): DecimalMark | undefined {
  if (typeof value !== 'string') return known;
  // Nobody writes a whole number with three decimals, so 100.000 is never taken for 100.
  if (known) return value.includes(known) ? undefined : known;
  return isWholeOnlyIfGrouped(value) ? markIfGrouped(value) : undefined;
}

function figureIn(
  { value, format }: FilledCell,
  mark: DecimalMark | undefined,
  parse: typeof parseFigure,
) {
  if (format === 'date') return new Misread(texts.isADate);
  if (typeof value === 'number' && Number.isFinite(value)) {
    return { value: asShown(value), percent: format === 'percent' };
  }
  const found = parse(String(value), mark);
  if (found === 'ambiguous') return new Misread(texts.unclearMark);
  return found ?? new Misread();
}

/** Without thousands marks, and padded past three decimals, so that it cannot be ambiguous. */
export function writeFigure({ value, percent, signed }: ParsedNumber, language: Language): string {
  const style = `${signed ? '+' : ''}${percent ? '%' : ''}` as const;
  const shown = figure(value, language, style, 12);
  const bare = shown.split(LOCALES[language].thousandsMark).join('');
  return bare.replace(/\s/g, '').replace(/[.,]\d{3}(?!\d)/, '$&0');
}
