/** Decimals that never round. Most of a game's numbers are whole, and those need no library. */
import Big from 'big.js';

/** A plain number here is always a safe integer. */
export type Decimal = number | Big;

/** A constructor of our own, because big.js keeps its rounding settings there. */
const Digits = Big();

export function decimal(value: number): Decimal {
  return Number.isSafeInteger(value) ? value : new Digits(value);
}

export function big(value: Decimal): Big {
  return typeof value === 'number' ? new Digits(value) : value;
}

export function plus(a: Decimal, b: Decimal): Decimal {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b)) return a + b;
  return big(a).plus(b);
}

export function times(a: Decimal, b: Decimal): Decimal {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a * b)) return a * b;
  if (a === 1) return b;
  return b === 1 ? a : big(a).times(b);
}

export function negated(a: Decimal): Decimal {
  return typeof a === 'number' ? -a : a.neg();
}

/** About as many as it takes to write out, which is what arithmetic on it costs. */
export function digitsIn(a: Decimal): number {
  return typeof a === 'number' ? String(a).length : Math.max(a.c.length - Math.min(a.e, 0), a.e);
}

/** -1, 0 or 1. */
export function compare(a: Decimal, b: Decimal): number {
  if (typeof a !== 'number' || typeof b !== 'number') return big(a).cmp(b);
  return a < b ? -1 : a > b ? 1 : 0;
}

export function quotient(
  a: Decimal,
  b: Decimal,
  decimals: number,
  mode: Big.RoundingMode,
): Decimal {
  if (typeof a === 'number' && typeof b === 'number' && a % b === 0) return a / b;
  if (b === 1) return big(a).round(decimals, mode);
  Digits.DP = decimals;
  Digits.RM = mode;
  return big(a).div(b);
}
