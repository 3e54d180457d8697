import { phrase, words } from '../../../engine';

export const yourself = words('Name a nation other than your own.');
export const hasFallen = phrase('{other} has no land left.');
export const oneATurn = phrase(
  'You have already given an order about trade or war with {other} this turn.',
);
export const offered = phrase('Offered. {other} has until next turn to give the same order.');
export const done = words('Done.');
export const agreed = words('Both sides agree.');
export const isAtWar = phrase('You are at war with {other}.');
export const notAtWar = phrase('You are not at war with {other}.');
export const isTrading = phrase('You already trade with {other}.');
export const notTrading = phrase('You do not trade with {other}.');
export const anyWar = words('In this game a nation at war trades with nobody.');
export const notLinked = phrase(
  'No border or unbroken road joined you to {other} when the turn began.',
);
export const offers = phrase('{side} offers {offer} to {other}, which can accept next turn.');
export const declares = phrase('{side} declares war on {other}.');
export const breaksOff = phrase('{side} breaks off trade with {other}.');
export const beginTrade = phrase('{side} and {other} begin to trade.');
export const makePeace = phrase('{side} and {other} make peace.');
