/** Everything that gives a faction a bonus, in the sequence in which workings name them. */
import { knownEffects, type Holdings } from '../../../engine';
import { fromBuildings } from '../tables/buildings';
import type { Benefit } from '../tables/effect';
import { fromIdeas } from '../tables/ideas';
import { fromTechnologies } from '../tables/technologies';
import { fromAdvisers } from './advisers';
import { fromColonies } from './colony';
import { fromEstates } from './estate-support';

const GIVERS: readonly ((holdings: Holdings) => readonly Benefit[])[] = [
  fromEstates,
  fromTechnologies,
  fromIdeas,
  fromBuildings,
  fromAdvisers,
  fromColonies,
];

/** What lasts for as long as the faction keeps it. */
export function heldBy(holdings: Holdings): Benefit[] {
  return GIVERS.flatMap((give) => give(holdings));
}

export function benefitsOf(holdings: Holdings): Benefit[] {
  return [...heldBy(holdings), ...knownEffects(holdings)];
}
