/** What the GM is told about the shared files. */
import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export * from './reader-texts';

export const about = phrase('{name}: {text}');

export const nothingShared = words('Nothing is shared yet. Choose Share → Board and player files.');
export const noPlayerFiles = words(
  'The players have no files to collect orders from. Choose Share → Board and player files.',
);
export const hasNoFile = phrase('No player named “{player}” has a file.');
export const notOpen = phrase(
  'This game has secrets, and a viewer of this file could read them all. To share it anyway, first tick {rule} in House rules.',
);
export const noAddress = words('No e-mail address in Players, so no file.');
export const notAnAddress = phrase(
  '“{email}” in Players is not one e-mail address, so there is no file.',
);
export const mishaps = {
  gone: words('The file was deleted. Restore it from the bin, or make it again.'),
  unlinkable: words(
    'Google Drive does not let Turnwright change this file’s link. To share it, make it again. To close it, open it, click Share and choose Restricted.',
  ),
  mangled: words(
    'This turn’s Orders tab is missing or has lost its shape. Choose Publish now, and if that does not help, make the file again.',
  ),
};
export const foreign = phrase(
  'The file belongs to {owner}, and this account cannot open it. Use that account, or make the file again.',
);
export const reassigned = phrase(
  'Held back: {email} would see the secrets of {sides}, which another player had. Correct Players, or choose Share → Publish now and confirm.',
);
export const sendAnyway = words('Sides have changed hands in Players. Send these files?');
export const wouldSee = phrase('{player} ({email}) will see the secrets of {sides}.');
export const hasNewFile = phrase('They have a new file. Send them its link: {address}');
export const carriedOver = phrase(
  '{n} collected {n|order was|orders were} carried over to their new Orders tab.',
);

export const lockedOut = phrase('No longer able to open their files: {players}.');
export const boardClosed = words('The board is closed, and its link no longer works.');
export const notShutOut = words('Not everyone could be shut out.');
export const linkUnseen = words(
  'Everyone who was let in by name is shut out. Turnwright cannot see this file’s link, so if somebody opened that, close it with the file’s Share button.',
);
export const notRemade = words(
  'The old file could not be closed to everyone, so no new one was made. Choose Make again once more, or Publish now to go on with the old one.',
);
export const oldFileOpen = phrase(
  'The old file may still be shared, and Turnwright cannot close it. Its owner can, with its Share button: {address}',
);
export const sharingStopped = words(
  'The work on the shared files stopped part-way. Share → Board and player files shows how they stand.',
);
export const problemsFirst = phrase(
  'The shared files cannot be written until {n} {n|problem is|problems are} put right.',
);

export const published = phrase('{n} {n|file is|files are} up to date.');
export const accessUpdated = words('Access is up to date.');
export const someFailed = phrase('{n} failed.');
export const publishedSoFar = phrase(
  'Time ran out after {n} of {all} files. Choose Share → Publish now to go on.',
);
export const onlySharingFailed = words(
  'This is done and saved: do not do it again. Only the shared files are behind.',
);
export const publishLater = words('Choose Share → Publish now to try again.');

export const collected = phrase(
  'The players’ files hold {n} {n|order|orders}. Done: {done} of {all}.',
);
export const collectedSoFar = phrase(
  'Time ran out after {n} of {all} files. Choose Share → Collect orders to go on.',
);
export const collectingStopped = words(
  'Collecting stopped part-way, so Orders may have only some of the players’ changes. Choose Share → Collect orders again.',
);
export const unread = words(
  'Their file could not be read, and may hold orders that are not in Orders.',
);
export const doubled = words(
  'They changed or deleted a line that you had edited in Orders. If your version is still there, it will be played too.',
);
export const notDone = phrase('Not done yet: {players}.');
export const lateLines = phrase(
  '{n} {n|order was|orders were} written for a turn that has been played, and not taken.',
);
export const refusedLines = phrase('{n} {n|line was|lines were} not taken. Their file says why.');
export const leftOut = phrase(
  'Collected before, but no longer in Orders as written, so left out: {lines}. To have one played, type it in Orders with the player’s name in From.',
);
export const lastCollected = phrase(
  'Orders were last collected {ago}. To play what the players have changed since, choose Share → Collect orders first.',
);
export const minutesAgo = phrase('{n} {n|minute|minutes} ago');
export const hoursAgo = phrase('{n} {n|hour|hours} ago');
export const notCollected = words(
  'This turn’s orders have not been collected from the players’ files. Choose Share → Collect orders first.',
);
export const collectedLongAgo = words(
  'The players’ files may hold orders that have not been collected. Choose Share → Collect orders first.',
);

export const share = words('Share');
export const collectOrders = words('Collect orders');
export const publishNow = words('Publish now');
