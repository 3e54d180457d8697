import Big from 'big.js';
import { groupBy } from '../collections';
import { big, compare, decimal, digitsIn, negated, plus, quotient, times } from './decimal';
import type { Decimal } from './decimal';

export type Amount = number | Exact;

/** What a spreadsheet cell holds faithfully. */
const CELL_DIGITS = 15;

/**
 * A fraction of two decimals, so that no operation rounds. A rule calculates with these and
 * rounds once, at its end. It avoids BigInt, which Apps Script is not documented to have.
 */
export class Exact {
  private constructor(
    private readonly top: Decimal,
    /** Above zero. */
    private readonly bottom: Decimal,
  ) {}

  static of(amount: Amount): Exact {
    if (amount instanceof Exact) return amount;
    if (!Number.isFinite(amount)) throw new RangeError(`${amount} is not a finite number`);
    return new Exact(decimal(amount), 1);
  }

  /** One for each denominator. Adding these keeps a long sum of thirds and sevenths short. */
  static subtotals(amounts: readonly Exact[]): Exact[] {
    return [...groupBy(amounts, ({ bottom }) => bottom.toString()).values()].map(total);
  }

  /** Above and below the fraction bar together. */
  digits(): number {
    return digitsIn(this.top) + digitsIn(this.bottom);
  }

  plus(amount: Amount): Exact {
    const { top, bottom } = Exact.of(amount);
    if (compare(bottom, this.bottom) === 0) return new Exact(plus(this.top, top), bottom);
    return new Exact(
      plus(times(this.top, bottom), times(top, this.bottom)),
      times(this.bottom, bottom),
    );
  }

  minus(amount: Amount): Exact {
    return this.plus(Exact.of(amount).negated());
  }

  times(amount: Amount): Exact {
    const { top, bottom } = Exact.of(amount);
    return new Exact(times(this.top, top), times(this.bottom, bottom));
  }

  over(amount: Amount): Exact {
    const { top, bottom } = Exact.of(amount);
    const sign = compare(top, 0);
    if (sign === 0) throw new RangeError('Division by zero');
    return this.times(new Exact(times(bottom, sign), times(top, sign)));
  }

  negated(): Exact {
    return new Exact(negated(this.top), this.bottom);
  }

  /** -1, 0 or 1. */
  compare(amount: Amount): number {
    const { top, bottom } = Exact.of(amount);
    return compare(times(this.top, bottom), times(top, this.bottom));
  }

  equals(amount: Amount): boolean {
    return this.compare(amount) === 0;
  }

  above(amount: Amount): boolean {
    return this.compare(amount) > 0;
  }

  below(amount: Amount): boolean {
    return this.compare(amount) < 0;
  }

  atLeast(amount: Amount): Exact {
    return this.below(amount) ? Exact.of(amount) : this;
  }

  atMost(amount: Amount): Exact {
    return this.above(amount) ? Exact.of(amount) : this;
  }

  floor(decimals = 0): number {
    return plain(this.rounded(decimals, this.below(0) ? Big.roundUp : Big.roundDown));
  }

  ceil(): number {
    return plain(this.rounded(0, this.below(0) ? Big.roundDown : Big.roundUp));
  }

  /** To the nearest, halves away from zero. */
  round(decimals = 0): number {
    return plain(this.rounded(decimals, Big.roundHalfUp));
  }

  /** The nearest value that a cell can hold. */
  toNumber(): number {
    const value = this.bottom === 1 ? this.top : this.rounded(40, Big.roundHalfUp);
    if (typeof value === 'number' && Math.abs(value) <= LARGEST) return plain(value);
    return plain(big(value).prec(CELL_DIGITS, Big.roundHalfUp));
  }

  /** Digits with no exponent and no trailing zeros. */
  toDigits(decimals: number): string {
    const value = this.rounded(decimals, Big.roundHalfUp);
    return compare(value, 0) === 0 ? '0' : value.toFixed();
  }

  private rounded(decimals: number, mode: Big.RoundingMode): Decimal {
    return quotient(this.top, this.bottom, decimals, mode);
  }
}

/** Adding zero turns -0 into 0. */
const plain = (value: Decimal): number =>
  (typeof value === 'number' ? value : value.toNumber()) + 0;

export function exact(amount: Amount): Exact {
  return Exact.of(amount);
}

export function total(amounts: readonly Amount[]): Exact {
  return amounts.reduce<Exact>((sum, amount) => sum.plus(amount), exact(0));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** A cell's number as its author sees it, without the binary dust that formulas leave. */
export function asShown(value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(CELL_DIGITS));
}

/** Past this a cell no longer holds every whole number. */
export const LARGEST = 1e15;

/**
 * The simple fraction that a cell's many decimals stand for, such as a sixth, or else the number
 * itself. The two never differ by more than the cell's last decimal.
 */
export function asFraction(value: number): Exact {
  const written = exact(value);
  if (written.round(CELL_DIGITS - 3) === value) return written;
  // The convergents of its continued fraction.
  let [top, bottom, lastTop, lastBottom, rest] = [1, 0, 0, 1, value];
  for (;;) {
    const whole = Math.floor(rest);
    [top, bottom, lastTop, lastBottom] = [
      whole * top + lastTop,
      whole * bottom + lastBottom,
      top,
      bottom,
    ];
    if (!(bottom <= 1e6)) return written;
    if (Math.abs(top / bottom - value) < 1.1e-15) return exact(top).over(bottom);
    rest = 1 / (rest - whole);
  }
}
