import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const menu = words('Deadline');
export const pauseOrResume = words('Pause or resume');
export const extend = words('Extend…');
export const byHowMuch = words('By how much? For example, 2 days or 12 hours.');
export const automaticItem = words('Advance by itself…');
export const whenToAdvance = phrase('When should turns be played without you? {choices}.');
export const advancesWhen = phrase('Advance by itself: {when}.');

export const deadlineIs = phrase('Deadline: {when}.');
export const noDeadline = words('There is no deadline.');
export const minutes = phrase('{n} {n|minute|minutes}');
export const timeLeft = phrase('{time} left.');
export const pausedWith = phrase('Paused, with {time} left.');
export const paused = words('The clock is paused.');
export const passed = words('The deadline has passed.');

export const unknownZone = phrase(
  'The time zone "{zone}" is not known. Write it like Europe/Paris, UTC+3 or UTC.',
);
export const needsLength = words(
  'To advance by itself, the game needs a turn length, such as 7 days.',
);
export const needsDate = words(
  'To advance by itself, the game needs a deadline that is a date, such as 2030-01-31 20:00.',
);
export const alreadyPassed = words(
  'The deadline has passed, so the turn would be played within the hour. Set a later one first.',
);
export const unwatched = words(
  'Your account runs no hourly check here. Unless another GM’s does, choose Deadline → Advance by itself.',
);

export const notPlayed = phrase('Turn {turn} was not played by itself. {reason}');
export const notEarly = words('Even if all are done, it waits until the tables are put right.');
export const wasUndone = words('You undid it, so it waits for your Advance turn.');
export const battlesWait = words('A battle waits for you to play its rounds.');
export const notCollected = words(
  'Not all the players’ orders could be collected. It will be tried again in an hour.',
);
export const googleFailed = words('A call to Google failed. It will be tried again in an hour.');
