import { phrase, words } from '../../engine';

export const sends = phrase(
  '{from} sends {given} ({gives}) to {to}, which receives {received} ({receives}).',
);
export const fallsShort = phrase('{from} has too little ({gives}) to send {to} all that is due.');
export const suspended = phrase('Nothing passes from {from} to {to} while {side} is out of play.');

export const stock = words('stock');
export const income = words('income');
export const sharedOut = phrase('({working}) x {spare} [held] / {asked} [due in all]');
export const noRoom = phrase('{working}, less what there is no room for');

export const noSuchStock = phrase('{side} has no stock called “{stock}”. It has: {stocks}.');
export const toItself = words(
  'This would move a stock to itself. Name another side, or another stock.',
);
export const howMuch = words(
  'Say how much moves: an amount, a share of the stock or a share of the income.',
);
export const onlyWhole = phrase(
  'The stock {stock} is counted in whole numbers, so the amount must be one.',
);
export const badRate = phrase(
  'A rate of {rate} makes no sense. It is how much arrives for each 1 that is given, so it must be above 0.',
);
