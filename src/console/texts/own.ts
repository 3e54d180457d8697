import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const proposalsOnly = words(
  'These are proposals. Nothing changes until you accept them, and your layout, formulas and notes stay.',
);
export const noTabs = words(
  'This spreadsheet is empty. Type or paste your tables, and look again.',
);
export const lookAgain = words('Look again');
export const rowCount = phrase('{n} {n|row|rows}');
export const column = words('Column');
export const values = words('Values');
export const is = words('Is');
export const seenBy = words('Seen by');
export const rungs = words('Its words, from the lowest');
export const kindsExplained = words(
  'A side gives orders. A stock changes through the ledger, and is shown in posts and charts.',
);
export const obviousRules = words('Rules');
export const noObviousRules = words(
  'No stock has an Income or an Upkeep beside it. You can write your rules next, in the rule editor.',
);
export const forEach = phrase('For each row of {tab}');
export const cellsToMend = words('These cells would stop a turn. You can mend them now or later.');
export const accept = words('Accept and start');

export const noOwnRules = words(
  'This game has no rules of its own yet. They are kept in three tabs, which can be added now.',
);
export const addTabs = words('Add the tabs');
export const pick = words('Rule or order');
export const newRule = words('+ New rule');
export const newOrder = words('+ New order');
export const unsaved = words('not saved');
export const hasProblems = words('has problems');
export const save = words('Save');
export const revert = words('Discard changes');
export const savedTo = phrase('Saved to {tab}.');
export const savedFaulty = phrase('Saved to {tab}. No turn can be played until it is mended.');
export const names = words('Names you can use here');
export const noNames = words('Click in a field to see its names. Click a name to put it in.');
export const trial = words('What it would do now');
export const trialAlone = words('By itself, as the sheet stands. Nothing is changed.');
export const trialDice = words('These dice are a sample. The turn will roll its own.');
export const tryAs = words('Try it as');
export const tryAsHint = words('The order with its slots filled in. Blank tries an example.');
export const mendFirst = words('Mend its problems to see this.');
export const writeFirst = words('Write it to see this.');
export const cellsUnread = words('It cannot be tried until these cells are mended.');
export const noRows = words('There are no rows to try it on.');
export const once = words('Once');
export const noChange = words('Nothing changes.');
export const moreRows = phrase('And {n} more {n|row|rows}.');
export const OUTCOMES = {
  done: words('done', { context: 'of a rule' }),
  skipped: words('skipped', { context: 'of a rule' }),
  rejected: words('rejected', { context: 'of a rule' }),
  stopped: words('stops the turn'),
};
