import { words } from '../text/language';
import { phrase } from '../text/phrase';

export const story = words('Not an order.');
export const heading = words('A heading.');
export const noOrder = words(
  'This may be meant as an order, but none of the game’s orders fits it.',
);
export const takesAway = words(
  'This takes something back or away, and no order does that here. If it changes an order, correct that one.',
);
export const unknownWords = phrase('Not a known word: “{typed}”.');
export const leftOver = phrase('This reading leaves out “{typed}”.');
export const misspelt = phrase('“{typed}” is taken to mean {meant}.');
export const inferred = phrase('{label} is not given, and is a guess.');
export const noVerb = words('It does not say what to do.');
export const unlikely = words('As things stand, this side is unlikely to mean that.');
export const severalMeanings = words('It could mean more than one thing.');
export const unevenList = words('It is not clear what in this list goes with what.');
export const mayBeOutcome = words('It may only describe the order before it.');
export const oddAmount = phrase('It is not clear what “{typed}” counts.');
export const takenFrom = phrase('It says “from {typed}”, which may be the opposite.');
export const ownWords = words(
  'Part of it is taken as a name or as free text, and may not be meant so.',
);
export const standingUnclear = words('“Every turn” could mean one of these orders, or all.');
export const countsOnWaiting = words(
  'The amount depends on whether the orders already filed stay.',
);
export const tooLong = words('Its sentence is too long to be read as a whole.');
export const whichSide = words('It could be for another of this player’s sides.');
export const takenBack = phrase('It may be taken back further on, by “{typed}”.');
export const notConfirmed = phrase(
  'It was not played, as its meaning is not certain. It may be: {readings}.',
);

const correction = phrase('It corrects something said before (“{typed}”).');

export const moods = {
  condition: phrase('It depends on a condition (“{typed}”).'),
  question: phrase('It is a question (“{typed}”).'),
  negation: phrase('It says not to (“{typed}”).'),
  later: phrase('It is a plan for later (“{typed}”).'),
  past: phrase('It tells of the past (“{typed}”).'),
  other: phrase('It is about someone else (“{typed}”).'),
  hedge: phrase('It may be only a thought (“{typed}”).'),
  state: phrase('It may only say how things are (“{typed}”).'),
  or: phrase('It offers a choice (“{typed}”).'),
  instead: correction,
  retract: correction,
  every: phrase('It may be meant for every turn (“{typed}”).'),
};
