/** Each clause of a paste, weighed against what is known of the thread and what the GM has chosen. */
import { ordersAreProposals } from '../../../engine/common/house-rules';
import { orders, type OrderRow } from '../../../engine/common/orders';
import { isPlayed } from '../../../engine/common/players';
import { PostReader } from '../../../engine/reading/index';
import { rowOf } from '../../../engine/tables/table';
import { say, type Text } from '../../../engine/text/language';
import type { World } from '../../../engine/world';
import type { Fate, LineChoice, Paste } from '../../protocol';
import { signatureOf } from '../orders/sender';
import type { SignedPost } from './authors';
import { allSkipped, clausesOf, doubted, looksLikeAnOrder, rewritten, setAside } from './clauses';
import type { PastedClause } from './clauses';
import { authorOf, markOf, reportAmong, type Memory, type MatchedMemory } from './memory';
import type { Queue } from './queue';
import { withSupport, type ProposalPost } from './support';
import * as texts from './texts';

/** All that a paste is weighed against. */
export interface PasteContext {
  readonly world: World;
  readonly queue: Queue;
  readonly paste: Paste;
  readonly memories: readonly Memory[];
  readonly recalled: ReadonlyMap<SignedPost, MatchedMemory>;
  /** The paste names authors, as opposed to being one sender's bare text. */
  readonly isThread: boolean;
}

export interface PasteEntry extends PastedClause {
  /** Tells it from every other line of the paste. */
  readonly key: string;
  /** Tells it from the other clauses of its post. What the GM rewrote it into has the same. */
  readonly mark: string;
  readonly original?: { readonly key: string; readonly typed: string };
  /** None, while it waits for the GM. */
  readonly fate?: Fate | undefined;
  /** Whose order or free action it is. */
  readonly side?: string | undefined;
  /** What Orders gains from it. */
  readonly row?: OrderRow | undefined;
  /** What Orders still has from when it was pasted before. */
  readonly filed: readonly OrderRow[];
}

export interface WeighedPost {
  readonly post: SignedPost;
  readonly before: MatchedMemory | undefined;
  /** The turn that it was posted for. */
  readonly turn: number;
  readonly entries: readonly PasteEntry[];
}

export function weigh(context: PasteContext, posts: readonly SignedPost[]): WeighedPost[] {
  const { world, queue, recalled } = context;
  const { choices = {} } = context.paste;
  const reader = new PostReader(world);
  const opening = openingOf(world, posts, recalled);
  const lastOf = new Map(posts.map((post, index) => [authorOf(post), index]));
  const keyOf = numbering();
  const above = new Map<string, ProposalPost>();

  const read = posts.map((post, index) => {
    const before = recalled.get(post);
    const turn = before?.row.turn ?? (index < opening ? world.turn - 1 : world.turn);
    const markFor = numbering();
    const own = withSupport(post, clausesIn(world, reader, post), above, queue.shared);
    const stale = turn === world.turn ? undefined : texts.supportsOldPost(world);
    if (post.id)
      above.set(post.id, { clauses: own, doubt: post.report ? texts.partOfAReport : stale });
    const clauses = own.map((clause) => ({ ...clause, mark: markFor(clause.typed) }));
    const isFollowed = index < Math.max(opening, lastOf.get(authorOf(post)) ?? 0);
    const age = turn === world.turn ? undefined : ageOf(world, before, clauses, isFollowed);
    const entries = clauses.map(({ mark, ...clause }): PasteEntry => {
      const made = before?.handled.get(mark);
      const doubt = age?.doubt ?? (post.report?.covers(clause.at) && texts.partOfAReport);
      const isDone = age ? !age.doubt : made !== undefined;
      const inDoubt = doubt ? doubted(clause, doubt) : clause;
      return {
        ...(isDone ? setAside(clause, texts.pastedBefore({ turn })) : inDoubt),
        key: keyOf([post.author, post.id, clause.typed].join('\n')),
        mark,
        filed: (made ?? []).flatMap((row) => queue.claim(row) ?? []),
      };
    });
    return { post, before, turn, entries };
  });

  return read.map(({ post, entries, ...rest }) => {
    const from = post.sender?.name;
    if (from === undefined) return { ...rest, post, entries };
    const settle = (entry: PasteEntry) => settled(context, post, entry, choices[entry.key]);
    const corrected = (entry: PasteEntry): PasteEntry[] => {
      const { key, mark, typed, filed } = entry;
      const text = choices[key]?.rewrite?.trim();
      if (!text) return [entry];
      return rewritten(reader, from, entry, text).map((clause, at) => ({
        ...clause,
        key: `${key}/${markOf(text)}.${at}`,
        mark,
        filed: at === 0 ? filed : [],
        original: { key, typed },
      }));
    };
    return { ...rest, post, entries: entries.flatMap(corrected).map(settle) };
  });
}

