import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const about = words(
  'Checks History against the dice and the rules, and changes nothing. The lists are for you: they may hold players’ secrets.',
);
export const checked = phrase('Entries checked: {done} of {total}');
export const unfinished = words('Stopped before the end.');
export const again = words('Verify again');
