/** What forums and chats act on, and how to keep them from it. */
import type { PostStyle } from './protocol';

export type PostFormat = PostStyle['format'];

/** A word joiner: it has no width, and a parser does not read across it. */
const BREAK = '\u2060';

/**
 * Text that reads the same, and sets off no tag, mention, die or fence. Whatever the format, since
 * a forum reads its own syntax in plain text too. This is all that a code block needs.
 */
export function inert(text: string): string {
  return text
    .replace(/\[(?=\s*[/*\p{L}])|<(?=[/!?@#:\p{L}])|@(?=\S)|&(?=#?\w+;)/gu, `$&${BREAK}`)
    .replace(/\.(?=dice|d\d)|[!/](?=r(?:oll)?\s)|([`[])(?=\1)/gi, `$&${BREAK}`);
}

/** Running text that shows as it is written. */
export function defused(text: string, format: PostFormat): string {
  if (format !== 'markdown') return inert(text);
  return inert(text)
    .replace(/[\\`*_~|<]|\](?=[(:])/g, '\\$&')
    .replace(/^([ \t]*)([#>]|[-+](?=[\s#-]))/gm, '$1\\$2');
}
