import { only, type Audience } from '../audience';
import { ordersAreProposals, silenceRepeats } from '../common/house-rules';
import { lastOrders, orders, typedLine, type OrderRow } from '../common/orders';
import { GM, isPlayed, onAutopilot } from '../common/players';
import type { Random } from '../dice/random';
import { reject, Rejection, sameOrder, type Intent } from '../orders/order';
import { verbsIn } from '../orders/parse';
import { OrderReader, type OrderReading } from '../orders/reading';
import * as texts from '../orders/texts';
import { rowReader } from '../reading/rows';
import { sameValue } from '../tables/table';
import type { Text } from '../text/language';
import { tokenise } from '../text/tokens';
import type { Posting } from '../turn/ledger';
import type { World } from '../world';

/** One order of a turn, from its reading to its outcome. */
export interface QueuedOrder {
  /** Its row of the Orders tab, if it has one. */
  readonly row?: OrderRow;
  readonly typed: string;
  readonly sides: readonly string[];
  readonly audience: Audience;
  readonly source: keyof typeof texts.sources;
  readonly intent?: Intent;
  readonly frames?: OrderReading['frames'];
  readonly body?: string;
  /** What it may mean, if it is rejected only because that is not certain. */
  readonly doubtful?: OrderReading['doubtful'];
  /** `due` until it is carried out. `noted` is for a pass, a cancel, and what they end. */
  state: 'due' | 'done' | 'rejected' | 'waiting' | 'noted';
  outcome?: Text;
  /** Why an order that is accepted may be regretted. The outcome ends with it too. */
  warning?: Text;
  /** Its row stays for the next turn. */
  stays: boolean;
  /** What it did to stocks when it was carried out. */
  postings?: readonly Posting[];
}

export interface SilentSides {
  /** Every silent side goes on autopilot for this turn. */
  readonly autopilot?: boolean;
  random(side: string): Random;
}

/** The rows of Orders that are due, as far as reading them tells. It runs no rule. */
export function writtenOrders(world: World, reader = new OrderReader(world)): QueuedOrder[] {
  const due = world.rows(orders).filter((row) => typedLine(row) && (row.turn ?? 0) <= world.turn);
  const readingsOf = rowReader(world, reader);
  const items = due.flatMap((row) => readingsOf(row).map((each) => itemOf(world, row, each)));
  for (const item of items)
    if (item.state === 'due' && item.frames?.has('cancel')) cancel(item, items);
  for (const pass of items.filter(({ outcome }) => outcome === texts.passed)) {
    if (items.some((other) => other.state === 'due' && sharesSide(other, pass))) {
      pass.outcome = texts.nothingFurther;
    }
  }
  return items;
}

const sharesSide = (a: QueuedOrder, b: QueuedOrder) =>
  a.sides.some((side) => b.sides.includes(side));

/** Everything ordered for this turn. `world` is the turn's opening, and must not change. */
export function orderQueueOf(world: World, silence: SilentSides): QueuedOrder[] {
  const reader = new OrderReader(world);
  const items = writtenOrders(world, reader);

  const heard = (source: QueuedOrder['source']) =>
    new Set(items.flatMap((item) => (item.source === source ? item.sides : [])));
  const [typed, standing, automatic] = [heard('typed'), heard('standing'), onAutopilot(world)];
  for (const rulebook of world.rulebooks) {
    for (const side of world.sides(rulebook)) {
      if (typed.has(side) || rulebook.rules.outOfPlay?.(world, side)) continue;
      if ((silence.autopilot === true || automatic.has(side)) && !standing.has(side)) {
        const intents = rulebook.rules.autopilot(reader.view(side), silence.random(side));
        items.push(...intents.map((intent) => made(side, intent, 'autopilot')));
      } else if (world.rule(silenceRepeats)) {
        items.push(...repeated(world, side, reader));
      }
    }
  }
  return items.flatMap((item) => expand(item, reader));
}

