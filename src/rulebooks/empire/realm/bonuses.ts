/** Everything that gives a faction a bonus, in the sequence in which workings name them. */
import { knownEffects, type Source } from '../../../engine';
import type { Holdings } from './holdings';

export interface Benefit extends Source {
  /** The one region that it acts on. Without it, the whole realm. */
  readonly region?: string;
}

const GIVERS: readonly ((holdings: Holdings) => readonly Benefit[])[] = [
  // estates
  // technologies
  // ideas
  // buildings
  // specialties
  // advisers
  knownEffects,
];

export function benefitsOf(holdings: Holdings): Benefit[] {
  return GIVERS.flatMap((give) => give(holdings));
}
