/** How rich an autopilot takes itself to be. Under the first version of the rules it never asked. */
import type { Realm } from './realm';

/** Funds that it keeps for a war, a voyage or a bad event. */
export const RESERVE = 500;
export const GLUT = 1500;

/** It spends what is over its reserve, and seeks no further income. */
export function hasSurplus(realm: Realm): boolean {
  return realm.rulesVersion >= 2 && realm.faction.funds > RESERVE;
}

/** It has more than it has found a use for. */
export function hasGlut(realm: Realm): boolean {
  return hasSurplus(realm) && realm.faction.funds > GLUT;
}
