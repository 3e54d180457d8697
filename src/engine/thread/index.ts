/** A copied page becomes posts by author, and each post becomes plain lines. */
import { bbcodeOf } from './html/bbcode';
import { postsInTree } from './html/posts';
import { treeOf } from './html/tree';
import { LineReader, setApart } from './lines';
import { Names, STAND_INS } from './lines/names';
import type { KnownNames, ThreadPage, Post, ThreadLine } from './post';
import { draftsIn, type PostDraft } from './text/posts';

export type { KnownNames, Post, ThreadLine } from './post';
export { namelessIn } from './text/boilerplate';
export { asideTexts } from './texts';

/** In characters of text. Callers refuse a longer page, and name the limit. */
export const LONGEST_PAGE = 500_000;
/** A browser writes every element's style into what it copies, so HTML is many times its text. */
export const LONGEST_HTML = 20 * LONGEST_PAGE;

export function postsIn({ text, html }: ThreadPage, known: KnownNames): Post[] {
  const names = new Names(known);
  const reader = new LineReader(names);
  const tree = html?.trim() ? treeOf(html) : undefined;
  const found = tree && postsInTree(tree);
  if (found) {
    return found
      .map((post) => postOf(post, reader.linesOf(cleaned(bbcodeOf(post.parts)), 'html')))
      .filter(({ lines }) => lines.length > 0);
  }

  const plain = draftsIn(cleaned(text.trim() || tree ? text : (html ?? '')), names);
  if (!tree) return postsFrom(plain, reader);
  // Quotations keep their marks only in the HTML, but that is worth less than knowing who wrote what.
  const marked = draftsIn(cleaned(bbcodeOf([tree], authorsIn(plain) > 0 || !text.trim())), names);
  const hasText = marked.some(({ body }) => body.some((row) => row.trim()));
  if (!hasText || authorsIn(marked) < authorsIn(plain)) return postsFrom(plain, reader);
  return postsFrom(marked, reader);
}

/** Without what nobody can see. A heap of accents on one letter would make normalising slow. */
function cleaned(text: string): string {
  return text
    .replace(/(\p{M}{8})\p{M}+/gu, '$1')
    .normalize('NFC')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(STAND_INS, ' ');
}

function authorsIn(drafts: readonly PostDraft[]): number {
  return new Set(drafts.flatMap(({ author }) => author ?? [])).size;
}

/** A heading with no text under it, such as a profile beside a post, is boilerplate of the post above. */
function postsFrom(drafts: readonly PostDraft[], reader: LineReader): Post[] {
  const posts: { draft: PostDraft; lines: ThreadLine[] }[] = [];
  let spare: ThreadLine[] = [];
  for (const draft of drafts) {
    const own = reader.linesOf(draft.body.join('\n'), draft.source);
    const lines = [
      ...setApart(draft.head, 'boilerplate'),
      ...setApart(draft.answered, 'quoted'),
      ...own,
      ...setApart(draft.foot, 'boilerplate'),
    ];
    if (own.length > 0) {
      posts.push({ draft, lines: posts.length > 0 ? lines : [...spare, ...lines] });
      spare = [];
    } else for (const line of lines) (posts[posts.length - 1]?.lines ?? spare).push(line);
  }
  if (spare.length > 0) return [{ lines: spare }];
  return posts.map(({ draft, lines }) => postOf(draft, lines));
}

function postOf(
  { author, id }: Pick<PostDraft, 'author' | 'id'>,
  lines: readonly ThreadLine[],
): Post {
  return { ...(author && { author }), ...(id && { id }), lines };
}
