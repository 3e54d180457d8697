/** The rows of the Campaign tab that run the clock. A campaign gets each when it first needs it. */
import { choice, Misread, optional, orElse, prose, type Kind } from '../../../engine/tables/kinds';
import { say, term, words, type Text } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';
import { tidy } from '../../../engine/text/tokens';
import type { Automatic } from '../../protocol';

export interface ClockSettings {
  /** In hours. */
  readonly turnLength: number | null;
  readonly timeZone: string;
  readonly automatic: Automatic;
  /** Anything here pauses the clock. A date lets it give the time back. */
  readonly pausedSince: string;
  /** Why the hourly check has not played a turn that is due. */
  readonly heldBack: string;
}

export const CLOCK_SETTINGS = {
  turnLength: term('Turn length'),
  timeZone: term('Time zone'),
  automatic: term('Advance by itself'),
  pausedSince: term('Paused since'),
  heldBack: term('Held back'),
};

export const AUTOMATIC = {
  never: term('never', { also: 'no, off' }),
  deadline: term('at the deadline'),
  done: term('at the deadline or when all are done'),
};

export const DAY = 24;
const LONGEST = 366 * DAY;

/** A bare number is days. */
const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(|d|days?|д|дн|день|дня|дней|сутки|суток|일|j|jours?)$/, DAY],
  [/^(h|hrs?|hours?|ч|час|часа|часов|시간|heures?)$/, 1],
  [/^(w|weeks?|нед|недел[яиью]|주|주일|semaines?)$/, 7 * DAY],
];

const days = phrase('{n} {n|day|days}');
const hours = phrase('{n} {n|hour|hours}');

/** As days, then the hours that are left over. */
export function lengthText(length: number): Text {
  const [whole, rest] = [Math.floor(length / DAY), length % DAY];
  const parts = [...(whole ? [days({ n: whole })] : []), ...(rest ? [hours({ n: rest })] : [])];
  return (language) => parts.map((part) => say(part, language)).join(' ');
}

function hoursIn(text: string): number {
  const parts = text.split(/(?<=[^\d\s.,])[\s.,]*(?=\d)/);
  return parts.reduce((sum, part) => {
    const [, count = '', unit = ''] = /^(\d+(?:[.,]\d+)?) ?([^\d.]*)\.?$/.exec(part) ?? [];
    const [, size = NaN] = UNITS.find(([pattern]) => pattern.test(unit)) ?? [];
    return (
      sum +
      (count && (unit || parts.length === 1) ? parseFloat(count.replace(',', '.')) * size : NaN)
    );
  }, 0);
}

export const lengthKind: Kind<number> = {
  expected: words('a length of time in whole hours, up to a year, such as 7 days or 36 hours'),
  looks: 'name',
  read({ value, format }) {
    const length = format ? NaN : hoursIn(tidy(String(value)).toLowerCase());
    return Number.isInteger(length) && length >= 1 && length <= LONGEST ? length : new Misread();
  },
  write: (length, language) => say(lengthText(length), language),
};

export const CLOCK_KINDS: { readonly [Name in keyof ClockSettings]: Kind<ClockSettings[Name]> } = {
  turnLength: optional(lengthKind),
  timeZone: prose(),
  automatic: orElse(choice(AUTOMATIC), 'never'),
  pausedSince: prose(),
  heldBack: prose(),
};
