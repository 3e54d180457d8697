import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const title = phrase(
  '{turns} {turns|turn|turns} ahead, from {runs} {runs|run|runs} on throwaway dice',
);
export const asOrdered = words(
  'Sides follow their waiting and standing orders, and their autopilots if they have them. The others stay silent.',
);
export const allOnAutopilot = words(
  'Sides follow their waiting and standing orders. A side with none plays on autopilot.',
);
export const howToRead = words('Eight runs in ten end between the 10% and 90% figures.');
export const margin = phrase(
  'With this many runs, a chance may be off by about {points} percentage {points|point|points}.',
);
export const stoppedEarly = phrase(
  '{n} {n|run|runs} stopped early, and kept the figures reached by then. The first reason: {why}',
);

export const chances = words('Chances of at least once');
export const what = words('What');
export const who = words('Who');
export const chance = words('Chance', { context: 'in a forecast' });
export const anyone = words('anyone');
export const leavingPlay = words('Out of the game');
export const now = words('Now', { context: 'in a forecast' });
export const median = words('Median');

export const gameChanged = words(
  'The game changed while the forecast was running. Start it again.',
);
export const tooLong = words(
  'One run of this many turns takes too long for a game of this size. Choose fewer turns.',
);
export const badChanges = words('The second set of house rules cannot be used.');
export const misread = phrase('{what}: found “{value}”, expected {expected}.');
export const notInPlay = phrase('{rule} belongs to a rulebook that this campaign does not use.');
export const changedTwice = phrase('{rule} is given two values.');
