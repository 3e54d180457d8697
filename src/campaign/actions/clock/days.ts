/** The day in a typed date, as any of the four languages writes it. */
import type { Language } from '../../../engine/text/language';
import { LOCALES } from '../../../engine/text/locales';

/** Not yet checked against the calendar. */
export interface TypedDay {
  readonly year: number | undefined;
  readonly month: number;
  readonly day: number;
}

/** These and the weekdays match folded words. */
const MONTHS = [
  /^(jan(uary|v|vier)?|янв(ар[ья])?)$/,
  /^(feb(ruary)?|fev(r|rier)?|фев(р|рал[ья])?)$/,
  /^(mar(ch|s)?|мар(та?)?)$/,
  /^(a[pv]r(il)?|апр(ел[ья])?)$/,
  /^(ma[yi]|ма[йя])$/,
  /^(june?|juin|июн[ья]?)$/,
  /^(july?|juil(l|let)?|июл[ья]?)$/,
  /^(aug(ust)?|aout|авг(уста?)?)$/,
  /^(sep(t|tember|tembre)?|сен(т|тябр[ья])?)$/,
  /^(oct(ober|obre)?|окт(ябр[ья])?)$/,
  /^(nov(ember|embre)?|ноя(б|бр[ья])?)$/,
  /^(dec(ember|embre)?|дек(абр[ья])?)$/,
];
const WEEKDAYS = [
  /^(sun(day)?|dim(anche)?|вс|воскресень[ея]|일(요일)?)$/,
  /^(mon(day)?|lun(di)?|пн|понедельника?|월(요일)?)$/,
  /^(tue(s|sday)?|mar(di)?|вт|вторника?|화(요일)?)$/,
  /^(wed(nesday)?|mer(credi)?|ср|сред[ауы]|수(요일)?)$/,
  /^(thu(r|rs|rsday)?|jeu(di)?|чт|четверга?|목(요일)?)$/,
  /^(fri(day)?|ven(dredi)?|пт|пятниц[ауы]|금(요일)?)$/,
  /^(sat(urday)?|sam(edi)?|сб|суббот[ауы]|토(요일)?)$/,
];

/** From 0 for Sunday, or -1. */
export const weekdayNamed = (word: string): number => WEEKDAYS.findIndex((each) => each.test(word));

/** The forms that leave no doubt which figure is which. A month's name has become `<12>`. */
const PLAIN = [
  /(?<!\d)(?<year>\d{4}) ?[-./] ?(?<month>\d\d?) ?[-./] ?(?<day>\d\d?)(?!\d)/,
  /(?<!\d)(?:(?<year>\d{4}|\d\d) ?년 ?)?(?<month>\d\d?) ?월 ?(?<day>\d\d?) ?일/,
  /(?<![\d:.h])(?<day>\d\d?)(?:st|nd|rd|th|er|-?го)?[ -]?(?:of )?<(?<month>\d+)>(?:[ .,-]*(?<year>\d{4}))?/,
  /<(?<month>\d+)>\.? ?(?:the )?(?<day>\d\d?)(?:st|nd|rd|th)?(?![\d:])(?:[ ,]+(?<year>\d{4}))?/,
];
const WITH_YEAR = /(?<![\d:])(\d\d?)([-./])(\d\d?)\2(\d{4}|\d\d)(?![\d:])/;
const WITHOUT_YEAR = /(?<![\d:])(\d\d?)(\/|\.(?=\d\d))(\d\d?)(?![\d:])/;

/** Each day that a folded text could mean, and the text without it. */
export function daysIn(text: string, language: Language) {
  const marked = text.replace(/\p{L}+/gu, (word) => {
    // In French, that is short for Tuesday.
    if (word === 'mar' && language === 'fr') return word;
    const month = MONTHS.findIndex((each) => each.test(word)) + 1;
    return month ? `<${month}>` : word;
  });
  for (const form of PLAIN) {
    const { year, month, day } = form.exec(marked)?.groups ?? {};
    if (day) return { days: [dayOf(day, month, year)], rest: marked.replace(form, ' ') };
  }
  const figures = WITH_YEAR.exec(marked) ?? WITHOUT_YEAR.exec(marked);
  if (!figures) return undefined;
  const days = daysOfFigures(figures, language);
  return days.length > 0 ? { days, rest: marked.replace(figures[0], ' ') } : undefined;
}

/** The custom of the language settles their sequence, if it has one and that gives a month. */
function daysOfFigures([, first, mark, second, year]: RegExpExecArray, language: Language) {
  const [dayFirst, monthFirst] = [dayOf(first, second, year), dayOf(second, first, year)];
  const yearFirst = year?.length === 2 ? dayOf(year, second, first) : undefined;
  const hasMonth = ({ month }: TypedDay) => month >= 1 && month <= 12;
  const { dateOrder = mark === '.' ? 'day first' : undefined } = LOCALES[language];
  const readings = { 'day first': dayFirst, 'year first': year ? yearFirst : monthFirst };
  const usual = dateOrder && readings[dateOrder];
  if (usual && hasMonth(usual)) return [usual];
  // Then it is a time, such as 8.30.
  if (!year && mark === '.' && !hasMonth(dayFirst)) return [];
  const others = [dayFirst, monthFirst, ...(yearFirst && mark === '-' ? [yearFirst] : [])];
  return others.some(hasMonth) || !year ? others.filter(hasMonth) : [dayFirst];
}

function dayOf(day = '', month = '', year?: string): TypedDay {
  const century = year?.length === 2 ? 2000 : 0;
  return {
    year: year ? century + Number(year) : undefined,
    month: Number(month),
    day: Number(day),
  };
}
