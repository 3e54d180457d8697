import type { Intent, Problem, Random, Rulebook, World } from '../../../engine';
import type { Purse } from '../tables/prices';
import type { Realm } from './realm';

type Parts = 'tables' | 'houseRules' | 'orders' | 'decisions' | 'formulas' | 'menuCommands';

/** A section of the rulebook. Its steps are not here: `index.ts` lists all of them in sequence. */
export interface Chapter extends Pick<Rulebook, 'rules'>, Partial<Pick<Rulebook, Parts>> {
  check?(world: World): Problem[];
  /** The autopilot's orders in this section. Earlier chapters have first call on the purse. */
  plan?(realm: Realm, purse: Purse, random: Random): readonly Intent[];
}
