import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const refresh = words('Refresh');
export const deadline = phrase('Deadline: {when}');
export const phases = words('Phases of the turn');
export const openTurn = words('Open the turn');
export const openingPost = words('The opening post');
export const openingChanged = words('The opening has changed. Open the turn again, and post it.');
export const fightsWait = words('A battle waits for commands.');
export const toTab = phrase('{tab} tab');
export const advanceTurn = words('Advance turn');
export const undo = words('Undo');
/** Beside Cancel, which in Russian and French is the same word as Undo. */
export const takeBack = words('Undo', { context: 'a turn' });
export const played = phrase('{turn} is played, and ready to post.');
export const problems = phrase('{n} {n|problem stops|problems stop} the turn');
export const warnings = phrase('{n} {n|order carries|orders carry} a warning');
export const rejected = phrase('{n} {n|order|orders} will be rejected');
export const answered = phrase('{n} of {all} answered');
export const missed = phrase('Missed {n} {n|turn|turns}');
export const done = words('Done');
export const pointsLeft = words('Points left');
export const ANSWERS = {
  submitted: words('Submitted'),
  passed: words('Passed'),
  silent: words('Waiting'),
  autopilot: words('Autopilot'),
};
export const decisions = words('Decisions');
export const noAnswer = words('No answer');
export const suggested = phrase('Suggested: {suggested}.');
export const save = words('Save');
export const saved = words('Saved');
export const lookUp = words('Look up');
export const proposals = words('Proposals');
export const approve = words('Approve');
export const strikeOut = words('Strike out');
export const doubts = phrase('{n} {n|row of Orders waits|rows of Orders wait} for you');
