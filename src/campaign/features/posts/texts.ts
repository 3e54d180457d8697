import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const turnTitle = phrase('Turn {turn}');
export const startTitle = words('The game begins');
export const comingTurn = phrase('As turn {turn} opens');
export const whoPlays = words('Who plays');
export const dice = words('Dice');
export const moreRolls = phrase('…and {n} more. The GM has the full list.');
export const moreOnTheBoard = phrase('…and {n} more, in the board’s Rolls tab.');
export const earlyRolls = phrase('Rolls of turn {turn}, whose seed is revealed once it is played:');
export const byHand = words('by hand');
export const ordersDue = phrase('Orders for turn {turn} are due: {deadline}');
export const ordersWanted = phrase('Send your orders for turn {turn}.');
export const opensNext = phrase('Turn {turn} will be opened next. Hold your orders until then.');
export const fightsFirst = phrase(
  'Send your commands for the battle. Turn {turn} will be opened after it.',
);
export const notOpened = phrase(
  'Turn {turn} has not been opened as it now stands. Choose Open the turn.',
);
export const holdings = phrase('{side}: what you have');
export const examples = phrase('{side}: orders you could send');
export const waitingFor = phrase('Still waiting for: {players}.');
export const allAnswered = phrase('Everyone has answered for turn {turn}.');
export const limitTooLow = phrase('A part needs room for {least} characters at least.');
