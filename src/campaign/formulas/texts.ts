import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const at = phrase('{where}: {what}');
export const inRow = phrase('row {row} of the range');
export const inColumn = phrase('column {column} of the range');
export const aRightCall = phrase('For example: {call}');
export const missing = phrase('The argument {name} is missing; expected {expected}.');
export const tooMany = phrase(
  'Argument {position} is one too many. After {names} come only this rulebook’s content tabs or House rules, as ranges with their header row.',
);
export const unequal = {
  rows: phrase(
    '{one} has {its} rows and {other} has {others}. Give them the same number of rows, or one.',
  ),
  columns: phrase(
    '{one} has {its} columns and {other} has {others}. Give them the same number of columns, or one.',
  ),
};
export const foundADate = phrase('Found a date; expected {expected}.');
export const isAFraction = words('In a formula 1 is 100%: write 30% or 0.3, not 30.');
export const noResult = phrase(
  'These values of {names} give no result that a cell can hold exactly.',
);
export const inCell = phrase('cell {cell} of the range');
export const tabTwice = phrase('Argument {position} is the tab {tab} again. Pass it once.');
export const afterATab = phrase(
  'Argument {position} follows a tab, but has no header row of a content tab or House rules. Tabs come last.',
);
export const unclearPercent = phrase(
  'A formula cannot see whether this is {small:%} or {large:%}. Type it with a percent sign; for {large:%}, put an apostrophe before it too.',
);
