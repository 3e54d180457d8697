import { words } from '../../engine/text/language';

export const deadline = words('Deadline');
export const deadlineHint = words(
  'A date as you would write it, such as 31 January 8pm. Without a time, it is the end of that day.',
);
export const whichDate = words('Which do you mean?');
export const turnLength = words('Turn length');
export const lengthExample = words('7 days');
export const lengthHint = words('Each turn then sets the next deadline.');
export const timeZone = words('Time zone');
export const automatic = words('Advance by itself');
export const automaticHint = words(
  'It is checked once an hour. A turn that has a problem, or needs you, waits.',
);
export const pause = words('Pause');
export const resume = words('Resume');
export const oneMoreDay = words('Add a day');
export const change = words('Change', { context: 'button' });
