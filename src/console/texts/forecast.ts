import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const about = words(
  'Plays the coming turns many times on throwaway dice. Nothing in the game changes, and the real dice are not used.',
);
export const turns = words('Turns ahead');
export const runs = words('Runs');
export const autopilot = words('Put silent sides on autopilot');
export const compare = words('Compare with another value of…');
export const chooseRule = words('(a house rule)');
export const presently = phrase('Now: {value}.');
export const remove = words('Remove');
export const start = words('Forecast');
export const played = phrase('Runs played: {done} of {total}');
export const now = words('now');
export const howDrawn = words('The line is the median, and the band runs from 10% to 90%.');
