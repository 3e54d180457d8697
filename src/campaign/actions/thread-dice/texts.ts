import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const threadMustRoll = phrase(
  'The thread has {n} {n|roll|rolls} to make first. The game has not changed.',
);
export const willAsk = words(
  'Some dice are the thread’s. You will get the lines to post before anything changes.',
);
export const keptFromThread = phrase(
  'Turnwright makes the rolls that not every player may see, under: {names}.',
);
export const heading = phrase('Dice for turn {turn}');
export const atMost = phrase('{threshold} or less');
export const modified = phrase('modifier {modifier:+}');

export const nothingWanted = words('No roll is waiting for the thread.');
export const noResults = words(
  'No result was found. Paste the posts with the rolls, or type each label and its number.',
);
export const outOfRange = phrase('{label}: {result} is not between {least} and {most}.');
export const otherDice = phrase('{label}: this was not rolled on the dice asked for, {dice}.');
export const rolledTwice = phrase(
  '{label} has several results: {results}. Paste only the one that counts.',
);
export const notUnderstood = phrase(
  'Left out, as it is not a result of a roll that is waiting: {text}',
);
export const wrongCount = phrase(
  'Results without a label: {found}. Needed: {needed}. Put each after its label, or give them all in sequence.',
);
export const unlabelled = phrase('{n} {n|result has|results have} no label, and will not be used.');

export const pasteOrRoll = words(
  'Post these lines. Yes: paste the results now. No: roll the rest for me. Cancel: come back when the thread has rolled.',
);
export const reallyRoll = words('Turnwright will roll the rest itself, without the thread. Go on?');
export const pasteResults = words(
  'Paste the posts with the rolls, or type the numbers in sequence.',
);
export const keepThese = words('Keep these results?');
export const pasteTooLong = phrase(
  'Results may have {most} characters at most. Paste them in parts.',
);

export const oneMessageEach = words('Send each command as a message of its own.');
export const labelAsReason = words(
  'Throw these dice under a post, and give the words before the colon as the reason.',
);
export const again = words('again');
export const commonRollWords = {
  'gm/special': words('Special order'),
};
export const wrongFaces = phrase(
  '{label}: {n} {n|number does|numbers do} not make a roll of {dice}.',
);
export const wrongTotal = phrase(
  '{label}: the dice come to {sum}, but the total given is {total}.',
);
export const notOwn = words('Rolls that are only quoted, struck out or hidden were left out.');
export const ofOtherTurns = phrase(
  'Rolls of other turns were left out. These dice are for turn {turn}.',
);
export const onlyTalk = phrase(
  '{label}: the number after it was taken for talk. If it is the result, delete the words that follow it.',
);
export const someAreSpare = words(
  'Roll them all in one post. Any that turn out not to be needed are dropped.',
);
