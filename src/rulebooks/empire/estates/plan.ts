import { intent, type Intent } from '../../../engine';
import type { Realm } from '../shared/realm';
import { estates } from '../tables/estates';
import type { FactionPurse } from '../tables/prices';
import { SYSTEMS } from '../tables/systems';
import { curb, curbPrice } from './curb';
import { influenceOf, quietUpTo } from './influence';

/** The risk that an autopilot puts up with, in points of influence. */
const TOLERATED = 10;

export function planCurbs(realm: Realm, purse: FactionPurse): Intent[] {
  if (!realm.rule(SYSTEMS.estates)) return [];
  const [mightiest] = [...realm.own(estates)].sort((a, b) => b.influence - a.influence);
  if (!mightiest?.influence) return [];
  const feared = influenceOf(realm, mightiest) > realm.rule(quietUpTo) + TOLERATED;
  return feared && purse.spend(realm.rule(curbPrice))
    ? [intent(curb, { estate: mightiest.estate })]
    : [];
}
