import fc from 'fast-check';
import { dateText, withZone } from '../../../../src/campaign/actions/clock/calendar';
import { written } from '../../../../src/campaign/actions/clock/moments';
import { readDeadline } from '../../../../src/campaign/actions/clock/reading';
import { LANGUAGES, say } from '../../../../src/engine/text/language';

const now = () => '2026-12-25T12:00:00Z';
const read = (typed, language = 'en', timeZone = '') =>
  readDeadline(typed, { language, timeZone, now });
const dateIn = (...args) => {
  const reading = read(...args);
  return reading.kind === 'date' ? written(reading.moment) : reading.kind;
};

test.each([
  '31.12.2026 20:00',
  '31/12/2026 20:00',
  '12/31/2026 8:00 PM',
  '31-12-2026 20:00:00',
  '2026-12-31 8pm',
  '2026-12-31T20:00:00',
  '2026/12/31 20:00',
  '2026-12-31 20:00 UTC',
  '31 December 2026, 8 p.m.',
  'Thursday, December 31st, 2026 at 8pm',
  '8 pm Dec 31',
  '20:00 Dec 31',
  'by Thu 31st of Dec, 20.00',
  '31-Dec-2026 20:00',
  '31 декабря 2026 г., 20:00',
  '31.12.2026г. в 20-00',
  'до четверга, 31-го декабря, в 8 часов вечера',
  'чт 31.12 20.00',
  '31 дек. в 20',
  '2026년 12월 31일 오후 8시',
  '26년 12월 31일(목) 저녁 8시까지',
  '12월31일 목요일 밤 8시',
  '2026. 12. 31. 오후 8:00',
  '12월 31일 20시'.normalize('NFD'),
  'jeudi 31 décembre 2026 à 20h',
  'le 31/12/2026 à 20 h 00',
  '31 déc. 8 heures du soir',
  '20h00 le 31 decembre',
  '\u00a031/12/2026\u202f20:00 ',
])('%j is read in a game of any language', (typed) => {
  expect(LANGUAGES.map((language) => dateIn(typed, language))).toEqual(
    Array(4).fill('2026-12-31 20:00'),
  );
});

test.each([
  ['31.01.2030 20:00', 'en', '2030-01-31 20:00'],
  ['01.02.2030', 'en', '2030-02-01'],
  ['01/02/2030 20h30', 'fr', '2030-02-01 20:30'],
  ['01/02/30', 'ru', '2030-02-01'],
  ['27.01.02', 'ko', '2027-01-02'],
  ['1/2 오전 8시 반', 'ko', '2027-01-02 08:30'],
  ['1월 2일 오후 12시 5분', 'ko', '2027-01-02 12:05'],
  ['03/03/2030', 'en', '2030-03-03'],
  ['Friday 01/02/2030', 'en', '2030-02-01'],
  ['mar. 5 janv.', 'fr', '2027-01-05'],
  ['1er mars à midi', 'fr', '2027-03-01 12:00'],
  ["1 mars 3h de l'après-midi", 'fr', '2027-03-01 15:00'],
  ['Mar 5 12:30am', 'en', '2027-03-05 00:30'],
  ['1 мая в 2 часа ночи', 'ru', '2027-05-01 02:00'],
  ['29 February 2028 midnight', 'en', '2028-02-29'],
  ['31.12.2026 24:00', 'ru', '2026-12-31'],
  ['20 December', 'en', '2026-12-20'],
  ['20 August', 'en', '2027-08-20'],
])('%j in a game in %s is %s', (typed, language, date) => {
  expect(dateIn(typed, language)).toBe(date);
});

test.each([
  ['01/02/2030 20:00', 'en', ['2030-02-01 20:00', '2030-01-02 20:00']],
  ['01/02/2030', 'ko', ['2030-02-01', '2030-01-02']],
  ['27-12-31', 'en', ['2031-12-27', '2027-12-31']],
  ['12월 31일 8시', 'ko', ['2026-12-31 08:00', '2026-12-31 20:00']],
  ['31 Dec at 8', 'en', ['2026-12-31 08:00', '2026-12-31 20:00']],
])('%j in a game in %s could be any of %j', (typed, language, dates) => {
  expect(read(typed, language).moments.map((moment) => written(moment))).toEqual(dates);
});

test.each([
  ['30 February', 'that month has 28 days'],
  ['2028-02-30 20:00', 'that month has 29 days'],
  ['31/04/2030', 'that month has 30 days'],
  ['2월 30일', 'that month has 28 days'],
  ['2030-13-01', 'there is no month 13'],
  ['31.13.2030', 'there is no month 13'],
  ['2030-01-31 25:00', 'time of day'],
  ['31 Jan 20:60', 'time of day'],
  ['31 Jan 20am', 'time of day'],
  ['Friday 31 December 2026', 'that date is Thursday 31 December 2026'],
])('%j is impossible: %s', (typed, cause) => {
  const { kind, notice } = read(typed);
  expect([kind, say(notice, 'en')]).toEqual(['impossible', expect.stringContaining(cause)]);
});

test.each([
  'Friday night',
  'Friday 20.30',
  '8.30',
  'when you may',
  'в пятницу вечером',
  '31 Dec or 2 Jan',
  '2 days after 31 Dec',
  '31 Dec 26',
  '31.12.2026 20:00 MSK',
  '2026-12-31 20:00 UTC+3',
  31.1,
])('%j stays words', (typed) => {
  expect(dateIn(typed)).toBe('words');
});

test('a date reads back as it is told, in each language', () => {
  const moments = fc.integer({ min: 16_000_000, max: 60_000_000 });
  const zones = fc.constantFrom('', 'Europe/Paris', 'UTC+3');
  fc.assert(
    fc.property(moments, fc.constantFrom(...LANGUAGES), zones, (moment, language, zone) => {
      const told = withZone(say(dateText(moment), language), zone);
      expect(read(told, language, zone)).toEqual({ kind: 'date', moment, startsDay: false });
    }),
    { seed: 1, numRuns: 300 },
  );
});
