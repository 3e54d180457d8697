/** Orders that wait for the GM's tick. Where people share a side, equal ones are votes for one order. */
import { groupBy } from '../../../engine/collections';
import { forumNames } from '../../../engine/common/forum-names';
import { orders, typedLine, type OrderRow } from '../../../engine/common/orders';
import { isGm } from '../../../engine/common/players';
import { OrderReader } from '../../../engine/orders/reading';
import { understood } from '../../../engine/play/carry-out';
import { writtenOrders, type QueuedOrder } from '../../../engine/play/order-queue';
import { revised } from '../../../engine/tables/store';
import { joined, say, type Text } from '../../../engine/text/language';
import { worldOf, type World } from '../../../engine/world';
import { editRows } from '../../actions/edit';
import type { BetweenTurnsCalls, Status } from '../../protocol';
import { Refusal } from '../../refusal';
import type { Campaign } from '../../storage/campaign';
import { playersOf } from './sender';
import { noSuchProposal } from './texts';

export interface Motion {
  readonly key: string;
  /** As it was understood. */
  readonly line: Text;
  /** The side, if people share it. */
  readonly shared: string | undefined;
  /** One for each supporter. */
  readonly rows: readonly [OrderRow, ...OrderRow[]];
}

/** The sides that several people steer: their players, and the forum's voters who are no players. */
export function sharedSides(world: World): Set<string> {
  const reader = new OrderReader(world);
  const voters = world.rows(forumNames).flatMap(({ sender }) => {
    const { sides, player } = reader.sender(sender);
    return player === undefined ? sides : [];
  });
  const people = (side: string) =>
    playersOf(world, side).filter(({ player, autopilot }) => !isGm(player) && !autopilot).length +
    voters.filter((each) => each === side).length;
  const sides = world.rulebooks.flatMap((rulebook) => world.sides(rulebook));
  return new Set(sides.filter((side) => people(side) > 1));
}

/** In the sequence of their rows. A player who asks twice for an order wants it twice. */
export function motionsIn(world: World, written: readonly QueuedOrder[]): Motion[] {
  const isRead = ({ intent, frames }: QueuedOrder) =>
    intent !== undefined || frames?.has('pass') === true || frames?.has('cancel') === true;
  const waiting = groupBy(
    written.filter((item) => item.state === 'waiting' && isRead(item)),
    ({ row }) => row,
  );
  if (waiting.size === 0) return [];
  const reader = new OrderReader(world);
  const sharedByPeople = sharedSides(world);
  const asked = new Map<string, number>();
  // A row has one Status, so the orders that it gives are judged together.
  const votes = [...waiting].flatMap(([row, items], at) => {
    if (!row) return [];
    const line = joined(items.map(understood), '; ');
    const shared = items.flatMap(({ sides }) => sides).find((side) => sharedByPeople.has(side));
    if (shared === undefined) return { key: String(at), line, row, shared };
    const order = `${shared}: ${say(line, 'en')}`;
    const theirs = `${reader.sender(row.from).player ?? at} ${order}`;
    const times = (asked.get(theirs) ?? 0) + 1;
    asked.set(theirs, times);
    return { key: `${order} (${times})`, line, row, shared };
  });
  return [...groupBy(votes, ({ key }) => key).values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const { row, ...motion } = first;
    return { ...motion, rows: [row, ...others.map((other) => other.row)] as const };
  });
}

/** One row takes the verdict and the others go, so that an order is played once however many want it. */
export function verdictOn(motions: readonly Motion[], status: 'approved' | 'struck') {
  return {
    changed: motions.map(({ rows: [first] }) => revised(first, { status })),
    removed: motions.flatMap(({ rows }) => rows.slice(1)),
  };
}

export function mostSupportedFirst(motions: readonly Motion[]): Motion[] {
  return [...motions].sort((a, b) => b.rows.length - a.rows.length);
}

export function openProposals(world: World, written: readonly QueuedOrder[]): Status['proposals'] {
  return mostSupportedFirst(motionsIn(world, written)).map(({ line, shared, rows }) => ({
    from: rows[0].from,
    typed: typedLine(rows[0]),
    understood: say(line, world.language),
    ...(shared !== undefined && { side: shared, supporters: rows.map(({ from }) => from) }),
  }));
}

/** `campaign` must have been read under the lock. */
export function judge(campaign: Campaign, asked: BetweenTurnsCalls['judge']['request']): void {
  const world = worldOf(campaign.position, campaign.rulebooks);
  const open = new Set(motionsIn(world, writtenOrders(world)));
  const named = asked.proposals.map(({ from, typed }) => {
    const motion = [...open].find(({ rows }) =>
      rows.some((row) => row.from === from && typedLine(row) === typed),
    );
    if (!motion) throw new Refusal(noSuchProposal({ typed }));
    open.delete(motion);
    return motion;
  });
  editRows(campaign, orders, verdictOn(named, asked.approved ? 'approved' : 'struck'));
}
