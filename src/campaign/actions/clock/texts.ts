import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const onlyWords = words(
  'The deadline is not a date, so it is posted as written and not counted down. A date looks like 2030-01-31 20:00.',
);
export const ambiguous = phrase(
  'The deadline “{typed}” is ambiguous: {dates}. Which do you mean? Write one of these: {examples}.',
);
export const noSuchDay = phrase(
  'The deadline “{typed}” is not in the calendar: that month has {n} days.',
);
export const noSuchMonth = phrase(
  'The deadline “{typed}” is not in the calendar: there is no month {month}.',
);
export const noSuchTime = phrase('The deadline “{typed}” has a time of day that does not exist.');
export const wrongWeekday = phrase(
  'The deadline “{typed}” has the wrong day of the week: that date is {date}.',
);
