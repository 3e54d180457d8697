import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const tooLong = phrase('A paste may have {most} characters at most. Paste it in parts.');
export const tooMuchHtml = phrase(
  'A page may have {most} characters of HTML at most. Paste it in parts, or as plain text.',
);
export const tooManyOrders = phrase('A paste may give {most} orders at most. Paste it in parts.');
export const turnHasPassed = phrase(
  'The post was read for turn {read}, and it is now turn {turn}. Nothing was filed: read it again.',
);
export const nothingToFile = words('The post has no order that can be read. Nothing was changed.');
export const alreadyFiled = words(
  'These orders are already filed, and are not added again. If they are meant twice, copy their rows in Orders.',
);
export const cannotReplace = words(
  'One of this sender’s rows in Orders cannot be read. Put it right before replacing their orders.',
);
export const notRehearsed = words(
  'Problems stop the turn, so costs are not shown, and a name from a row with a problem is not known.',
);
export const repeated = words('The same order is already listed.');

export const whoIs = phrase('Nobody in Players is called {author}. Say who this is.');
export const noAuthor = words('This text names no author. Say whom it is from.');
export const notAPlayer = words('Its author does not play.');
export const ownPost = words('Your own post.');
export const partOfAReport = words('This seems to be part of one of your own reports or replies.');
export const pastedBefore = phrase('Pasted before, in turn {turn}.');
export const sameAsBefore = phrase('The same text was pasted in turn {turn}. Is this a new post?');
export const editedSince = phrase('This post was pasted in turn {turn}, and has changed since.');
export const beforeThisTurn = phrase('It was posted before turn {turn} opened.');
export const outvoted = words('Its author has voted again further down.');
export const supportsNoPost = words(
  'This seems to be a vote, but it does not say for which post. Rewrite it as the order.',
);
export const supportsMissingPost = phrase(
  'It supports post {post}, which is not above it in this paste. Paste them together.',
);
export const supportsNoOrder = phrase(
  'It supports post {post}, where something could not be read as an order of this side.',
);
export const supportsOldPost = phrase('It supports a post from before turn {turn}.');
export const perhapsSupports = phrase(
  'It says more than a plain yes. Is it a vote for post {post}?',
);
export const tooManyVotes = words(
  'This post supports too many orders to count. Rewrite it as those that it means.',
);
export const opposes = words(
  'This seems to be a vote against. The tally counts only support, so weigh it yourself.',
);
export const alreadyApproved = words('You have already approved this order.');
export const forTurn = phrase('It waits for turn {turn}.');
export const withdrawn = {
  edited: phrase('{name} has edited their post, so “{line}” is taken out of Orders.'),
  revoted: phrase('{name} has voted again, so their vote for “{line}” is taken out.'),
};
export const priceIt = phrase(
  'A free action of {side}: “{typed}”. Answer “{yes}”, “{no}”, or with terms such as “{example}”.',
);
export const noted = phrase('A note from {side}: “{typed}”');

export const received = phrase('{name}, turn {turn}: received, and understood as:');
export const receivedNothing = phrase('{name}, turn {turn}: no order could be read in your post.');
export const earlierOrders = {
  add: words('These come after the orders that you sent earlier for this turn.'),
  replace: words('These replace the orders that you sent earlier for this turn.'),
};
export const notUnderstood = words('Not understood, so not taken:');
export const otherLines = phrase('{n} other {n|line was|lines were} not read as orders.');
export const withTheGm = words('Passed to the GM to decide:');
export const leftOut = words('Read, but not taken:');
