/** What a paste changes in Orders. */
import { groupBy } from '../../../engine/collections';
import { typedLine, type OrderRow } from '../../../engine/common/orders';
import type { Text } from '../../../engine/text/language';
import type { Paste, PasteMode } from '../../protocol';
import { replaceable, type Sender } from '../orders/sender';
import { doubted, looksLikeAnOrder } from './clauses';
import type { PasteEntry, PasteContext, WeighedPost } from './entries';
import { authorOf } from './memory';
import * as texts from './texts';
import { withLatestVotes } from './votes';

/** One sender's part of a paste. */
export interface Delivery {
  readonly sender: Sender;
  readonly mode: PasteMode;
  readonly entries: readonly PasteEntry[];
  /** Their rows for this turn that the page does not account for. */
  readonly existing: readonly OrderRow[];
}

export interface PastePlan {
  readonly posts: readonly WeighedPost[];
  readonly deliveries: readonly Delivery[];
  readonly withdrawn: ReadonlyMap<OrderRow, Text>;
  readonly removed: readonly OrderRow[];
  readonly added: readonly OrderRow[];
}

export function planOf(
  context: PasteContext,
  weighed: readonly WeighedPost[],
  from: Sender | undefined,
): PastePlan {
  const edited = editedOut(context, weighed);
  const counted = withLatestVotes(
    context,
    context.isThread ? withoutRepeats(context, weighed) : weighed,
  );
  const { posts } = counted;
  const withdrawn = new Map([...edited, ...counted.withdrawn]);

  const signed = posts.flatMap(({ post: { sender }, entries }) =>
    sender ? { sender, entries } : [],
  );
  const own = from && !context.isThread ? [{ sender: from, entries: [] }] : [];
  const deliveries = [...groupBy([...own, ...signed], ({ sender }) => sender.name).values()]
    .flatMap((theirs) => {
      const entries = theirs.flatMap((each) => each.entries);
      return theirs[0] ? deliveryOf(context, theirs[0].sender, entries, withdrawn) : [];
    })
    .filter(({ entries }) => !context.isThread || entries.some(isOfNote));
  const replaced = deliveries.flatMap(({ mode, entries, existing }) =>
    mode === 'replace' && entries.some(({ row }) => row) ? existing : [],
  );
  return {
    posts,
    deliveries,
    withdrawn,
    removed: [...new Set([...withdrawn.keys(), ...replaced])],
    added: posts.flatMap(({ entries }) => entries.flatMap(({ row }) => row ?? [])),
  };
}

const isOfNote = (entry: PasteEntry) =>
  looksLikeAnOrder(entry) || entry.fate !== undefined || entry.filed.length > 0;

function modeOf({ modes, mode }: Paste, { name }: Sender): PasteMode {
  return modes?.find((each) => each.name === name)?.mode ?? mode;
}

function deliveryOf(
  { world, queue, paste, isThread }: PasteContext,
  sender: Sender,
  entries: readonly PasteEntry[],
  withdrawn: PastePlan['withdrawn'],
): Delivery {
  const isAsked = !isThread || entries.some(looksLikeAnOrder) || entries.some(({ row }) => row);
  const existing = (isAsked ? replaceable(world, sender) : []).filter(
    (row) => !queue.isClaimed(row) && !withdrawn.has(row),
  );
  return { sender, mode: modeOf(paste, sender), entries, existing };
}

/** The rows of clauses that their authors have since edited out. One that the GM has judged stays. */
function editedOut(
  { world, queue }: PasteContext,
  posts: readonly WeighedPost[],
): Map<OrderRow, Text> {
  const gone = posts.flatMap(({ post, before, turn, entries }) => {
    if (before?.as !== 'edited' || turn !== world.turn) return [];
    const present = new Set(entries.map(({ mark }) => mark));
    return [...before.handled]
      .flatMap(([mark, made]) => (present.has(mark) ? [] : made))
      .flatMap((mark) => queue.claim(mark) ?? [])
      .filter(({ status }) => status === null || status === 'proposed')
      .map(
        (row) =>
          [row, texts.withdrawn.edited({ name: authorOf(post), line: typedLine(row) })] as const,
      );
  });
  return new Map(gone);
}

/** An order that Orders has from elsewhere, typed or collected, is more likely the same than a second. */
function withoutRepeats(context: PasteContext, posts: readonly WeighedPost[]): WeighedPost[] {
  const { queue, paste } = context;
  return posts.map((weighed) => {
    const { sender } = weighed.post;
    if (!sender || modeOf(paste, sender) === 'replace') return weighed;
    const entries = weighed.entries.map((entry): PasteEntry => {
      const { row, key } = entry;
      const isRepeat =
        row &&
        !paste.choices?.[key]?.fate &&
        !queue.sharedSideOf(row) &&
        queue.unclaimedWith(queue.markOf(row)).length > 0;
      return isRepeat
        ? { ...entry, ...doubted(entry, texts.repeated), fate: undefined, row: undefined }
        : entry;
    });
    return { ...weighed, entries };
  });
}
