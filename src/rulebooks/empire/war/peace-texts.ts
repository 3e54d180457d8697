import { phrase, words } from '../../../engine';

export const notAtWar = phrase('You are not at war with {other}.');
export const sent = phrase('Peace is offered: {terms}.');
export const noOffer = phrase('No offer of peace from {other} waits for your answer.');
export const answered = words('Your answer is sent.');
export const awaits = phrase(
  '{faction} offers peace: {terms}. To agree, order “accept peace with {faction}” by turn {lastTurn}.',
);
export const question = phrase('{faction} offers {other} peace: {terms}. Does it accept?');
export const declined = phrase('{other} declines the peace that {faction} offered.');
export const lapsed = phrase('The peace that {faction} offered {other} lapses unanswered.');
export const fails = phrase('The peace between {faction} and {other} falls through. {reason}');
export const atCrossPurposes = words('Each accepted the other’s terms, and they differ.');
export const made = phrase('{faction} and {other} make peace: {terms}.');
