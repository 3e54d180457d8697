/** What the players read in the shared files. */
import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const board = words('Board');
export const standings = words('Standings');
export const map = words('Map');
export const chronicle = words('Chronicle');
export const stamp = phrase('Before turn {turn} · revision {revision}');
export const untold = words('The record of this turn could not be read.');

export const heldOrders = words('Other orders');
export const help = words('Help');
export const howToOrder = [
  words(
    'Write one order a row in the yellow cells of the Orders tab. Pick a verb and add the details, or type the whole order in one cell.',
  ),
  words(
    'Once they are collected, each order has beside it how it was understood. You may change or delete it until the turn is played.',
  ),
  words('Tick the box when you are done. With no orders, that is a pass.'),
];

export const forExample = words('For example:');
export const tickWhenDone = words('← Tick when you are done');
export const asUnderstood = words('As understood');
export const otherForm = phrase('Orders, turn {turn}');
export const turnIsOver = words('This turn is over. Use the first tab.');
export const turnIsAhead = words('The GM went back. These wait for their turn.');

export const tooLate = phrase(
  'Not taken: turn {turn} was played without it. Write it on the first tab if you still mean it.',
);
export const tooLong = phrase('Not taken: an order may have {most} characters at most.');
export const notYourSide = phrase('Not taken: you do not play “{side}”. You play {sides}.');
export const whichSide = words('Not taken: choose one of your sides for it.');
export const nameInUse = words(
  'Not taken: your side shares its name with another player. Ask the GM to rename one of them.',
);
export const changedByTheGm = words('Received. The GM has since changed or removed it.');
