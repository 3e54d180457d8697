import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const working = words('Working…');
export const reading = words('Reading the spreadsheet…');
export const noAnswer = words('Google did not answer.');
export const mayHaveRun = words(
  'If you were changing something, look at the spreadsheet before you try again: it may have gone through.',
);
export const severalAccounts = words(
  'This often happens when a browser is signed in to several Google accounts. Open the spreadsheet in a private window with just one. Advance turn and Undo also work from the Turnwright menu.',
);
export const tryAgain = words('Try again');
export const cancel = words('Cancel');
export const close = words('Close');
export const newDice = words(
  'Use new dice, because players who have seen the rolls may change their orders',
);
export const copy = words('Copy');
export const copied = words('Copied');
export const copyByHand = words('Press Ctrl+C or ⌘C');
export const characters = phrase('{n} {n|character|characters}');
export const plainText = words('Plain text');
export const players = words('Players');
export const sides = words('Sides');
export const turnNumber = phrase('Turn {turn}');
export const noGame = words('This spreadsheet has no game yet. Start one with New game.');

export const orders = phrase('{n} {n|order|orders}');
