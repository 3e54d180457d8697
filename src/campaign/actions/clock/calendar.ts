/** A moment in words. */
import { say, words, type Text } from '../../../engine/text/language';
import { LOCALES } from '../../../engine/text/locales';
import { phrase } from '../../../engine/text/phrase';
import { DAY, MINUTE_MS } from './moments';

const MONTHS = words(
  'January February March April May June July August September October November December',
  'января февраля марта апреля мая июня июля августа сентября октября ноября декабря',
  '1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월',
  'janvier février mars avril mai juin juillet août septembre octobre novembre décembre',
);
const WEEKDAYS = words(
  'Sunday Monday Tuesday Wednesday Thursday Friday Saturday',
  'воскресенье понедельник вторник среда четверг пятница суббота',
  '일요일 월요일 화요일 수요일 목요일 금요일 토요일',
  'dimanche lundi mardi mercredi jeudi vendredi samedi',
);
const fullDate = phrase(
  '{weekday} {day} {month} {year}',
  '{weekday}, {day} {month} {year}',
  '{year}년 {month} {day}일 {weekday}',
  '{weekday} {day} {month} {year}',
);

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
