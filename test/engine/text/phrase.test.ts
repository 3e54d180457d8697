import { exact } from '../../../src/engine/numbers/exact';
import { figure } from '../../../src/engine/text/figures';
import { LANGUAGES, say } from '../../../src/engine/text/language';
import { phrase, sum } from '../../../src/engine/text/phrase';

// As the build leaves it, with the translations in place.
const turns = phrase('{n|turn|turns}', '{n|ход|хода|ходов}', '턴', '{n|tour|tours}');

test.each([
  [0, 'turns', 'ходов', 'tour'],
  [1, 'turn', 'ход', 'tour'],
  [-1, 'turn', 'ход', 'tour'],
  [1.5, 'turns', 'хода', 'tour'],
  [2, 'turns', 'хода', 'tours'],
  [5, 'turns', 'ходов', 'tours'],
  [11, 'turns', 'ходов', 'tours'],
  [21, 'turns', 'ход', 'tours'],
  [112, 'turns', 'ходов', 'tours'],
  [122, 'turns', 'хода', 'tours'],
  [1_000_000, 'turns', 'ходов', 'tours'],
])('%d takes “%s”, “%s” and “%s”', (n, ...forms) => {
  expect(['en', 'ru', 'fr'].map((language) => say(turns({ n }), language))).toEqual(forms);
});

test.each([
  ['고블린', '이/가', '고블린이'],
  ['오크', '이/가', '오크가'],
  ['호빗', '을/를', '호빗을'],
  ['엘프', '은/는', '엘프는'],
  ['인간', '와/과', '인간과'],
  ['오크', '와/과', '오크와'],
  ['마을', '으로/로', '마을로'],
  ['은행', '으로/로', '은행으로'],
  ['“길드”', '을/를', '“길드”를'],
  ['30%', '이/가', '30%가'],
  [30_000, '을/를', '30,000을'],
  [2, '이/가', '2가'],
  [7, '으로/로', '7로'],
  [1e12, '이/가', '1,000,000,000,000가'],
  ['Вася', '이/가', 'Вася이(가)'],
])('%s with %s is %s', (value, particle, expected) => {
  expect(say(sum(`{value:${particle}}`, { value }), 'ko')).toBe(expected);
});

test('figures are grouped and marked as each language does it', () => {
  const inAll = (...how) =>
    LANGUAGES.map((language) => figure(how[0], language, how[1]).replace(/\u00a0/g, '_'));
  expect(inAll(-1234567.5)).toEqual([
    '-1,234,567.5',
    '-1_234_567,5',
    '-1,234,567.5',
    '-1_234_567,5',
  ]);
  expect(inAll(0.075, '+%')).toEqual(['+7.5%', '+7,5%', '+7.5%', '+7,5_%']);
  expect(figure(exact(-1).over(1e9), 'en')).toBe('0');
});

test('a name that looks like a blank stays a name', () => {
  expect(say(sum('{a} {b}', { a: '{b} $&', b: 'x' }), 'en')).toBe('{b} $& x');
});
