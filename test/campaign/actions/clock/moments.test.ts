import {
  deadlineAt,
  dueAt,
  momentIn,
  nextDue,
} from '../../../../src/campaign/actions/clock/moments';
import { lengthKind } from '../../../../src/campaign/storage/tables/clock-settings';
import { Misread } from '../../../../src/engine/tables/kinds';
import { LANGUAGES } from '../../../../src/engine/text/language';

const read = (value) => lengthKind.read({ value }, {});

test.each([
  ['on time', '2027-01-08 20:00', '2027-01-08 20:40', 168, '2027-01-15 20:00'],
  ['three days late', '2027-01-08 20:00', '2027-01-11 20:00', 168, '2027-01-15 20:00'],
  ['four days late', '2027-01-08 20:00', '2027-01-12 21:00', 168, '2027-01-20 20:00'],
  ['early', '2027-01-08 20:00', '2027-01-05 09:00', 168, '2027-01-12 20:00'],
  ['after a day with no time', '2027-01-08', '2027-01-09 08:00', 168, '2027-01-15'],
  ['with no deadline', null, '2027-01-08 08:00', 48, '2027-01-10'],
  ['after one in words', 'Friday', '2027-01-08 08:10', 36, '2027-01-09 21:00'],
  ['so that it ends at midnight', '2027-01-08 12:00', '2027-01-08 12:05', 12, '2027-01-08'],
])('the next deadline of a turn played %s', (_, deadline, now, hours, next) => {
  expect(deadlineAt(nextDue(dueAt(momentIn(deadline)), momentIn(now), hours * 60))).toBe(next);
});

test('a date in a cell is the same moment as its text, and an impossible one is none', () => {
  expect(momentIn(45_292.75)).toBe(momentIn('2024-01-01 18:00'));
  expect(['2027-02-30', '2027-01-08 25:00', 7, 'soon'].map(momentIn)).toEqual(
    Array(4).fill(undefined),
  );
});

test.each([
  [7, 168],
  ['1,5', 36],
  ['36h', 36],
  ['2 Weeks', 336],
  ['3 дня', 72],
  ['2일 6시간', 54],
  ['1 jour, 12 heures', 36],
])('a turn length of %j is %i hours', (typed, hours) => {
  expect(read(typed)).toBe(hours);
});

test.each([0, -1, '', 'days', '90 minutes', '0.5 hours', '400 days', '1 day 12', '1 month'])(
  '%j is no turn length',
  (typed) => {
    expect(read(typed)).toBeInstanceOf(Misread);
  },
);

test.each(LANGUAGES)('a length written in %s reads back', (language) => {
  const lengths = [1, 2, 5, 24, 36, 121, 504];
  expect(lengths.map((hours) => read(lengthKind.write(hours, language)))).toEqual(lengths);
});
