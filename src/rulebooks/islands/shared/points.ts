/** Action points and learning points: granted, spent and lost. */
import {
  atLeastOne,
  phrase,
  reject,
  sum,
  tryToPay,
  words,
  type Rejection,
  type Text,
  type Turn,
} from '../../../engine';
import { creatures } from '../tables/creatures';
import { baseLearning, basePoints } from '../tables/house-rules';
import { islands } from '../tables/islands';
import { actionPoints, learningPoints } from './sums';

const afresh = phrase('{allowance}, in place of {left}');
const tooDear = phrase('That costs {cost} action {cost|point|points}, with {left} left.');
const paid = phrase('{outcome} {cost} AP spent, {left} left.');
export const isAnnexed = words('This island has been annexed.');

/**
 * What is unspent is lost. This closes a turn, so that the tabs show what the next one has, and
 * opens that one too, in case the GM has changed a level or an Intellect in between.
 */
export function renewPoints(turn: Turn): void {
  const working = (base: number, more: number, left: number) =>
    afresh({ allowance: sum('{base} + {more}', { base, more }), left });
  for (const row of turn.rows(islands)) {
    const due = row.annexed ? 0 : actionPoints(turn, row.level);
    const base = row.annexed ? 0 : turn.rule(basePoints);
    turn.add(islands, row, 'points', due - row.points, {
      rule: 'islands/action-points',
      working: working(base, due - base, row.points),
    });
  }
  for (const row of turn.rows(creatures).filter(({ champion }) => champion)) {
    turn.add(creatures, row, 'learning', learningPoints(turn, row.intellect) - row.learning, {
      rule: 'islands/training',
      working: working(turn.rule(baseLearning), row.intellect, row.learning),
    });
  }
}

export const pointsLeft = (turn: Turn, side: string) => turn.get(islands, side).points;

export interface Bill {
  readonly rule: string;
  readonly what: Text | string;
  readonly count: number;
  readonly each: number;
}

/** Pays a bill and does what it is for. Gives the outcome of that, with the points left. */
export function paying(
  turn: Turn,
  side: string,
  { rule, ...bill }: Bill,
  act: () => Text,
): Text | Rejection {
  const island = turn.get(islands, side);
  const cost = bill.count * bill.each;
  if (island.annexed) return reject(isAnnexed);
  if (bill.count < 1) return reject(atLeastOne);
  const cause = { rule, working: sum('{what}: {count} x {each}', bill) };
  const isPaid = tryToPay(turn, islands, island, { points: cost }, cause);
  const left = island.points;
  return isPaid ? paid({ outcome: act(), cost, left }) : reject(tooDear({ cost, left }));
}
