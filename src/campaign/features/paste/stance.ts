/** Whether a line is for or against another post, as `>>101 찬성` and `+1 to #14` are. */
import { fold } from '../../../engine/text/tokens';
import type { ThreadLine } from '../../../engine/thread/index';

export interface Stance {
  readonly isAgainst: boolean;
  /** The line says nothing else. */
  readonly isPlain: boolean;
  /** The numbers of the posts that it names. */
  readonly posts: readonly string[];
}

/** Whole words of folded text. */
function anyOf(...lists: string[]): RegExp {
  const words = lists.join(', ').split(', ').map(fold).join('|').replace(/'/g, "['’]");
  return new RegExp(`(?<![\\p{L}\\d])(?:${words})(?![\\p{L}\\d])`, 'gu');
}

const POLITELY = '(?:합니다|해요|한다|이요|이오|입니다|이다|함|해|요|임|표)?';
const FOR = anyOf(
  '[+] ?1, second(?:ed|ing)?, thirded, agreed?, support(?:ed|ing)?, in favou?r, ditto, aye, votes?, voting',
  'поддерж(?:иваю|у|иваем), соглас(?:ен|на|ны), плюсую, голосую, одобряю, присоединяюсь',
  "d'accord, soutiens, approuve, appuie, plussoie",
  `(?:찬성|동의|지지|재청|동감|추천)${POLITELY}, 한 ?표${POLITELY}, ㅊㅅ, ㅊㅊ`,
);
/** Too common to be a vote in a line that says anything else. */
const MERELY_FOR = anyOf(
  'yes, this, same, ok, за, да, oui, pour, ㅇㅇ, ㄱㄱ, 좋아요, 좋다, 좋음, 콜',
);
const AGAINST = anyOf(
  "-1, against, disagreed?, opposed?, veto, nay, (?:don't|do not|can't|cannot) (?:agree|support|second)",
  'против, возражаю, не (?:поддерж(?:иваю|у)|соглас(?:ен|на|ны))',
  "contre, pas d'accord",
  `(?:반대|비추)${POLITELY}, ㄴㄴ, (?:찬성|동의) ?(?:안|못) ?(?:함|해|해요|합니다)`,
);
const FILLER = anyOf(
  'i, we, me, too, also, to, for, with, on, and, that, it, post, plan, idea, fully',
  'я, мы, тоже, с, к, и, это, пост, постом, план, идею, полностью',
  'tout à fait, je, j, suis, moi, aussi, avec, à, au, le, et, message',
  '나도, 저도, 나는, 저는, 난, 전, 에, 에도, 이거, 이거에, 의견에, 완전, 적극, ㅋ+, ㅎ+',
);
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
