import { say, words, type Language } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';
import type { Campaign } from '../campaign';

const MINUTES_A_DAY = 24 * 60;
/** Serial numbers of 1970, 2000 and 2200. A number outside the last two is not meant as a date. */
const [UNIX_EPOCH, EARLIEST, LATEST] = [25_569, 36_526, 109_575];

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

/** In words, or nothing. A cell's date has no time zone, so it is told just as the GM typed it. */
export function deadlineOf(
  campaign: Pick<Campaign, 'settings' | 'language'>,
  language: Language = campaign.language,
): string {
  const serial = campaign.settings.deadline ?? '';
  if (typeof serial !== 'number') return String(serial).trim();
  const minutes = Math.round((serial - UNIX_EPOCH) * MINUTES_A_DAY);
  const moment = new Date(minutes * 60_000);
  const time = () => moment.toISOString().slice(11, 16);
  if (serial > 0 && serial < 1) return time();
  if (serial < EARLIEST || serial > LATEST) return String(serial);

  const day = moment.getUTCDate();
  const date = fullDate({
    weekday: WEEKDAYS[language].split(' ')[moment.getUTCDay()] ?? '',
    day: language === 'fr' && day === 1 ? '1er' : String(day),
    month: MONTHS[language].split(' ')[moment.getUTCMonth()] ?? '',
    year: String(moment.getUTCFullYear()),
  });
  return [say(date, language), ...(minutes % MINUTES_A_DAY ? [time()] : [])].join(', ');
}