function itemOf(world: World, row: OrderRow, reading: OrderReading): QueuedOrder {
  const { sides, audience, frames, body, meaning } = reading;
  const intent = meaning instanceof Rejection ? undefined : meaning;
  const standing = row.status === 'standing' || frames.has('standing');
  const isVetted = intent && (intent.order.needsApproval ?? world.rule(ordersAreProposals));
  const proposal =
    frames.has('proposed') || (!!isVetted && sides.some((side) => isPlayed(world, side)));
  const item: QueuedOrder = {
    row,
    sides,
    audience,
    frames,
    body,
    doubtful: reading.doubtful,
    typed: typedLine(row),
    ...(intent && { intent }),
    source: sourceOf(world, row, proposal),
    state: 'due',
    stays: false,
  };
  const out = outOfPlay(world, sides);
  const proposed = row.status === 'proposed' || (proposal && row.status === null);

  if (row.status === 'struck') return settled(item, reject(texts.struckOut));
  const outlivesItsTurn = standing || proposed || row.status === 'approved';
  if (row.turn !== null && row.turn < world.turn && !outlivesItsTurn) {
    return settled(item, reject(texts.stale({ meant: row.turn, turn: world.turn })));
  }
  const cancels = frames.has('cancel') && sides.length > 0;
  if (meaning instanceof Rejection && !cancels) return settled(item, meaning);
  if (out) return settled(item, reject(out));
  if (!cancels && isSwitchedOff(world, intent)) return settled(item, reject(texts.switchedOff));
  if (proposed) return { ...item, state: 'waiting', outcome: texts.awaitsTheGm, stays: true };
  if (cancels) return item;
  return intent ? { ...item, stays: standing } : { ...item, state: 'noted', outcome: texts.passed };
}

/** A proposal that has waited since an earlier turn does not break its author's silence. */
function sourceOf(world: World, { status, turn }: OrderRow, proposal: boolean) {
  if (status === 'standing') return 'standing';
  const earlier = proposal || (turn ?? world.turn) < world.turn;
  return status === 'proposed' && earlier ? 'lingering' : 'typed';
}

function isSwitchedOff(world: World, meaning: OrderReading['meaning']): boolean {
  const system = meaning instanceof Rejection ? undefined : meaning?.order.system;
  return system !== undefined && !world.rule(system);
}

function outOfPlay(world: World, sides: readonly string[]): Text | undefined {
  const reasons = sides.map((side) => world.rulebookOf(side)?.rules.outOfPlay?.(world, side));
  return reasons.every(Boolean) ? reasons[0] : undefined;
}

function settled(item: QueuedOrder, { reason }: Rejection): QueuedOrder {
  return Object.assign(item, { state: 'rejected', outcome: reason, stays: false } as const);
}

/**
 * `cancel` ends all the side's standing orders; with a verb or a whole order, those alone. It
 * spares a new one listed after it, which is how a player replaces a standing order.
 */
function cancel(item: QueuedOrder, items: readonly QueuedOrder[]): void {
  const { body = '', intent: named } = item;
  const meant = ({ intent }: QueuedOrder) => {
    if (!body || !intent) return !body;
    if (named) return sameOrder(intent.order, named.order) && sameValue(intent.args, named.args);
    const length = tokenise(body).length;
    return verbsIn(body, [intent.order]).some(({ verb }) => verb.end - verb.start === length);
  };
  const ended = items.filter(
    (other, index) =>
      other.stays &&
      other.state === 'due' &&
      (other.source === 'standing' || index < items.indexOf(item)) &&
      sharesSide(other, item) &&
      meant(other),
  );
  for (const other of ended) {
    Object.assign(other, { state: 'noted', outcome: texts.wasCancelled, stays: false });
  }
  if (ended.length === 0) settled(item, reject(texts.nothingToCancel));
  else Object.assign(item, { state: 'noted', outcome: texts.cancelled({ n: ended.length }) });
}

function made(side: string, intent: Intent, source: QueuedOrder['source']): QueuedOrder {
  const audience = side === GM ? 'gm' : only(side);
  return { typed: '', sides: [side], audience, source, intent, state: 'due', stays: false };
}

function repeated(world: World, side: string, reader: OrderReader): QueuedOrder[] {
  return world.where(lastOrders, 'side', side).map(({ order: typed }): QueuedOrder => {
    const parsed = reader.parse(side, typed);
    const meaning = isSwitchedOff(world, parsed) ? reject(texts.switchedOff) : parsed;
    const item = { typed, sides: [side], audience: only(side), source: 'repeated' } as const;
    return meaning instanceof Rejection
      ? { ...item, state: 'rejected', outcome: meaning.reason, stays: false }
      : { ...item, state: 'due', intent: meaning, stays: false };
  });
}

function expand(item: QueuedOrder, reader: OrderReader): QueuedOrder[] {
  const { intent, state, sides } = item;
  const [side] = sides;
  if (state !== 'due' || side === undefined || !intent?.order.expand) return [item];
  const intents = intent.order.expand(reader.view(side), intent.args);
  if (intents instanceof Rejection) {
    return [{ ...item, state: 'rejected', outcome: intents.reason }];
  }
  return [
    { ...item, state: 'done', outcome: texts.expanded({ n: intents.length }) },
    ...intents.map((each) => made(side, each, 'expanded')),
  ];
}
