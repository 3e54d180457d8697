import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const overtaken = phrase(
  'The game moved on while you were confirming: a second click, or another GM. It is now turn {turn}. Nothing more was changed.',
);
export const editedMeanwhile = words(
  'The tables were edited while you were confirming. Nothing was changed: start again to see them as they are now.',
);

export const playTurn = phrase('Play turn {turn}?');
export const turnPlayed = phrase('Turn {turn}');
export const previewOf = phrase('Preview of turn {turn}');
export const previewOnly = words('Nothing has been changed.');
export const previewWithDice = words(
  'Nothing has been changed. These are practice dice: whatever depends on chance will differ in the real turn.',
);

export const ordersCounted = phrase('{n} {n|order|orders} will be carried out.');
export const willBeARerun = words(
  'This turn was played before and undone. The report will mark it as a rerun.',
);
export const silent = phrase('No answer yet from: {names}.');
export const onAutopilot = phrase('On autopilot: {names}.');
export const repeating = phrase('Repeating their last orders: {names}.');
export const proposalsWaiting = phrase(
  '{n} proposed {n|order waits|orders wait} for your approval, and will not run.',
);
export const decisionsOpen = phrase(
  '{n} {n|decision has|decisions have} no answer. Each takes its suggestion or waits, as its row says.',
);
export const tableDiceUnused = phrase(
  'These Table dice matched no roll in a rehearsal. Check their labels: {names}.',
);
export const formulasAtRisk = phrase(
  'The tab {tab} has formulas in cells that may be written: {cells}. One whose value changes is replaced by that value.',
);
export const willBeRejected = phrase('{where}: “{line}” will be rejected. {reason}');
export const carriesAWarning = phrase('{where}: “{line}”. {warning}');
export const listedTwice = phrase(
  '{where}: “{line}” is listed more than once, and each will be carried out.',
);

export const rerun = phrase(
  'Turn {turn} was undone and has been played again, with the same dice.',
);
export const rerunOnNewDice = phrase(
  'Turn {turn} was undone and has been played again, with new dice.',
);
export const changedSince = phrase('Changed since it was last played: {what}.');
export const nothingChanged = words('No table or order has changed since it was last played.');
export const ordersFrom = phrase('the orders from {from}');

export const notInThisCampaign = phrase(
  'This campaign does not play a rulebook that has “{rulebook}/{command}”.',
);
export const withoutAdvancing = phrase(
  'This is done now, and it stays turn {turn}. Undo takes it back.',
);

export const returnToTurn = phrase('Go back to before turn {turn}?');
export const returnedToTurn = phrase('Undone. Turn {turn} is ready to be played again.');
export const takeBack = phrase('Undo “{action}”?');
export const takenBack = phrase('Undone: “{action}”.');
export const editsWillGo = words(
  'These edits were made since. They will be taken out of the tabs, and kept in History:',
);
export const editedAfter = phrase('After “{action}”, edits in: {tabs}.');
export const ordersWillReturn = words(
  'The tabs go back to how they were, and the orders return to Orders. Orders for later turns stay queued.',
);
export const tabsWillReturn = words('The tabs go back to how they were.');
export const newDice = phrase('The GM has taken new dice, from turn {turn} on.');
export const nothingToUndo = words('There is nothing to undo.');
export const tooFewTurns = phrase(
  'History holds only {n} {n|turn|turns} to undo. Nothing was changed.',
);
export const damagedEntry = phrase(
  'The History entry of turn {turn} (revision {revision}) is damaged, so it cannot be undone. Nothing was changed. File > Version history in Google Sheets can bring back an earlier state.',
);
export const missingEntry = phrase(
  'Revision {revision} has been deleted from History, so Undo cannot go back that far. Nothing was changed. File > Version history in Google Sheets can bring back an earlier state.',
);
export const rulebookOff = phrase(
  'This was played with rulebooks that the Campaign tab no longer lists: {names}. List them again, then undo. Nothing was changed.',
);
export const noHistory = words(
  'History is missing or empty. A new one will be started, and nothing before it can be undone or verified. To get it back, use Ctrl+Z or File > Version history before you go on.',
);
export const historyLost = words(
  'The History tab is missing or empty, and Undo works from it. Nothing was changed. To get it back, use Ctrl+Z or File > Version history.',
);
export const alreadyPlayed = phrase(
  'Turn {turn} was already played, and the tabs hold its result. It would be played on top of that, with any dice that the players have seen. To go back, use Undo. To go on, set Turn in the Campaign tab to {next}.',
);
export const columnLost = phrase(
  '{tab}: the column “{column}” has been renamed or deleted, so what it held is not read. If you did not mean that, put it back under that heading.',
);

export const tabRestored = phrase(
  'The tab {tab} was missing. It is back as the last action left it, without any edits made since.',
);
export const columnRestored = phrase(
  'The tab {tab} had no column “{column}”. It is back, with the values that the last action left, without any edits made since.',
);
export const columnPartlyRestored = phrase(
  'The tab {tab} had no column “{column}”. It is back, but blank in the rows that History does not know, and without any edits made since the last action.',
);

export const noContests = phrase('This game has no rulebook "{rulebook}" with battles.');
export const notFree = phrase(
  '"{id}" is gone, or is in a battle already. Press Refresh, and choose again.',
);
export const starting = phrase('New battle: {attacker} against {defender}');

export const editUnknown = phrase(
  'Google did not confirm the write. It was made whole or not at all: look at the tab {tab} before trying again.',
);

export const heldStill = phrase(
  'These hold your own formulas, and were held still at their present values: {columns}.',
);
export const notForOne = phrase('{command} cannot be played for one battle alone.');
export const noContestOpen = words('No battle is open.');
export const whichContest = phrase('“{typed}” does not pick out one open battle. Give its number:');
export const listedContest = phrase('{n}. {title}: {attacker} against {defender}');
export const unfilledFormulas = phrase(
  '{tab}: the column “{column}” has a formula in every row but these, which hold nothing: {cells}. If they are new, copy it into them.',
);
