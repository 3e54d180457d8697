import { joined, type Text } from '../text/language';
import { phrase } from '../text/phrase';
import type { Kind, Misread } from './kinds';
import type { Value } from './table';

const LONGEST_QUOTE = 80;

const foundInstead = phrase(
  'Found “{found}”; expected {expected}.',
  'Найдено «{found}», а нужно: {expected}.',
  '적힌 값: “{found}”. 필요한 값: {expected}.',
  'Trouvé « {found} » ; attendu : {expected}.',
);
const foundNothing = phrase(
  'It is blank; expected {expected}.',
  'Пусто, а нужно: {expected}.',
  '비어 있습니다. 필요한 값: {expected}.',
  'Vide ; attendu : {expected}.',
);

/** What was found, what was expected, and any hint. */
export function misreadText(found: string, { expected }: Kind<Value>, { hint }: Misread): Text {
  const quoted = found.length > LONGEST_QUOTE ? `${found.slice(0, LONGEST_QUOTE)}…` : found;
  const mismatch = found ? foundInstead({ found: quoted, expected }) : foundNothing({ expected });
  return hint ? joined([mismatch, hint], ' ') : mismatch;
}
