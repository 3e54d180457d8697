import { words } from '../engine/text/language';
import { phrase } from '../engine/text/phrase';

export const noHeader = phrase(
  'The header row was not found. One of the first {rows} rows must name the columns: {columns}.',
);
export const noColumn = phrase(
  'The column “{column}” is missing. Give it back its heading, or choose Repair layout to add it.',
);
export const misspeltColumn = phrase('Found the heading “{found}”; expected “{column}”.');
export const notRead = phrase(
  '{where}: the column “{found}” is not read. If it is meant as “{column}”, which is missing or empty, put its values under that heading.',
);
export const rowsAboveHeader = phrase(
  'The header is in row {row}, below rows of the table that start in row {first}: it may have been sorted with them. Choose Repair layout to put it back on top. If they are notes of your own, leave a blank row between them and the header.',
);
export const columnTwice = phrase(
  'The column “{column}” is also in {other}. Rename one of the two.',
);
export const rowTwice = phrase('“{key}” is also in row {row}. Keep one of the two, or rename one.');
export const failedFormula = words('Mend the formula, or type a value in its place.');
export const stillLoading = words('The formula has not finished. Wait for it, then try again.');
export const spilled = words(
  'A formula in another cell fills this one, and the turn has to write here. Paste the range as values, or move the formula to a column of your own.',
);
export const noTab = words(
  'This tab is missing, or has lost its header row. Put it back, or choose Repair layout to make it again.',
);
export const tabTwice = phrase(
  'This tab and “{other}” both look like the tab {name}. Give the one in play that name, and the other a name of its own, or delete it.',
);
export const tabRenamed = phrase(
  'This tab was made as {name}, and “{other}” now looks like it too. To play on with this one, rename the other. To play with the other, delete this one.',
);
export const noColumnLetter = words(
  'This column of the grid has no letter. Type the next one here, in the Latin alphabet.',
);
export const noRowNumber = words('This row of the grid has no number. Type the next one here.');
export const labelTwice = phrase('The same coordinate is in {other}. Change one of the two.');
