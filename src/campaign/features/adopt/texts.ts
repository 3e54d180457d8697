import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const MISSHAPEN = {
  noTable: words('No row of headers was found here, with rows below it.'),
  form: words(
    'This is a form of labels and values. Put the labels across the top, and the values in a row below them.',
  ),
  sideways: words(
    'This table lies on its side. Copy it, and use Paste special > Transposed in a new tab.',
  ),
  bareCorner: words('The column of names has no header. Type one above it.'),
  stacked: words('There is a second table below the first. Give each table a tab of its own.'),
  unnamed: words('No column tells these rows apart. Add one with a different name in each row.'),
};
export const shapeNeeded = words(
  'Turnwright needs a header across the top, and a row for each side or thing, like this:',
);
export const SHAPE = [
  words('Faction, Gold, Income'),
  words('Nordmark, 100, 30'),
  words('Sarn, 80, 25'),
];
export const nameIsTaken = words(
  'Turnwright has a tab of its own by this name. To use this one in your rules, rename it.',
);
export const takenOver = words(
  'Turnwright will use this as its own tab of that name, and add its columns and formats. To keep it as it is, rename it.',
);
export const FAULTS = {
  repeated: words('Another column has the same header. Rename one of them to use it.'),
  apart: words('This seems to belong to another table, which needs a tab of its own.'),
};
export const formulaKept = words('Its formulas stay. A turn reads what they show.');
export const formulaAtRisk = words('A rule that changes this stock will write over its formulas.');
export const formulaAsText = words(
  'Its formulas are only text here, as in any CSV file. An .xlsx file keeps them working.',
);
export const leftAlone = words('leave alone');
export const rowOf = phrase('a row of {tab}');
export const eachTurn = phrase('{stock} each turn');

export const nothingToAdopt = words('No tab here can be used as it is.');
export const noSides = words('Choose “side” for the column that names those who give orders.');
export const mistaken = words('Some of these choices do not fit together.');
export const alreadyPlaying = words(
  'This spreadsheet has a game already. To bring in another tab, list its columns in Own columns.',
);
export const alreadyDescribed = words(
  'These tabs have their own rules already, so there is nothing to propose. Import them without --own, or choose Advanced > Own rules.',
);
export const toMend = words('Mend these cells before the first turn:');
