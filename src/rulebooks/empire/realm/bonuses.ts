/** Everything that gives a faction a bonus, in the sequence in which workings name them. */
import { knownEffects, type Source } from '../../../engine';
import { fromAdvisers } from '../characters/advisers';
import { fromColonies } from '../colonies/colony';
import { fromBuildings } from '../economy/building-tables';
import { fromEstates } from '../estates/support';
import { fromIdeas } from '../learning/idea-tables';
import { fromTechnologies } from '../learning/technologies';
import type { Holdings } from './holdings';

export interface Benefit extends Source {
  /** The one region that it acts on. Without it, the whole realm. */
  readonly region?: string;
}

const GIVERS: readonly ((holdings: Holdings) => readonly Benefit[])[] = [
  fromEstates,
  fromTechnologies,
  fromIdeas,
  fromBuildings,
  fromAdvisers,
  fromColonies,
  knownEffects,
];

export function benefitsOf(holdings: Holdings): Benefit[] {
  return GIVERS.flatMap((give) => give(holdings));
}
