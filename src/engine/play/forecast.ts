/** What orders are expected to come to, from rehearsals that never see the real dice. */
import { groupBy } from '../collections';
import type { DiceSource } from '../dice/seeds';
import type { Rulebook } from '../rulebook';
import { indexOfStep, ORDERS_STEP } from '../rulebook/steps';
import { originalOf } from '../tables/store';
import type { AnyRow } from '../tables/table';
import { say } from '../text/language';
import type { Posting } from '../turn/ledger';
import { worldOf, type Position } from '../world';
import type { QueuedOrder } from './order-queue';
import { resolveTurn } from './resolve';

export interface Prospect {
  readonly item: QueuedOrder;
  /** With those of the orders that it stands for. */
  readonly postings: readonly Posting[];
  /** Which of them the dice can change. */
  readonly byDice: {
    readonly acceptance: boolean;
    readonly postings: boolean;
    readonly outcome: boolean;
  };
}

type Dice = (turn: number) => DiceSource;
type Trial = Omit<Prospect, 'byDice'>;

/**
 * By row of Orders. Two throws may agree by luck, so whatever was rolled is tried again with every
 * die at its lowest and at its highest. Throws `Halt` where the turn would.
 */
export function forecast(
  position: Position,
  rulebooks: readonly Rulebook[],
  dice: Dice,
): Map<AnyRow, Prospect> {
  const shortened = rulebooks.map(untilOrders);
  const play = (thrown: Dice) => resolveTurn(position, shortened, { dice: thrown });
  const { orders, rolls } = play(dice);
  const extremes = rolls.length ? [loaded(dice, () => 1), loaded(dice, (sides) => sides)] : [];
  const others = extremes.map((each) => trialsOf(play(each).orders));

  const prospects = [...trialsOf(orders)].map(([row, trial]) => {
    const varies = (aspect: (of: Trial) => unknown) =>
      others.some((other) => aspect(other.get(row) ?? trial) !== aspect(trial));
    const byDice = {
      acceptance: varies(({ item }) => item.state),
      postings: varies(({ postings }) =>
        JSON.stringify(
          postings.map(({ key, column, before, change }) => [key, column, before, change]),
        ),
      ),
      outcome: varies(({ item }) => item.outcome && say(item.outcome, 'en')),
    };
    return [row, { ...trial, byDice }] as const;
  });
  return new Map(prospects);
}

/**
 * Whether each side has finished ordering, for the sides in play whose rulebook can tell. One that
 * passes has. Throws `Halt` where the turn would.
 */
export function readiness(
  position: Position,
  rulebooks: readonly Rulebook[],
  dice: Dice,
): Map<string, boolean> {
  const telling = rulebooks.filter(({ rules }) => 'isDone' in rules);
  if (telling.length === 0) return new Map();
  const { orders, tables } = resolveTurn(position, rulebooks.map(untilOrders), { dice });
  const world = worldOf({ ...position, tables }, rulebooks);
  const passed = new Set(orders.flatMap(({ frames, sides }) => (frames?.has('pass') ? sides : [])));
  const done = groupBy(
    orders.filter(({ state }) => state === 'done'),
    ({ sides }) => sides[0],
  );
  const given = (side: string) => (done.get(side) ?? []).flatMap(({ intent }) => intent ?? []);
  return new Map(
    telling.flatMap((rulebook) =>
      world
        .sides(rulebook)
        .filter((side) => !rulebook.rules.outOfPlay?.(world, side))
        .map(
          (side) =>
            [
              side,
              passed.has(side) || rulebook.rules.isDone?.(world, side, given(side)) === true,
            ] as const,
        ),
    ),
  );
}

/** No later step changes what an order cost, and those steps are most of a turn's work. */
function untilOrders(rulebook: Rulebook): Rulebook {
  const { rules } = rulebook;
  const steps = rules.steps.slice(0, indexOfStep(rules.steps, ORDERS_STEP) + 1);
  return { ...rulebook, rules: { ...rules, steps, lookAhead: undefined }, links: undefined };
}

/** A roll that is made again stays fair, or a rule that rerolls might never end. */
function loaded(dice: Dice, face: (sides: number) => number): Dice {
  return (turn) => {
    const fair = dice(turn);
    return (label, spec, isPublic) =>
      / #\d+$/.test(label)
        ? fair(label, spec, isPublic)
        : Array.from({ length: spec.count }, () => face(spec.sides));
  };
}

function trialsOf(items: readonly QueuedOrder[]): Map<AnyRow, Trial> {
  const trials = new Map<AnyRow, Trial>();
  let postings: Posting[] = [];
  for (const item of items) {
    if (item.source !== 'expanded') postings = [];
    postings.push(...(item.postings ?? []));
    if (item.row) trials.set(originalOf(item.row), { item, postings });
  }
  return trials;
}
