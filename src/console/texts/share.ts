import { words } from '../../engine/text/language';

export const board = words('Board');
export const aboutBoard = words(
  'A spreadsheet with the public tables, standings and chronicle, refreshed after each turn. Anyone with its link can read it.',
);
export const makeBoard = words('Share a board');
export const link = words('Link');
export const open = words('Open');
export const stop = words('Stop sharing');

export const stillOpen = words('Still open');
export const aboutStillOpen = words(
  'Somebody who should be shut out may still have these. Publish now tries again. Or open each, and close it with Google’s Share button.',
);
export const closedByHand = words('I have closed them myself');
export const aboutClosedByHand = words(
  'Turnwright will take your word for it, and stop trying to close these files.',
);

export const playerFiles = words('Player files');
export const aboutPlayerFiles = words(
  'A private spreadsheet for each player who has an e-mail address in Players, with their report, their tables and a tab for their orders.',
);
export const makeFiles = words('Give players their files');
export const collect = words('Collect orders');
export const publish = words('Publish now');
export const behind = words('out of date');
export const done = words('done');
export const remake = words('Make again');
export const aboutRemaking = words(
  'The new file has a new link. The old one stays in your Drive, shared with nobody, and orders in it that were not collected are not carried over.',
);

export const openGame = words('Open game');
export const aboutOpenGame = words(
  'For a game with no secrets: the players who have an e-mail address can read this very spreadsheet, and its tabs are protected.',
);
export const shareWorkbook = words('Share this spreadsheet');
export const openGameWarning = words(
  'Viewers can reach every tab, hidden ones included: everyone’s orders, your decisions and notes, the players’ e-mail addresses and all of History. Protection stops editing, not reading. What they have seen cannot be taken back.',
);
