/** Exact arithmetic that stops the turn rather than run away. */
import { exact, joined, LARGEST, phrase, sum, type Exact, type Text } from '../../../../engine';
import { LIMITS } from '../limits';
import type { Written } from '../syntax/tree';
import type { Run } from '../values';
import { stop } from './context';

/** Arithmetic on fewer digits than this costs no more than walking a row. */
const CHEAP_DIGITS = 40;

const byZero = phrase('This divides by 0: {working}. Guard it with IF or MAX.');
const tooLarge = phrase('“{typed}” comes to more than {most}, which a cell cannot hold.');
const tooFine = phrase(
  '“{typed}” needs more than {most} digits to stay exact. Make it smaller, or ROUND a part of it.',
);
export const badPower = phrase(
  'A power must be a whole number from −{most} to {most}, not {power}. For a square root, use SQRT.',
);

export function bounded(value: Exact, node: Written, run: Run): Exact {
  const digits = value.digits();
  if (digits > LIMITS.digits) stop(run, node, tooFine({ typed: node.typed, most: LIMITS.digits }));
  if (digits > CHEAP_DIGITS) run.game.spend(Math.ceil((digits / CHEAP_DIGITS) ** 2));
  return value;
}

export function fitForCell(value: Exact, node: Written, run: Run): Exact {
  if (value.above(LARGEST) || value.below(-LARGEST)) {
    stop(run, node, tooLarge({ typed: node.typed, most: LARGEST }));
  }
  return value;
}

export function wholeWithin(value: Exact, least: number, most: number): number | undefined {
  if (value.below(least) || value.above(most)) return undefined;
  const whole = value.round();
  return value.equals(whole) ? whole : undefined;
}

export function power(base: Exact, exponent: Exact, node: Written, run: Run): Exact {
  const most = LIMITS.exponent;
  const times = wholeWithin(exponent, -most, most);
  if (times === undefined) stop(run, node, badPower({ most, power: exponent }));
  const raised = (count: number): Exact => {
    if (count === 0) return exact(1);
    const half = raised(Math.floor(count / 2));
    const square = bounded(half.times(half), node, run);
    return count % 2 === 0 ? square : bounded(square.times(base), node, run);
  };
  if (times >= 0) return raised(times);
  if (base.equals(0)) stopAtZero(run, node, sum('{base} ^ {exponent}', { base, exponent }));
  return exact(1).over(raised(-times));
}

export function stopAtZero(run: Run, node: Written, values: Text): never {
  stop(run, node, byZero({ working: joined([node.typed, values], ' → ') }));
}
