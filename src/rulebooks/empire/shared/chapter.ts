import type { Intent, Presentation, Random, RulesOfPlay, Table } from '../../../engine';
import type { FactionPurse } from '../tables/prices';
import type { Realm } from './realm';

type Shared = 'houseRules' | 'orders' | 'decisions' | 'menuCommands' | 'check';

/** A section of the rulebook. Its steps are not here: `index.ts` lists all of them in sequence. */
export interface Chapter extends Partial<Pick<RulesOfPlay, Shared>> {
  readonly ruleTexts: Presentation['ruleTexts'];
  readonly tables?: readonly Table[];
  readonly formulas?: Presentation['formulas'];
  /** The autopilot's orders in this section. Earlier chapters have first call on the purse. */
  plan?(realm: Realm, purse: FactionPurse, random: Random): readonly Intent[];
}
