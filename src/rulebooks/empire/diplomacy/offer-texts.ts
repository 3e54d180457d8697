import { phrase, term, words } from '../../../engine';

export const ANSWERS = {
  yes: term('accept', { context: 'answer', also: 'yes' }),
  no: term('decline', { context: 'answer', also: 'no, refuse' }),
};

export const opinionNeeded = phrase(
  'The opinion from which a faction of the GM’s is suggested to accept: {treaty}.',
);
export const offering = phrase('offer to {other}: {treaty}');
export const inForce = phrase('You already have a treaty with {other}: {treaty}.');
export const repeated = phrase('You have made this offer already, and {other} has yet to answer.');
export const noOffer = phrase('No such offer has reached you from {other}.');
export const whichOffer = phrase(
  '{other} has offered you two treaties. Name the one that you mean.',
);
export const sent = words('The offer is sent.');
export const accepted = words('You accept their offer.');
export const turnedDown = words('You decline their offer.');
export const declined = phrase('{other} declines the {treaty} that {faction} offered.');
export const lapsed = phrase('The {treaty} that {faction} offered to {other} lapses unanswered.');
export const awaits = phrase(
  '{faction} offers {other} a treaty: {treaty}. Order “accept {faction}” or “decline {faction}” by turn {lastTurn}.',
);
export const question = phrase(
  '{faction} offers {other} a treaty: {treaty}. The opinion is {opinion}, and {needed} is usually enough. Accept or decline?',
);
export const enemies = phrase('You are at war with {other}. Make peace first.');
