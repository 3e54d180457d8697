import { words } from '../engine/text/language';
import { phrase } from '../engine/text/phrase';

export const notStarted = words(
  'There is no campaign in this spreadsheet yet. Choose New game to start one.',
);
export const newerFormat = phrase(
  'This campaign is in format {format}, and this Turnwright knows formats up to {known}. Update Turnwright. Nothing was changed.',
);
export const problemsFound = phrase(
  '{n} {n|problem needs|problems need} putting right first. Nothing was changed.',
);
export const noProblems = phrase('No problems: turn {turn} is ready to be played.');
export const noSetting = phrase('The row “{setting}” is missing. Choose Repair layout to add it.');
export const busy = words(
  'Turnwright is already at work in this spreadsheet, so this click changed nothing. Wait until it has finished.',
);
export const writeFailed = words(
  'Google did not take the write, and the campaign is as it was. Try again in a minute.',
);
export const writeUnknown = words(
  'Google did not confirm the write. It was made whole or not at all: reload the spreadsheet, and look at the Campaign and Report tabs before trying again.',
);
export const googleSaid = phrase('Google said: {message}');
export const couldNotFinish = words(
  'Turnwright could not finish, and nothing was changed. Try again in a minute.',
);
export const noConsent = words(
  'Turnwright lacks some of its permissions, so nothing was changed. Choose any item in the Turnwright menu, and tick every box when Google asks.',
);
export const wrongCall = words('This cannot be done as asked.');
export const noSuchTab = phrase('There is no tab “{tab}”. The tabs are: {tabs}.');

export const seedRevealed = phrase('The public dice of turn {turn} came from the seed {seed}.');
export const seedPledged = phrase(
  'The public dice of turn {turn} are already fixed. Their seed has the SHA-256 hash {hash}.',
);
export const newSecret = words(
  'This file did not have the campaign’s dice secret, as happens with a copy, so a new one was made. A hash published before now no longer applies.',
);
