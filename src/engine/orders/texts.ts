import { verbatim, words } from '../text/language';
import { phrase } from '../text/phrase';

export const tooLong = phrase(
  'An order may be {most} characters at most. Put each order on a line of its own.',
);
export const ambiguous = phrase(
  'It could mean more than one thing: {meanings}. Write the one that you mean.',
);
export const noVerb = words('This is not a known order.');
export const usage = phrase('Write “{usage}”, as in “{example}”.');
export const missing = phrase('Something is missing: {labels}.');
export const garbled = words('The words are known, but do not make one order.');
export const notUnderstood = phrase('“{typed}” was not understood.');
export const wholeNumberOnly = phrase('{label} must be a whole number, without a sign.');
export const ambiguousFigure = words(
  'Its mark could separate thousands or decimals: write it without one.',
);

export const noSender = words('From is empty. Fill in a side, a player or GM.');
export const unknownSender = phrase('“{from}” is not a side, a player with a side, or the GM.');
export const whichSide = phrase('It could be for any of {sides}. Put the side in From.');
export const stale = phrase(
  'It was for turn {meant}, and this is turn {turn}. Clear its Turn cell to use it now.',
);
export const struckOut = words('The GM struck it out.');
export const awaitsTheGm = words('Proposed; it waits for the GM’s approval.');
export const passed = words('No orders this turn.');
export const nothingFurther = words(
  'No further orders this turn. Those already given still stand.',
);
export const cancelled = phrase('{n} standing {n|order|orders} ended.');
export const nothingToCancel = words('No standing order matches it. “cancel” alone ends them all.');
export const wasCancelled = words('Cancelled.');
export const expanded = phrase('Worked out as {n} {n|order|orders}.');
export const done = phrase('Order “{line}”{note}: {outcome}');
export const rejected = phrase('Order “{line}”{note} rejected: {outcome}');
export const sources = {
  typed: verbatim(''),
  standing: words(' (standing)'),
  lingering: words(' (from an earlier turn)'),
  repeated: words(' (repeated)'),
  autopilot: words(' (autopilot)'),
  expanded: words(' (worked out)'),
};
export const switchedOff = words('That part of the rules is switched off in this game.');

export const atLeastOne = words('The number must be 1 or more.');
