import { joined, type Text } from '../text/language';
import { phrase } from '../text/phrase';
import type { Kind, Misread } from './kinds';
import type { Value } from './table';

const LONGEST_QUOTE = 80;

const foundInstead = phrase('Found “{found}”; expected {expected}.');
const foundNothing = phrase('It is blank; expected {expected}.');

/** What was found, what was expected, and any hint. */
export function misreadText(found: string, { expected }: Kind<Value>, { hint }: Misread): Text {
  const quoted = found.length > LONGEST_QUOTE ? `${found.slice(0, LONGEST_QUOTE)}…` : found;
  const mismatch = found ? foundInstead({ found: quoted, expected }) : foundNothing({ expected });
  return hint ? joined([mismatch, hint], ' ') : mismatch;
}
