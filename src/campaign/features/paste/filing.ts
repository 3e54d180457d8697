/** Everything that filing a paste would write, worked out without writing it. */
import { decisions } from '../../../engine/common/decisions';
import { forumNames } from '../../../engine/common/forum-names';
import { orders, type OrderRow } from '../../../engine/common/orders';
import { vocabulary } from '../../../engine/common/vocabulary';
import { writtenOrders } from '../../../engine/play/order-queue';
import { originalOf } from '../../../engine/tables/store';
import type { AnyRow, Table } from '../../../engine/tables/table';
import type { Text } from '../../../engine/text/language';
import { LONGEST_PAGE, type Post } from '../../../engine/thread/index';
import { worldOf, type Position, type World } from '../../../engine/world';
import { changesAnything, type Edit } from '../../actions/edit';
import type { Paste } from '../../protocol';
import { Refusal } from '../../refusal';
import { demandStarted, withWholeTab, type Campaign } from '../../storage/campaign';
import { pastedPosts } from '../../storage/tables/pasted-posts';
import { motionsIn, verdictOn, type Motion } from '../orders/proposals';
import { senderOf, type Sender } from '../orders/sender';
import { keeping } from '../orders/vocabulary';
import { namelessVoters, namesLearnt, postsOf, signedPosts } from './authors';
import { weigh, type PasteContext, type WeighedPost } from './entries';
import { memoriesIn, recall, remembering, type RememberedPost } from './memory';
import { planOf, type PastePlan } from './plan';
import { Queue } from './queue';
import { referralsIn } from './referrals';
import * as texts from './texts';

/** Each is rehearsed. A real page has a few hundred. */
const MOST_ORDERS_IN_A_PASTE = 2000;

export interface Filing {
  /** With the whole of Pasted posts. */
  readonly campaign: Campaign;
  readonly world: World;
  readonly from: Sender | undefined;
  readonly plan: PastePlan;
  /** The votes of the sides that the paste speaks for, before the GM's ticks. */
  readonly motions: readonly Motion[];
  /** The position once it is filed. */
  readonly after: Position;
  readonly edits: readonly (readonly [Table, Edit])[];
  /** Why there is nothing to write. */
  readonly idle: Text | undefined;
  /** Bare text that would replace the sender's orders with the very same. */
  readonly isUnchanged: boolean;
}

export function filingOf(opened: Campaign, paste: Paste): Filing {
  demandStarted(opened);
  const { rulebooks } = opened;
  for (const { sender } of paste.authors ?? []) if (sender) senderOf(opened, sender);
  const named = paste.from ? senderOf(opened, paste.from) : undefined;
  const stored = worldOf(opened.position, rulebooks);
  const namesWith = (voters: Paste['authors'] = []) =>
    namesLearnt(stored, [...voters, ...(paste.authors ?? [])]);
  const told = worldOf(edited(opened.position, forumNames, namesWith()), rulebooks);
  const page = postsOf(told, paste);
  demandShortEnough(page);
  const voters = namelessVoters(told, page, named);
  const position = edited(opened.position, forumNames, namesWith(voters));
  const world = voters.length > 0 ? worldOf(position, rulebooks) : told;

  const posts = signedPosts(world, page, named);
  const isThread = posts.some(({ author }) => author !== undefined);
  const from = isThread ? named : senderOf(opened, paste.from);

  // Bare text cannot be told from next turn's post with the same words, so Orders alone judges it.
  const campaign = withWholeTab(opened, pastedPosts);
  const memories = memoriesIn(campaign);
  const recalled = recall(world, memories, isThread ? posts : []);
  const context = { world, queue: new Queue(world), paste, memories, recalled, isThread };
  const plan = planOf(context, weigh(context, posts), from);
  if (plan.added.length > MOST_ORDERS_IN_A_PASTE) {
    throw new Refusal(texts.tooManyOrders({ most: MOST_ORDERS_IN_A_PASTE }));
  }

  const motions = motionsAfter(context, plan, edited(position, orders, plan));
  const winners = motions.filter(({ key }) => paste.winners?.includes(key));
  const ofOrders = withVerdict(plan, verdictOn(winners, 'approved'));
  // A board gives out new IDs every day, so only those who have voted are kept.
  const voted = new Set(
    plan.posts.flatMap(({ post, entries }) => (entries.some(({ row }) => row) ? post.author : [])),
  );
  const edits: Filing['edits'] = [
    [orders, ofOrders],
    [decisions, { added: referralsIn(world, plan.posts) }],
    [vocabulary, keeping(world, paste.lessons)],
    [forumNames, namesWith(voters.filter(({ author }) => voted.has(author)))],
  ];
  const repeat = isThread ? undefined : repeatOf(context, plan);
  const isSettled = isThread && plan.posts.some(({ entries }) => entries.some(({ fate }) => fate));
  const hasWork = isSettled || edits.some(([, edit]) => changesAnything(edit));
  const isKnown = plan.posts.some(
    ({ before, entries }) => before && entries.some(({ readings }) => readings[0]),
  );
  const idle =
    repeat === 'added' || (!hasWork && isKnown) ? texts.alreadyFiled : texts.nothingToFile;
  return {
    campaign,
    world,
    from,
    plan,
    motions,
    after: edited(position, orders, ofOrders),
    edits: [
      ...edits,
      [
        pastedPosts,
        remembering(
          memories,
          plan.posts.flatMap((post) => remembered(context, post)),
        ),
      ],
    ],
    idle: repeat === 'added' || !hasWork ? idle : undefined,
    isUnchanged: repeat === 'replaced' && !edits.slice(1).some(([, edit]) => changesAnything(edit)),
  };
}

