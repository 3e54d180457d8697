/** A moment in words. */
import { say, words, type Text } from '../../../engine/text/language';
import { LOCALES } from '../../../engine/text/locales';
import { phrase } from '../../../engine/text/phrase';
import { DAY, MINUTE_MS } from './moments';

const MONTHS = words(
  'January February March April May June July August September October November December',
);
const WEEKDAYS = words('Sunday Monday Tuesday Wednesday Thursday Friday Saturday');
const fullDate = phrase('{weekday} {day} {month} {year}');

export const timeText = (moment: number): string =>
  new Date(moment * MINUTE_MS).toISOString().slice(11, 16);

export const withZone = (told: string, timeZone = ''): string =>
  timeZone ? `${told} (${timeZone})` : told;

export function dateText(moment: number, startsDay = false): Text {
  const date = new Date(moment * MINUTE_MS);
  const day = date.getUTCDate();
  return (language) => {
    const told = fullDate({
      weekday: WEEKDAYS[language].split(' ')[date.getUTCDay()] ?? '',
      day: LOCALES[language].dayOfMonth?.(day) ?? String(day),
      month: MONTHS[language].split(' ')[date.getUTCMonth()] ?? '',
      year: String(date.getUTCFullYear()),
    });
    return [say(told, language), ...(moment % DAY || startsDay ? [timeText(moment)] : [])].join(
      ', ',
    );
  };
}
