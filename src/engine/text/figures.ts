import { Exact, exact, type Amount } from '../numbers/exact';
import type { Language } from './language';
import { LOCALES } from './locales';

export type FigureStyle = '' | '%' | '+' | '+%';

/** A number as a reader of the language expects it. `%` takes a fraction; `+` shows the sign. */
export function figure(
  amount: Amount,
  language: Language,
  style: FigureStyle = '',
  decimals = 4,
): string {
  const percent = style.endsWith('%');
  const digits = digitsOf(percent ? exact(amount).times(100) : amount, decimals);
  const [whole = '', fraction] = digits.split('.');
  const { decimalMark, thousandsMark, percentSign } = LOCALES[language];
  return (
    (style.startsWith('+') && !digits.startsWith('-') ? '+' : '') +
    whole.replace(/\B(?=(\d{3})+$)/g, thousandsMark) +
    (fraction ? decimalMark + fraction : '') +
    (percent ? percentSign : '')
  );
}

function digitsOf(amount: Amount, decimals: number): string {
  if (!(amount instanceof Exact) && Number.isSafeInteger(amount)) return String(amount);
  return exact(amount).toDigits(decimals);
}
