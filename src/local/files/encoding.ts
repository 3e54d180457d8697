import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { UserError } from './user-error';

/** Unicode, and what Excel saves as plain "CSV" on a Russian, a Korean and a Western Windows. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'cp1251', 'cp949', 'cp1252'];

export const isEncoding = (name: string): boolean => iconv.encodingExists(name);

/** The text of a file, and a note if its encoding was guessed and is not Unicode. */
export function decode(bytes: Buffer, name: string, given?: string) {
  // Only the start of a long file is examined, and UTF-8 reads ASCII as well as what may follow.
  const encoding =
    given ?? detect(bytes, { detectEncodings: ENCODINGS }).encoding?.replace('ascii', 'utf-8');
  if (!encoding) {
    throw new UserError('campaign', `${name} is not text. Save it again as "CSV UTF-8".`);
  }
  const notes = given || /^utf/i.test(encoding) ? [] : [`${name} was read as ${encoding}.`];
  return { text: iconv.decode(bytes, encoding), notes };
}
