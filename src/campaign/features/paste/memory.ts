/** The posts that were pasted before, so that the growing thread can be pasted every evening. */
import { groupBy } from '../../../engine/collections';
import { revised } from '../../../engine/tables/store';
import { rowOf, type RowOf } from '../../../engine/tables/table';
import { fold } from '../../../engine/text/tokens';
import { namelessIn } from '../../../engine/thread/index';
import type { World } from '../../../engine/world';
import { shortHash } from '../../../workbook/locate';
import { linesInPlay } from '../../../workbook/sheet';
import type { Edit } from '../../actions/edit';
import type { Campaign } from '../../storage/campaign';
import { pastedPosts } from '../../storage/tables/pasted-posts';
import { identifier, type SignedPost } from './authors';

/** Years of a busy thread. The oldest are forgotten first. */
const MOST_POSTS = 5000;
/** A cell holds 50,000 characters. */
const LONGEST_CELL = 49_000;

type Row = RowOf<typeof pastedPosts>;

/** By the mark of each clause that was dealt with, the marks of the rows of Orders that it made. */
export type Handled = ReadonlyMap<string, readonly string[]>;

export interface Memory {
  readonly row: Row;
  readonly handled: Handled;
}

export interface MatchedMemory extends Memory {
  /**
   * - `same`: the same post
   * - `edited`: the same post, with other words
   * - `alike`: the same words, and nothing to tell whether they were posted anew
   * - `namesake`: other words under the same date, which two posts may share
   */
  readonly as: 'same' | 'edited' | 'alike' | 'namesake';
}

export const markOf = (text: string) => shortHash(text).toString(36);

export function memoriesIn({ sheets }: Campaign): Memory[] {
  const sheet = sheets.get(pastedPosts);
  return (sheet ? linesInPlay(sheet) : [])
    .filter(({ sound }) => sound)
    .map(({ values }) => {
      const row = values as Row;
      const clauses = row.handled.split(' ').map((clause) => clause.split(':'));
      const handled = clauses.flatMap(([mark, ...rows]) => (mark ? [[mark, rows] as const] : []));
      return { row, handled: new Map(handled) };
    });
}

/** Who wrote it: a player under any of their names, an ID that has no name, or else one author. */
export function personIn(world: World): (author: string) => string {
  const identify = identifier(world);
  return (author) => {
    const sender = identify(author);
    return fold(
      (sender === 'nobody' ? undefined : sender?.player) ?? namelessIn(author)?.tag ?? author,
    );
  };
}

export const authorOf = ({ author, sender }: SignedPost) => author ?? sender?.name ?? '';

/** The index of the GM's report that opens this turn, or -1. */
export function reportAmong(posts: readonly SignedPost[], { turn }: World): number {
  return posts.findIndex(
    ({ report, sender }) => turn > 1 && report?.opens === turn && (sender?.isGm ?? true),
  );
}

/** Each memory answers for one post at most, so a second post with the same words is new. */
export function recall(world: World, memories: readonly Memory[], posts: readonly SignedPost[]) {
  const person = personIn(world);
  const report = reportAmong(posts, world);
  const recalled = new Map<SignedPost, MatchedMemory>();
  const unclaimed = new Set(memories);
  const page = posts.map((post, at) => ({
    post,
    row: rowFor(post, world.turn),
    since: report >= 0 && at > report ? world.turn : 0,
  }));
  const match = (
    keyOf: (row: Row) => string,
    judge: (then: Row, now: Row) => MatchedMemory['as'] | undefined,
  ) => {
    const key = ({ row }: { row: Row }) => `${person(row.author)}\n${keyOf(row)}`;
    const known = groupBy(unclaimed, key);
    for (const [shared, twins] of groupBy(
      page.filter(({ post }) => !recalled.has(post)),
      key,
    )) {
      // A page that has fewer of them than were pasted before has lost the oldest.
      const rivals = known.get(shared)?.slice(-twins.length) ?? [];
      for (const { post, row, since } of twins) {
        // What follows this turn's report is of this turn, unless its very number says otherwise.
        const judged = ({ row: then }: Memory) => {
          const as = judge(then, row);
          return as === 'same' || then.turn >= since ? as : undefined;
        };
        const memory = rivals.find((each) => unclaimed.has(each) && judged(each));
        const as = memory && judged(memory);
        if (!as) continue;
        unclaimed.delete(memory);
        recalled.set(post, { ...memory, as });
      }
    }
  };
  match(
    ({ post, text }) => `${post}\n${text}`,
    (_, now) => (now.post ? 'same' : 'alike'),
  );
  match(
    ({ text }) => text,
    // One post may have its number in the page's text, and another kind of id in its HTML.
    (then, now) => (now.post && kindOf(then.post) === kindOf(now.post) ? undefined : 'alike'),
  );
  match(
    ({ post }) => post,
    (_, now) => (now.post ? (kindOf(now.post) === 'day' ? 'namesake' : 'edited') : undefined),
  );
  return recalled;
}

function kindOf(id: string): 'none' | 'number' | 'element' | 'moment' | 'day' {
  if (!id) return 'none';
  if (id.startsWith('#')) return 'number';
  if (/^(\d+|[a-z][\w-]*)$/i.test(id)) return 'element';
  return /\d[:h]\d\d/.test(id) ? 'moment' : 'day';
}

function rowFor(post: SignedPost, turn: number): Row {
  const own = post.lines.filter(({ text, aside }) => text && !aside).map(({ text }) => text);
  const id = (post.id ?? '').slice(0, 100).trim();
  return rowOf(pastedPosts, {
    turn,
    author: authorOf(post),
    post: id,
    text: markOf(own.join('\n')),
  });
}

export interface RememberedPost {
  readonly post: SignedPost;
  /** The turn that it was posted for. */
  readonly turn: number;
  readonly handled: Handled;
  /** What this takes the place of. */
  readonly before: Memory | undefined;
}

export function remembering(memories: readonly Memory[], posts: readonly RememberedPost[]): Edit {
  const rows = posts.map(({ post, turn, handled, before }) => {
    const clauses = [...handled].map(([mark, made]) => [mark, ...made].join(':'));
    const cells = { ...rowFor(post, turn), handled: clauses.join(' ').slice(0, LONGEST_CELL) };
    return { before: before?.row, cells };
  });
  const added = rows.flatMap(({ before, cells }) => (before ? [] : cells));
  const forgotten = Math.max(0, memories.length + added.length - MOST_POSTS);
  return {
    changed: rows.flatMap(({ before, cells }) => (before ? revised(before, cells) : [])),
    removed: memories.slice(0, forgotten).map(({ row }) => row),
    added,
  };
}
