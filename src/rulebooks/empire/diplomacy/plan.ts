/**
 * On autopilot each diplomat courts one faction: a pact, goodwill, and at last an alliance. They
 * then stay there, or a long game would end with everyone allied.
 */
import { intent, type Intent, type Random } from '../../../engine';
import { activeAgents, freeAgents } from '../shared/agents';
import type { Realm } from '../shared/realm';
import { factions } from '../tables/factions';
import type { FactionPurse } from '../tables/prices';
import { relations } from '../tables/relations';
import { treatyWith } from '../tables/treaties';
import { enemiesOf } from '../tables/wars';
import { flatter, flatteryCost } from './courtesies';
import { diplomats, opinionOf, sendDiplomat } from './diplomats';
import { offers } from './offer-table';
import { offer, OFFER_COSTS, OPINION_NEEDED } from './offers';

export function plan(realm: Realm, _purse: FactionPurse, random: Random): Intent[] {
  const hosts = activeAgents(realm, diplomats).map(({ host }) => host);
  const courtable = realm
    .all(factions)
    .flatMap(({ faction, fell }) => (fell === null ? faction : []))
    .filter((other) => !enemiesOf(realm).includes(other))
    .filter((other) => other !== realm.side && treatyWith(realm, other) !== 'alliance');
  const courted = courtable.filter((other) => hosts.includes(other));
  const neglected = courtable.filter((other) => !hosts.includes(other));

  const overtures = courted.flatMap((other) => overtureTo(realm, other));
  if (neglected.length === 0 || freeAgents(realm, diplomats) === 0) return overtures;
  return [...overtures, intent(sendDiplomat, { host: random.pick(neglected), from: null })];
}

/** Paid in relation points alone, which leaves the purse to the realm's other needs. */
function overtureTo(realm: Realm, other: string): Intent[] {
  if (realm.own(offers).some((made) => made.other === other)) return [];
  const points = realm.own(relations).find((row) => row.other === other)?.points ?? 0;
  const treaty = treatyWith(realm, other) ? 'alliance' : 'pact';
  if (opinionOf(realm, other) < realm.rule(OPINION_NEEDED[treaty])) {
    return points >= realm.rule(flatteryCost) ? [intent(flatter, { other, mix: null })] : [];
  }
  const affordable = points >= realm.rule(OFFER_COSTS[treaty]);
  return affordable ? [intent(offer, { treaty, other, mix: null })] : [];
}
