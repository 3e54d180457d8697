/** On autopilot a faction starts one war at a time, and takes little at its end. */
import { addUp, intent, type Intent, type Random } from '../../../engine';
import { offers } from '../diplomacy/offer-table';
import { renounce } from '../diplomacy/treaties';
import { hasTransport } from '../forces/aboard';
import { atlasFor, depotsOf, waysOf } from '../forces/ground';
import type { Realm } from '../shared/realm';
import { troops } from '../tables/armies';
import type { FactionPurse } from '../tables/prices';
import { alliesOf, treatyWith } from '../tables/treaties';
import { units } from '../tables/units';
import { enemiesOf, turnsAtWar, wars } from '../tables/wars';
import { declare } from './declare';
import { offerPeace } from './peace-orders';
import { isFair, leadOver, occupiedBy, peaceOffers, type PeaceTerms } from './terms';

const FIRST_WAR = 6;
const SHORTEST_WAR = 7;
const UNITS_FOR_WAR = 4;
const MOST_TAKEN = 2;
/** Diplomats soon mend a renounced treaty, so later on a faction must strike while it can. */
const BOLDNESS = { perTurn: 0.02, most: 0.8 };
const CHANCES = { renounce: 0.07, join: 0.25, peace: 0.4, overseas: 0.25 };

export function plan(realm: Realm, _purse: FactionPurse, random: Random): Intent[] {
  const enemies = enemiesOf(realm);
  if (enemies.length === 0) return pickQuarrel(realm, random);
  return enemies.flatMap((other) =>
    random.chance(CHANCES.peace) ? sueForPeace(realm, other) : [],
  );
}

function neighboursOf(realm: Realm): string[] {
  const around = realm.regions().flatMap(({ region }) => atlasFor(realm).neighbours(region));
  const owners = around.flatMap(({ faction, kind }) => (kind === 'land' && faction ? faction : []));
  return [...new Set(owners)].filter((other) => other !== realm.side);
}

/** Those with a coast that its own seas lead to. */
function overseas(realm: Realm): string[] {
  if (!hasTransport(realm)) return [];
  const [home] = depotsOf(realm, 'naval');
  const seas = home ? [...waysOf(realm, { service: 'naval', region: home.region }).keys()] : [];
  const coasts = seas.flatMap((sea) => atlasFor(realm).neighbours(sea));
  const owners = coasts.flatMap(({ faction, kind }) => (kind === 'land' && faction ? faction : []));
  return [...new Set(owners)].filter((other) => other !== realm.side);
}

function pickQuarrel(realm: Realm, random: Random): Intent[] {
  const men = addUp([...realm.own(units), ...realm.own(troops)], ({ count }) => count);
  if (realm.turn < FIRST_WAR || men < UNITS_FOR_WAR) return [];
  const unbound = (other: string) => !treatyWith(realm, other);
  const allies = alliesOf(realm);
  const aggressors = realm
    .all(wars)
    .flatMap(({ attacker, defender }) => (allies.includes(defender) ? attacker : []))
    .filter(unbound);
  if (aggressors.length && random.chance(CHANCES.join)) {
    return [intent(declare, { other: random.pick(aggressors) })];
  }
  // A neighbour that is already at war is left alone, or the weakest would be torn apart.
  const busy = realm.all(wars).flatMap(({ attacker, defender }) => [attacker, defender]);
  const near = neighboursOf(realm);
  const far = overseas(realm).filter((other) => !near.includes(other));
  const looksAbroad = far.length > 0 && (near.length === 0 || random.chance(CHANCES.overseas));
  const rivals = (looksAbroad ? far : near).filter((other) => !busy.includes(other));
  const courted = realm.own(offers).map(({ other }) => other);
  const targets = rivals.filter((other) => unbound(other) && !courted.includes(other));
  if (targets.length) {
    const boldness = Math.min(BOLDNESS.most, realm.turn * BOLDNESS.perTurn);
    return random.chance(boldness) ? [intent(declare, { other: random.pick(targets) })] : [];
  }
  if (rivals.length === 0 || rivals.some(unbound) || !random.chance(CHANCES.renounce)) return [];
  return [intent(renounce, { treaty: null, other: random.pick(rivals) })];
}

/** The best terms that the other would think fair. Whoever is behind waits to hear them. */
function sueForPeace(realm: Realm, other: string): Intent[] {
  const { side: faction } = realm;
  const waiting = realm.own(peaceOffers).some((offer) => offer.other === other);
  const turnsToHoldOut = SHORTEST_WAR * (leadOver(realm, other) > 0 ? 1 : 2);
  if (waiting || turnsAtWar(realm, other) < turnsToHoldOut) return [];
  const prizes = occupiedBy(realm, faction, other).map(({ region }) => region);
  const nothing = { other, demanding: null, paying: null };
  for (let count = Math.min(MOST_TAKEN, prizes.length); count >= 0; count--) {
    const terms: PeaceTerms = { ...nothing, faction, giving: [], taking: prizes.slice(0, count) };
    if (!isFair(realm, terms)) continue;
    return [intent(offerPeace, { ...nothing, giving: null, taking: count ? terms.taking : null })];
  }
  return [];
}