/** A page that came as HTML is measured by its text too. */
function demandShortEnough(posts: readonly Post[]): void {
  const length = posts
    .flatMap(({ lines }) => lines)
    .reduce((sum, { text }) => sum + text.length, 0);
  if (length > LONGEST_PAGE) throw new Refusal(texts.tooLong({ most: LONGEST_PAGE }));
}

function edited(position: Position, { id }: Table, edit: Edit): Position {
  if (!changesAnything(edit)) return position;
  const removed = new Set(edit.removed?.map(originalOf));
  const changed = new Map(edit.changed?.map((row) => [originalOf(row), row]));
  const kept = (position.tables[id] ?? [])
    .filter((row) => !removed.has(row))
    .map((row) => changed.get(row) ?? row);
  return { ...position, tables: { ...position.tables, [id]: [...kept, ...(edit.added ?? [])] } };
}

function motionsAfter(
  { world, queue }: PasteContext,
  { deliveries }: PastePlan,
  position: Position,
): Motion[] {
  const sides = deliveries
    .flatMap(({ sender }) => sender.sides)
    .filter((side) => queue.shared.has(side));
  if (sides.length === 0) return [];
  const after = worldOf(position, world.rulebooks);
  return motionsIn(after, writtenOrders(after)).filter(({ shared = '' }) => sides.includes(shared));
}

/** The verdict falls on new rows as well as on those in the tab. */
function withVerdict({ removed, added }: PastePlan, verdict: ReturnType<typeof verdictOn>): Edit {
  const isNew = new Set<AnyRow>(added);
  const inTab = (row: OrderRow) => !isNew.has(originalOf(row));
  const merged = new Set(verdict.removed.map(originalOf));
  const ticked = new Map(verdict.changed.map((row) => [originalOf(row), row]));
  return {
    changed: verdict.changed.filter(inTab),
    removed: [...removed, ...verdict.removed.filter(inTab)],
    added: added.filter((row) => !merged.has(row)).map((row) => ticked.get(row) ?? row),
  };
}

/** Whether the sender's rows already hold these very orders, one after another. */
function repeatOf({ queue }: PasteContext, { deliveries: [delivery], added }: PastePlan) {
  if (!delivery || added.length === 0) return undefined;
  const listed = (rows: readonly OrderRow[]) =>
    ` ${rows.map((row) => queue.markOf(row)).join(' ')} `;
  const [had, given] = [listed(delivery.existing), listed(added)];
  if (delivery.mode === 'add') return had.includes(given) ? 'added' : undefined;
  return had === given ? 'replaced' : undefined;
}

/** The GM's posts and those of onlookers are never read, so they need no memory. */
function remembered(
  { world, queue }: PasteContext,
  { post, before, turn, entries }: WeighedPost,
): RememberedPost[] {
  const isRead = post.sender ? !post.sender.isGm : post.isStranger;
  if (!isRead || entries.every(({ isAside }) => isAside)) return [];
  const settled = entries.filter(({ fate }) => fate);
  // Old words that the GM files for this turn are a new post. So are other words under an old heading.
  const isAnother =
    before?.as === 'namesake' ||
    (before?.as === 'alike' && turn !== world.turn && settled.length > 0);
  const present = new Set(entries.map(({ mark }) => mark));
  // A post that supports another has fewer clauses on a page that lacks the other.
  const isKept = (mark: string) => before?.as === 'same' || present.has(mark);
  const handled = new Map([...(before?.handled ?? [])].filter(([mark]) => isKept(mark)));
  for (const { mark, row } of settled) {
    handled.set(mark, [...(handled.get(mark) ?? []), ...(row ? [queue.markOf(row)] : [])]);
  }
  return [
    isAnother
      ? { post, turn: world.turn, handled, before: undefined }
      : { post, turn, handled, before },
  ];
}
