/** The autopilot at court. */
import { intent, Rejection, type Intent, type Random } from '../../../engine';
import { advisersOf } from '../shared/advisers';
import type { Realm } from '../shared/realm';
import { characters, rulerOf } from '../tables/characters';
import { offices } from '../tables/offices';
import type { FactionPurse } from '../tables/prices';
import { storyWaits, SYSTEMS } from '../tables/systems';
import { tactics } from '../tables/tactics';
import { appoint, mostAdvisers } from './appoint';
import { CONCEPTION_RULES, coupleOf, court } from './conception';
import { growMage, MAGE_LEVELS } from './grow-mage';
import { growPower, POWER_RULES } from './grow-power';
import { growSkill, skillChances, skillPrice } from './grow-skill';
import { growTactic, LESSONS } from './grow-tactic';

type Plan = (realm: Realm, purse: FactionPurse, random: Random) => Intent | undefined;

const ENOUGH_HEIRS = 2;
const GIFTED = 50;

const fillAnOffice: Plan = (realm, purse, random) => {
  const held = advisersOf(realm).map(({ office }) => office);
  const vacant = realm.all(offices).filter(({ office }) => !held.includes(office));
  if (held.length >= realm.rule(mostAdvisers) || vacant.length === 0) return undefined;
  const { office, cost } = random.pick(vacant);
  return purse.spend(cost) ? intent(appoint, { character: null, office }) : undefined;
};

const secureTheLine: Plan = (realm, purse) => {
  const ruler = rulerOf(realm);
  const heirs = realm.own(characters).filter(({ role }) => role === 'heir' || role === 'child');
  if (!realm.rule(SYSTEMS.family) || !ruler || heirs.length >= ENOUGH_HEIRS) return undefined;
  if (coupleOf(realm, ruler) instanceof Rejection) return undefined;
  const paid = purse.spend(realm.rule(CONCEPTION_RULES.price));
  return paid ? intent(court, { character: null }) : undefined;
};

const schoolTheRuler: Plan = (realm, purse) => {
  const ruler = rulerOf(realm);
  if (!ruler) return undefined;
  const skill = (['administrative', 'diplomatic', 'military'] as const).reduce((weakest, each) =>
    ruler[each] < ruler[weakest] ? each : weakest,
  );
  const paid = ruler[skill] <= skillChances.length && purse.spend(realm.rule(skillPrice));
  return paid ? intent(growSkill, { character: ruler.character, skill }) : undefined;
};

const schoolTheCommander: Plan = (realm, purse, random) => {
  const commander = realm.own(characters).find(({ role }) => role === 'commander');
  if (!commander) return undefined;
  const { character, martial, magic, mage, tactics: known } = commander;

  // A side cannot see the GM's open decisions. By every second turn its last one is settled.
  const isSettled = realm.turn % 2 === 0 && !realm.rule(storyWaits);
  const lesson = isSettled && known.length < realm.all(tactics).length && LESSONS[known.length];
  if (lesson && purse.spend(realm.rule(lesson.price))) {
    return intent(growTactic, { character, lesson: 'tactic' });
  }
  const level = magic >= GIFTED && random.chance(0.5) && MAGE_LEVELS[mage];
  if (level && purse.spend(realm.rule(level.price))) {
    return intent(growMage, { character, level: 'mage' });
  }
  const paid = martial < 100 && purse.spend(realm.rule(POWER_RULES.price));
  return paid ? intent(growPower, { character, power: 'martial' }) : undefined;
};

/** Each now and then, so that the chapters after this one have something left to spend. */
export function planCourt(realm: Realm, purse: FactionPurse, random: Random): Intent[] {
  return [fillAnOffice, secureTheLine, schoolTheRuler, schoolTheCommander]
    .filter(() => random.chance(0.3))
    .flatMap((plan) => plan(realm, purse, random) ?? []);
}
