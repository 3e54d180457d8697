import { exact, range, total, type DiceSpec, type Exact } from '../../../engine';
import { rowFor, type YieldRow } from '../tables/yield-table';

/** In how many ways each total can come up. */
export type Odds = ReadonlyMap<number, number>;

export function certainly(value: number): Odds {
  return new Map([[value, 1]]);
}

export function oddsOf({ count, sides, add }: DiceSpec): Odds {
  const die = new Map(range(1, sides).map((face) => [face, 1]));
  return range(1, count).reduce<Odds>((odds) => added(odds, die), certainly(add));
}

/** The odds of the sum of two rolls. */
export function added(first: Odds, second: Odds): Odds {
  const sums = new Map<number, number>();
  for (const [a, aWays] of first) {
    for (const [b, bWays] of second) sums.set(a + b, (sums.get(a + b) ?? 0) + aWays * bWays);
  }
  return sums;
}

/** The odds of what a roll leads to. */
export function mapped(odds: Odds, outcomeOf: (total: number) => number): Odds {
  const outcomes = new Map<number, number>();
  for (const [value, ways] of odds) {
    const outcome = outcomeOf(value);
    outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + ways);
  }
  return outcomes;
}

export function meanOf(odds: Odds): Exact {
  const weighted = [...odds].map(([value, ways]) => exact(value).times(ways));
  return total(weighted).over(total([...odds.values()]));
}

export function meanQuality(yields: readonly YieldRow[], roll: Odds, modifier: number): Exact {
  return meanOf(mapped(roll, (value) => rowFor(yields, value + modifier).quality));
}
