import { term, words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const thePublic = term('public', { also: 'everyone' });
export const noSuchViewer = phrase('No player or side is called “{name}”. Choose from: {names}.');
export const nothingPlayed = words('No turn has been played yet.');
export const noSuchTurn = phrase(
  'Turn {turn} is not in History: it has not been played, or was undone. The last one is turn {last}.',
);
export const unreadableEntry = phrase(
  'Entry {revision} of History is missing or damaged, so this cannot be shown. The spreadsheet’s version history may still have it.',
);
export const otherChanges = words('other changes');
export const asTyped = words('As typed');
export const asUnderstood = words('As understood');
export const yes = words('yes');
export const no = words('no');
export const blank = words('(blank)');

export const nothingToExplain = words('Nothing to explain here');
export const whatCanBeExplained = words(
  'Select a cell in one of the game’s tables, a house rule, or a line of Ledger or Rolls, and ask again.',
);
export const notACell = phrase('“{cell}” is not the address of a cell, such as B2.');
export const cellTitle = phrase('{row} · {column}: {value}');
export const unreadableCell = words(
  'Turnwright cannot read this cell. The console’s list of problems says why.',
);
export const fromFormula = phrase('It comes from your formula {formula}');
export const editedByHand = phrase('It was edited by hand after “{action}”, from {from} to {to}.');
export const addedByHand = phrase('This row was added or renamed by hand after “{action}”.');
export const changedBy = phrase('“{action}” took it from {from} to {to}.');
export const untouched = words('No rule has changed it since the last turn began.');
export const yoursToSet = words('You set this value. The rules only read it.');
export const byDefault = phrase('The default is {value}.');
