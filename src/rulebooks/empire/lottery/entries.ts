import { prose, table, term, words, type RowOf } from '../../../engine';

export const lotteryPosts = table({
  id: 'empire.lottery',
  name: term('Lottery'),
  about: words('The last posts of a thread, pasted in for the lottery.'),
  key: ['line'],
  list: true,
  columns: {
    line: {
      kind: prose(),
      header: term('Posts'),
      note: words(
        'Paste the posts here with their numbers and authors, or type one to a line: “990 Anna 57”. Then choose Draw the lottery.',
      ),
      width: 520,
    },
  },
});

type Row = RowOf<typeof lotteryPosts>;

export interface LotteryPost {
  readonly number: number;
  /** The forum's id for its author if it shows one, since most have the same name. */
  readonly reader: string;
  /** Its first roll. */
  entry?: number;
  readonly row: Row;
}

const HEADING = /^(?:>\d+>|#)?(\d{3,5})(?:\s*[:.)]\s*|\s+)(\S.*)$/;
const ROLL = /(?:\.dice \d+ \d+ ?\.|\[dice \d+ \d+ ?\])\s*[=:]?\s*(\d+)/i;
const TYPED = /^(.*\S)\s+(\d{1,3})$/;
const ID = /\(([\w+/=.]{5,})\)|ID:\s*(\S+)/;

/** The posts in pasted lines, and the first line with a roll that belongs to no post. */
export function postsIn(rows: readonly Row[]): { posts: LotteryPost[]; stray?: Row } {
  const posts: LotteryPost[] = [];
  for (const row of rows) {
    for (const line of row.line.split('\n').map((each) => each.trim())) {
      const [, rolled] = ROLL.exec(line) ?? [];
      const [, number, rest = ''] = HEADING.exec(line.replace(ROLL, '').trim()) ?? [];
      if (number !== undefined)
        posts.push({ ...postedBy(rest, rolled === undefined), number: Number(number), row });
      const post = posts[posts.length - 1];
      if (rolled === undefined) continue;
      if (!post) return { posts, stray: row };
      post.entry ??= Number(rolled);
    }
  }
  return { posts };
}

/** A heading that ends in a time or an id is the forum's; one that ends in a number was typed. */
function postedBy(heading: string, mayBeTyped: boolean): Pick<LotteryPost, 'reader' | 'entry'> {
  const [, bracketed, labelled] = ID.exec(heading) ?? [];
  const id = bracketed ?? labelled;
  if (id !== undefined) return { reader: id };
  const [, reader, entry] = (mayBeTyped ? TYPED.exec(heading) : null) ?? [];
  if (reader !== undefined) return { reader, entry: Number(entry) };
  return { reader: heading.replace(/\s+\d{4}[-./]\d.*$/, '') };
}
