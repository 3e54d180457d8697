import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const remarkOnOrder = phrase('{from} “{line}”: {reason}');

export const staysOpen = words('Without an answer, the question stays open.');
export const takesSuggestion = phrase('Without an answer, the next turn takes “{suggested}”.');
export const noSuchDecision = phrase(
  'No decision about “{subject}” is open. It may be settled, or its row may have a problem.',
);
export const answerRefused = words('This answer cannot be read, and was not written.');

export const cost = phrase('{item} {change} ({left} left)');
export const gain = phrase('{item} {change} (now {left})');
export const dependsOnDice = words('It depends on the dice.');

export const wouldBeRejected = phrase('As things stand, it will be rejected. {reason}');
export const noSuchProposal = phrase(
  '“{typed}” is no longer waiting for approval. Nothing was changed.',
);
export const noSuchDoubt = phrase(
  'The row “{typed}” has changed, or no longer reads that way. Nothing was changed.',
);
export const priceDiffers = phrase('The post puts the price at {noted}, but it is {real}.');
