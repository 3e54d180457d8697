import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const selfCheck = words('Self-check');
export const whatItDoes = words(
  'This tries whether Google behaves as Turnwright expects. For about a minute it adds tabs of its own, and one blank spreadsheet to your Drive, and then removes them. Your game is neither read nor changed. Go on?',
);
export const busy = words(
  'Something else is working on this spreadsheet, so nothing was tried. Try again in a minute.',
);
export const counts = phrase(
  'As expected (✓): {holds}. Different (✗): {differs}. Could not tell (?): {unknown}.',
);
export const takeCare = words(
  'Until the differences are explained, make a copy of the spreadsheet before each turn.',
);
export const tryAgain = words('A “?” may be a passing fault: try again in a few minutes.');
export const leftBehind = words(
  'If the tab “Turnwright self-check” is still there, run the self-check again: it deletes that tab and its hidden ones.',
);
export const sendIt = words(
  'Please send the lines below, or a picture of them, to Turnwright’s makers. They hold nothing of your game.',
);