/** Marks for texts, in which a text that comes again has another. */
function numbering(): (text: string) => string {
  const times = new Map<string, number>();
  return (text) => {
    const mark = markOf(text);
    const before = times.get(mark) ?? 0;
    times.set(mark, before + 1);
    return before ? `${mark}.${before}` : mark;
  };
}

/** The index of the post before which all are of earlier turns: the GM's report, or a known one. */
function openingOf(
  world: World,
  posts: readonly SignedPost[],
  recalled: PasteContext['recalled'],
): number {
  const isOld = (post: SignedPost) => {
    const before = recalled.get(post);
    return before?.as === 'same' && before.row.turn < world.turn;
  };
  return Math.max(reportAmong(posts, world), posts.map(isOld).lastIndexOf(true));
}

function clausesIn(world: World, reader: PostReader, post: SignedPost): PastedClause[] {
  const { sender, author, isStranger } = post;
  if (sender?.isGm && author !== undefined) return allSkipped(post, texts.ownPost);
  if (sender) return clausesOf(reader, sender.name, post);
  if (!isStranger) return allSkipped(post, texts.notAPlayer);

  // Read as any side's, only to learn whether there is anything to ask the GM about.
  const remark = author === undefined ? texts.noAuthor : texts.whoIs({ author });
  const tries = world.rulebooks.flatMap((rulebook) => {
    const sides = world.sides(rulebook);
    const side = sides.find((each) => isPlayed(world, each)) ?? sides[0];
    return side === undefined ? [] : [clausesOf(reader, side, post)];
  });
  const readingsIn = (clauses: readonly PastedClause[]) =>
    clauses.filter(looksLikeAnOrder).length + clauses.filter(({ readings }) => readings[0]).length;
  const [likeliest = []] = tries.sort((a, b) => readingsIn(b) - readingsIn(a));
  return likeliest.map((clause) =>
    looksLikeAnOrder(clause)
      ? { typed: clause.typed, at: clause.at, state: 'unreadable', readings: [], remark }
      : clause,
  );
}

/**
 * A post of another turn is skipped, unless there is a doubt that it is one. `isFollowed` says that
 * the page goes on to this turn's report or to a later post of its author's.
 */
function ageOf(
  world: World,
  before: MatchedMemory | undefined,
  clauses: readonly (PastedClause & { readonly mark: string })[],
  isFollowed: boolean,
): { doubt?: Text } {
  if (!before) return { doubt: texts.beforeThisTurn(world) };
  const { as, row, handled } = before;
  if (as === 'same') return {};
  if (as === 'alike') return isFollowed ? {} : { doubt: texts.sameAsBefore(row) };
  const hasNews = clauses.some((clause) => looksLikeAnOrder(clause) && !handled.has(clause.mark));
  return as === 'namesake' || hasNews ? { doubt: texts.editedSince(row) } : {};
}

/** With its fate, and its row if it is filed. */
function settled(
  { world, queue }: PasteContext,
  post: SignedPost,
  entry: PasteEntry,
  choice: LineChoice = {},
): PasteEntry {
  const { sender, author } = post;
  const fate = choice.fate ?? (entry.state === 'sure' ? 'now' : undefined);
  if (!sender || !fate) return entry;
  const { language } = world;
  const wanted = choice.reading;
  const reading = entry.readings.find(
    ({ side, line }) => !wanted || (side === wanted.side && say(line, language) === wanted.line),
  );
  if (fate !== 'now' && fate !== 'later') {
    const side = reading?.side ?? entry.draft?.side ?? sender.sides[0];
    return sender.isGm && fate !== 'never' ? entry : { ...entry, fate, side };
  }
  if (!reading) return entry;

  const { side } = reading;
  const order = say(reading.line, language);
  const from = signatureOf(queue.reader, sender.name, side, order);
  const isVote = author !== undefined && queue.shared.has(side);
  const row = rowOf(orders, {
    from,
    order,
    // Under the house rule it waits anyway, and the Status would make its author count as silent.
    status: isVote && !world.rule(ordersAreProposals) ? 'proposed' : null,
    turn: fate === 'later' ? world.turn + 1 : isVote ? world.turn : null,
  });
  return { ...entry, fate, side, row };
}
