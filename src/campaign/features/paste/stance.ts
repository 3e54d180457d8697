/** Whether a line is for or against another post, as `>>101 찬성` and `+1 to #14` are. */
import en from '../../../../locales/en/vocabulary/votes.json';
import fr from '../../../../locales/fr/vocabulary/votes.json';
import ko from '../../../../locales/ko/vocabulary/votes.json';
import ru from '../../../../locales/ru/vocabulary/votes.json';
import { fold } from '../../../engine/text/tokens';
import type { ThreadLine } from '../../../engine/thread/index';

export interface Stance {
  readonly isAgainst: boolean;
  /** The line says nothing else. */
  readonly isPlain: boolean;
  /** The numbers of the posts that it names. */
  readonly posts: readonly string[];
}

/** Whole words of folded text, in any language. The parts of `do not + agree|support` stand together. */
function anyOf(list: keyof typeof en, ...signs: string[]): RegExp {
  const entries = [en, ru, ko, fr].flatMap((words) => words[list].split(', '));
  const patternOf = (entry: string) =>
    fold(entry)
      .replace(/[.?()[\]{}^$\\]/g, '\\$&')
      .replace(/'/g, "['’]")
      .replace(/\*/g, '+')
      .split(' + ')
      .map((choices) => `(?:${choices})`)
      .join(' ?');
  const words = [...signs, ...entries.map(patternOf)].join('|');
  return new RegExp(`(?<![\\p{L}\\d])(?:${words})(?![\\p{L}\\d])`, 'gu');
}

const FOR = anyOf('for', '[+] ?1');
/** Too common to be a vote in a line that says anything else. */
const MERELY_FOR = anyOf('merelyFor');
const AGAINST = anyOf('against', '-1');
const FILLER = anyOf('filler');
const NUMBERED =
  /(?:#|no\.? ?|(?:post|пост|message) )(\d{1,5})(?!\d)|(?<!\d)(\d{1,5}) ?(?:번|레스)/gu;

export function stanceOf({ text, anchors = [] }: ThreadLine): Stance | undefined {
  const posts = [...anchors];
  const words = fold(text).replace(NUMBERED, (_, after?: string, before?: string) => {
    posts.push(after ?? before ?? '');
    return ' ';
  });
  const has = (pattern: RegExp) => words.search(pattern) >= 0;
  const rest = [AGAINST, FOR, MERELY_FOR, FILLER].reduce(
    (left, pattern) => left.replace(pattern, ' '),
    words,
  );
  const isPlain = !/[\p{L}\d?]/u.test(rest);
  const isAgainst = has(AGAINST);
  const isSaid = isAgainst || has(FOR);
  const isVote = posts.length > 0 ? isSaid || (isPlain && has(MERELY_FOR)) : isSaid && isPlain;
  // `ok` and `this` may only acknowledge a post.
  return isVote ? { isAgainst, isPlain: isPlain && isSaid, posts: [...new Set(posts)] } : undefined;
}
