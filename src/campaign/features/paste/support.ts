/** Support for a post is a vote for its orders. A vote that cannot be counted stands out. */
import { groupBy } from '../../../engine/collections';
import type { Text } from '../../../engine/text/language';
import type { SignedPost } from './authors';
import { doubted, looksLikeAnOrder, type PastedClause } from './clauses';
import { stanceOf, type Stance } from './stance';
import * as texts from './texts';

/** A post that others may support. */
export interface ProposalPost {
  readonly clauses: readonly PastedClause[];
  /** Why support for it waits for the GM's click. */
  readonly doubt: Text | undefined;
}

/** Posts that each support several others could otherwise double their clauses at every step. */
const MOST_VOTES_IN_A_POST = 50;

/** `above` has the page's earlier posts by their ids. */
export function withSupport(
  post: SignedPost,
  clauses: readonly PastedClause[],
  above: ReadonlyMap<string, ProposalPost>,
  shared: ReadonlySet<string>,
): PastedClause[] {
  const { sender, author, isStranger } = post;
  if (sender ? sender.isGm : !isStranger) return [...clauses];
  const sides = sender?.sides.filter((side) => shared.has(side)) ?? [];
  const byLine = groupBy(clauses, ({ at }) => at);
  let room = MOST_VOTES_IN_A_POST;

  return post.lines.flatMap((line, at) => {
    const own = byLine.get(at) ?? [];
    const stance = line.aside ? undefined : stanceOf(line);
    if (!stance) return own;
    // Where nobody shares a side, agreeing is mostly talk.
    if (sides.length === 0 && !(stance.isPlain && stance.posts.length > 0)) return own;
    if (stance.posts.length === 0 && own.some(({ readings }) => readings[0])) return own;

    const typed = [...(line.anchors ?? []).map((anchor) => `>>${anchor}`), line.text].join(' ');
    const unknown = author === undefined ? texts.noAuthor : texts.whoIs({ author });
    const votes = sender ? votesOf(stance, sides, above) : [lost(unknown)];
    room -= votes.length;
    return [
      ...(stance.isPlain ? [] : own.filter(looksLikeAnOrder)),
      ...(room < 0 ? [lost(texts.tooManyVotes)] : votes).map((vote) => ({
        ...vote,
        typed,
        at,
        isSupport: true,
      })),
    ];
  });
}

type Vote = Omit<PastedClause, 'typed' | 'at'>;

function lost(remark: Text): Vote {
  return { state: 'unreadable', readings: [], remark };
}

function votesOf(
  { isAgainst, isPlain, posts }: Stance,
  sides: readonly string[],
  above: ReadonlyMap<string, ProposalPost>,
): Vote[] {
  if (isAgainst) return [lost(texts.opposes)];
  if (posts.length === 0) return [lost(texts.supportsNoPost)];
  return posts.flatMap((post) => {
    const proposal = above.get(`#${post}`);
    if (!proposal) return lost(texts.supportsMissingPost({ post }));
    const doubt = proposal.doubt ?? (isPlain ? undefined : texts.perhapsSupports({ post }));
    const proposed = proposal.clauses.filter(looksLikeAnOrder);
    const votes = proposed.flatMap((clause) => {
      const readings = clause.readings.filter(({ side }) => sides.includes(side));
      const vote = { ...clause, readings, price: undefined };
      return readings.length > 0 ? [doubt ? doubted(vote, doubt) : vote] : [];
    });
    const isWhole = votes.length > 0 && votes.length === proposed.length;
    return isWhole ? votes : [...votes, lost(texts.supportsNoOrder({ post }))];
  });
}
