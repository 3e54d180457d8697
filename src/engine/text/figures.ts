import { Exact, exact, type Amount } from '../numbers/exact';
import type { Language } from './language';

export type FigureStyle = '' | '%' | '+' | '+%';

const NO_BREAK_SPACE = '\u00a0';

export function decimalMark(language: Language): '.' | ',' {
  return language === 'ru' || language === 'fr' ? ',' : '.';
}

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
  const mark = decimalMark(language);
  return (
    (style.startsWith('+') && !digits.startsWith('-') ? '+' : '') +
    whole.replace(/\B(?=(\d{3})+$)/g, mark === '.' ? ',' : NO_BREAK_SPACE) +
    (fraction ? mark + fraction : '') +
    (percent ? (language === 'fr' ? `${NO_BREAK_SPACE}%` : '%') : '')
  );
}

function digitsOf(amount: Amount, decimals: number): string {
  if (!(amount instanceof Exact) && Number.isSafeInteger(amount)) return String(amount);
  return exact(amount).toDigits(decimals);
}
