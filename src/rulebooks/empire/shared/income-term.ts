import type { Exact, Text, World } from '../../../engine';
import type { Resource } from '../tables/stocks';
import type { Realm } from './realm';

/** One line of a realm's income. */
export interface IncomeTerm {
  readonly resource: Resource;
  readonly rule: string;
  /** Not rounded, with whatever bonuses its rule allows. A charge is negative. */
  readonly amount: Exact;
  readonly working: Text;
}

/** It rolls and changes nothing, since the status sheet asks it about a turn yet to be played. */
export type Contributor = (realm: Realm, world: World) => readonly IncomeTerm[];
