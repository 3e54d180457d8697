import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const from = words('From');
export const awaited = phrase('{name} (waiting)');
export const theirPost = words('Their post');
export const pasteHere = words('Paste one post here, or a whole page of the thread');
export const howItWorks = words(
  'You will see here how each line is understood. Nothing is written until you file the orders.',
);
export const fromIsFor = words('From is only for text that names no author.');
export const withMarks = words(
  'Read with the page’s quotations and strike-through. Typing in the box loses them.',
);
export const notKept = words('This is too long to keep if you close the page.');
export const clear = words('Clear');
export const vocabulary = words('Open Vocabulary');
export const saveChoices = words('Save my choices');
export const saved = words('Your choices are saved');
export const replyTo = words('Reply to');
export const toLookAt = phrase('{n} {n|line waits|lines wait} for you');
export const skippedLines = phrase('{n} {n|line|lines} skipped');
export const others = words('Other posts');
export const whoIs = phrase('Who is {author}?');
export const askedOnce = words('Your answers are remembered when you file.');
export const everyoneElse = words('All the others');
export const notAPlayer = words('Not a player');
export const votesFor = phrase('{side}: tick the winners');
export const support = phrase('{n} {n|vote|votes}: {names}');
export const accept = phrase('Accept: {line}');
export const keep = phrase('Remember that “{word}” means “{means}”');
export const keepIgnoring = phrase('Remember to ignore “{word}”');
export const rewrite = words('Rewrite');
export const rewriteAs = words('Write it as an order');
export const readAgain = words('Read it');
export const useForm = words('Use a form');
export const takeBack = words('Change my mind');
export const fileAnyway = words('File it anyway');
export const CHOICES = {
  later: words('For next turn'),
  free: words('Free action'),
  note: words('Keep as a note'),
  never: words('Leave out'),
};
export const FATES = {
  now: words('Accepted'),
  later: words('Next turn'),
  free: words('To price in Decisions'),
  note: words('Note in Decisions'),
  never: words('Left out'),
};
export const read = words('Read the post');
export const file = phrase('File {n} {n|order|orders}');
export const filed = phrase('{n} {n|order|orders} filed');
export const reply = words('Reply');
export const next = phrase('Next: {name}');
export const replaceOrAdd = phrase(
  'They already have {n} {n|order|orders} for this turn. Replace or add?',
);
export const replace = words('Replace');
export const add = words('Add');
export const earlier = words('Earlier orders');
export const STATES = {
  understood: words('Understood', { context: 'of an order' }),
  rejected: words('Will be rejected'),
  suggested: words('Is this meant?'),
  unreadable: words('Unreadable'),
  skipped: words('Skipped'),
};
export const orderForm = words('Write an order with a form');
export const order = words('Order');
export const optional = phrase('{label} (optional)');
export const addLine = words('Add the line');
export const noForms = words('They have no side in play.');
export const ownPost = phrase(
  'This order must come from {side} by name. File or clear the post above first.',
);
