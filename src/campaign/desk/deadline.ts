import { say, words, type Language } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';
import type { Campaign } from '../campaign';
import { DAY, MINUTE_MS, momentIn } from '../deadline/moments';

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

/** In words, or nothing. It is told as the GM typed it, followed by the campaign's time zone. */
export function deadlineOf(
  campaign: Pick<Campaign, 'settings' | 'language'>,
  language: Language = campaign.language,
): string {
  const { deadline, timeZone } = campaign.settings;
  const isTime = typeof deadline === 'number' && deadline > 0 && deadline < 1;
  const minutes = isTime ? Math.round(deadline * DAY) : momentIn(deadline);
  if (minutes === undefined) return String(deadline ?? '').trim();
  const moment = new Date(minutes * MINUTE_MS);
  const time = moment.toISOString().slice(11, 16);
  const zone = timeZone ? ` (${timeZone})` : '';
  if (isTime) return time + zone;

  const day = moment.getUTCDate();
  const date = fullDate({
    weekday: WEEKDAYS[language].split(' ')[moment.getUTCDay()] ?? '',
    day: language === 'fr' && day === 1 ? '1er' : String(day),
    month: MONTHS[language].split(' ')[moment.getUTCMonth()] ?? '',
    year: String(moment.getUTCFullYear()),
  });
  return [say(date, language), ...(minutes % DAY ? [time] : [])].join(', ') + zone;
}
