import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const title = words('Thread dice');
export const waiting = phrase(
  '{n} {n|roll is|rolls are} waiting. Post these lines, then paste the replies below.',
);
export const syntax = words('Forum or dice bot');
export const toPost = words('To post');
export const results = words('Results');
export const understood = words('Understood', { context: 'of a roll' });
export const kept = phrase('{n} {n|result is|results are} kept in Table dice.');
export const read = words('Read the results');
export const keep = words('Keep and go on');
export const rollRest = words('Roll the rest for me');
export const later = words('Later');
