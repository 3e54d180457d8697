import { exact, type Amount, type Exact, type Rules } from '../../../engine';
import { familiesPerPoint, retainedPerWorker } from '../tables/house-rules';

/** The families that a potential employs. */
export function roomFor(rules: Rules, potential: number): number {
  return exact(potential).times(rules.rule(familiesPerPoint)).floor();
}

export function workersOf(rules: Rules, families: number, potential: number): number {
  return Math.min(families, roomFor(rules, potential));
}

export function yieldOf(
  rules: Rules,
  workers: number,
  quality: Amount,
): Record<'gross' | 'retained' | 'net', Exact> {
  const gross = exact(workers).times(quality);
  const retained = exact(workers).times(rules.rule(retainedPerWorker));
  return { gross, retained, net: gross.minus(retained) };
}
