import type { Intent, Problem, Rulebook, Whim, World } from '../../engine';
import type { Purse } from './realm/prices';
import type { Realm } from './realm/realm';

type Parts = 'tables' | 'houseRules' | 'orders' | 'decisions' | 'formulas' | 'errands';

/** A section of the rulebook. Its steps are not here: `index.ts` lists all of them in sequence. */
export interface Chapter extends Pick<Rulebook, 'rules'>, Partial<Pick<Rulebook, Parts>> {
  check?(world: World): Problem[];
  /** The autopilot's orders in this section. Earlier chapters have first call on the purse. */
  plan?(realm: Realm, purse: Purse, whim: Whim): readonly Intent[];
}
