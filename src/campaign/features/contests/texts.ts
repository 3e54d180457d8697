import { words } from '../../../engine/text/language';

export const odds = words('Odds');
export const winner = words('Winner');
export const chance = words('Chance', { context: 'of a battle' });
export const drawn = words('Neither: a draw');
export const goesOn = words('Neither: it goes on');
