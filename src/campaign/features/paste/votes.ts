/** Where several people steer one side, what they post are votes. */
import { groupBy } from '../../../engine/collections';
import { orders, typedLine, type OrderRow } from '../../../engine/common/orders';
import type { Text } from '../../../engine/text/language';
import { setAside } from './clauses';
import type { PasteEntry, PasteContext, WeighedPost } from './entries';
import { authorOf, personIn } from './memory';
import * as texts from './texts';

/** Of each person's posts with votes for a side, the last counts, on this page or an earlier one. */
export function withLatestVotes(context: PasteContext, weighed: readonly WeighedPost[]) {
  const { world, queue } = context;
  const person = personIn(world);
  const votesIn = ({ post, entries }: WeighedPost) =>
    entries.flatMap((entry) => {
      const rows =
        post.author === undefined ? [] : [...entry.filed, ...(entry.row ? [entry.row] : [])];
      return rows.flatMap((row) => {
        const side = (row.turn ?? 0) <= world.turn && queue.sharedSideOf(row);
        return side ? { post, entry, row, side, voter: person(authorOf(post)) } : [];
      });
    });
  const ballots = groupBy(weighed.flatMap(votesIn), ({ voter, side }) => `${voter}\n${side}`);
  const approved = new Set(
    world.rows(orders).flatMap((row) => (row.status === 'approved' ? queue.orderOf(row) : [])),
  );

  const spent = new Map<PasteEntry, Text>();
  const withdrawn = new Map<OrderRow, Text>();
  for (const votes of ballots.values()) {
    const last = votes[votes.length - 1];
    if (!last) continue;
    const fresh = votes.filter(({ entry, row }) => entry.row === row);
    const cast = new Set(
      votes.flatMap(({ post, entry, row }) =>
        post === last.post && entry.row !== row ? queue.orderOf(row) : [],
      ),
    );
    for (const { post, entry, row } of fresh) {
      const order = queue.orderOf(row);
      // Only a player's name tells a wish to have it twice from two people's votes.
      const mayRepeat = post.sender?.player !== undefined && !entry.isSupport;
      if (post !== last.post) spent.set(entry, texts.outvoted);
      else if (approved.has(order)) spent.set(entry, texts.alreadyApproved);
      else if (cast.has(order) && !mayRepeat) spent.set(entry, texts.repeated);
      else cast.add(order);
    }
    if (!fresh.some(({ post }) => post === last.post)) continue;
    const above = votes.filter(({ post, entry, row }) => post !== last.post && entry.row !== row);
    for (const row of [
      ...above.map((vote) => vote.row),
      ...votesElsewhere(context, last, person),
    ]) {
      const told = texts.withdrawn.revoted({ name: authorOf(last.post), line: typedLine(row) });
      if (queue.isWaiting(row)) withdrawn.set(row, told);
    }
  }
  const counted = (entry: PasteEntry): PasteEntry => {
    const why = spent.get(entry);
    return why
      ? { ...entry, ...setAside(entry, why), readings: [], fate: 'never', row: undefined }
      : entry;
  };
  const posts = weighed.map((each) => ({ ...each, entries: each.entries.map(counted) }));
  return { posts, withdrawn };
}

/** A voter's rows that the page does not show. Those of someone who is no player bear the side's name. */
function votesElsewhere(
  { world, queue, memories, recalled }: PasteContext,
  { post, side, voter }: { post: WeighedPost['post']; side: string; voter: string },
  person: (author: string) => string,
): OrderRow[] {
  const isOfSide = (row: OrderRow) =>
    (row.turn ?? 0) <= world.turn && queue.sharedSideOf(row) === side;
  const player = post.sender?.player;
  if (player !== undefined) {
    return world
      .rows(orders)
      .filter((row) => !queue.isClaimed(row) && queue.reader.sender(row.from).player === player)
      .filter(isOfSide);
  }
  const latest = memories
    .filter(({ row, handled }) => person(row.author) === voter && [...handled.values()].flat()[0])
    .pop();
  const isOnThePage = [...recalled.values()].some(({ row }) => row === latest?.row);
  const marks = latest && !isOnThePage ? [...latest.handled.values()].flat() : [];
  return marks.flatMap((mark) => queue.claim(mark) ?? []).filter(isOfSide);
}
