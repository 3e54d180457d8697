import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const readyToOpen = phrase('The game is set up. Choose Open the turn to begin turn {turn}.');
export const gameReady = phrase('The game is set up. When the orders are in, play turn {turn}.');
export const setUpAgain = phrase(
  'This spreadsheet already had a campaign, so only what was missing has been added. It is still turn {turn}.',
);
export const noSidesMade = phrase(
  'The game already has sides, so none was made for: {names}. Add a side on its rulebook’s tab, then name it in Players.',
);
export const repaired = words('The layout has been repaired.');
export const headerRaised = phrase('The header of the tab {tab} is back above its rows.');

export const repairAnyway = words('Repair the layout all the same?');
export const wouldLose = words(
  'Nothing was changed, because some cells cannot be brought back. To go on without them, choose Repair layout and confirm.',
);
export const changedSinceAsked = words(
  'The spreadsheet changed while you were being asked, so nothing was repaired. Choose Repair layout again.',
);
export const tabFromHistory = phrase(
  'The tab {tab} can come back only as the last action left it. What was typed or filed there since cannot.',
);
export const columnFromHistory = phrase(
  '{tab}: the column “{column}” can come back only as the last action left it. Your edits since then, and your formulas, cannot.',
);
export const cellsLost = phrase(
  '{tab}: what the column “{column}” held cannot be brought back for certain in these rows: {rows}.',
);
export const renameInstead = phrase(
  '{tab}: if “{found}” is that column, correct its heading to “{column}” instead, and nothing is lost.',
);
export const rowsWillJoin = phrase(
  '{tab}: the header will go above these rows, which will then be played: {rows}.',
);
export const undoInstead = words(
  'If this was a slip, do not repair: press Ctrl+Z (⌘Z on a Mac) in the spreadsheet, or use File → Version history, and everything is back as it was.',
);

export const demoPlayer = phrase('Player {n}');
export const noSuchTemplate = phrase('There is no template “{typed}”. The templates are {known}.');
export const scaleTooLarge = phrase('A demo can be {most} times the usual size at most.');
export const playerCount = phrase('Name from 1 to {most} players.');

export const importNeedsABlank = words('Tabs can be loaded only into a new, empty spreadsheet.');
export const noRulebookTabs = phrase(
  'No rulebook’s tabs were found. Name each after the tab that it holds, such as: {tabs}.',
);
export const canBeAdopted = words(
  'A tab needs a rulebook’s columns too, not only its name. A game of your own can be adopted as it is: add --own, or choose New game > Use my own sheet.',
);
export const emptyTab = words(
  'This tab is empty. Save it again with its rows, or leave it out to start as a new game does.',
);
export const wasEmpty = phrase('The tab {tab} was empty, so it starts as in a new game.');
export const hadNoRows = phrase('The tab {tab} had no rows, so it was given the usual ones.');
export const onlyNames = phrase(
  'The tab {tab} had only names. Wherever the rulebook has starting values for them, they were filled in.',
);
export const onlyOneColumn = phrase(
  'Only one column of the tab {tab} is read. These headings are not the game’s: {others}.',
);
export const badTitle = phrase('A tab’s name must have from 1 to {most} characters.');
export const cellTooLong = phrase('A cell holds {most} characters at most.');
export const noSuchPreset = phrase('No rulebook that is being started has the preset “{preset}”.');
export const tabNotUsed = phrase(
  '“{title}” is not a tab of the game. It is kept as your own, and no turn reads it.',
);
export const tabResembles = phrase(
  '“{title}” is not used: no turn reads it. It resembles the tab {name}. If it is meant as that, make it the only file or tab of that name, and import again.',
);
export const tabNotInPlay = phrase(
  '“{title}” is not used: no turn reads it. Its rulebook is not in play, or its headings are not that tab’s.',
);

export const titleTaken = words(
  'The new game needs a tab of this name. Rename yours, or start the game in another spreadsheet.',
);
export const rulesWritten = words(
  'This spreadsheet has rules of its own already. Add to them here, or start the game in another spreadsheet.',
);
export const ownRulesAdded = words(
  'The tabs for your own rules are ready: Own columns, Own rules and Own orders.',
);
