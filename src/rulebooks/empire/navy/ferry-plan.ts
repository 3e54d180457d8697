/** The autopilot ships an army to an enemy that it cannot march to, and brings it home again. */
import { addUp, intent, type Intent } from '../../../engine';
import { carrierOf, hasRoomFor, hasTransport, isAboard, unitsPerShip } from '../forces/aboard';
import { fieldArmies } from '../forces/army-limit';
import { withinCall } from '../forces/call-up';
import { boardingsOf, crossingOf } from '../forces/crossing';
import { ferry } from '../forces/ferry';
import { basesOf, depotsOf, isAtDepot, isEngaged } from '../forces/ground';
import { nearest, seasOff, waysOf, type MapRegion } from '../forces/ground';
import { march } from '../forces/march';
import { reservesOf } from '../forces/muster';
import { muster, reinforce } from '../forces/muster-orders';
import { CAUTIOUS_MORALE, targetsOf } from '../forces/plan';
import { priceToRecruit, recruit } from '../forces/recruit';
import { headcount, ranksOf } from '../forces/strength';
import { foodFor, rationOf } from '../forces/supply';
import { resupply, supplyLimit } from '../forces/supply-limit';
import type { Realm } from '../shared/realm';
import type { Army } from '../tables/armies';
import { tradeShips } from '../tables/navy';
import { price, type FactionPurse } from '../tables/prices';
import { regions } from '../tables/regions';
import { unitKinds } from '../tables/units';
import { dock } from './trade-ships';

/** Charges of food: for a fight on the beach, and for a fleet's way there and back. */
const [RATIONS_TO_LAND, FLEET_RATIONS] = [3, 10];

/** The army that has a fleet, or that needs one to reach its enemy or its home. */
export function armyToShip(realm: Realm): Army | undefined {
  if (!hasTransport(realm)) return undefined;
  const afoot = fieldArmies(realm).filter(({ service }) => service === 'land');
  const isCutOff = (army: Army) => {
    const goals = goalsOf(realm, army);
    return (
      !nearest(waysOf(realm, army), goals) &&
      goals.some((goal) => boardingsOf(realm, army, goal).length > 0)
    );
  };
  return afoot.find((army) => carrierOf(realm, army)) ?? afoot.find(isCutOff);
}

/** An army that is shaken or hungry goes home, if it is not there. */
function goalsOf(realm: Realm, army: Army): MapRegion[] {
  const targets = targetsOf(realm);
  const isFit = army.morale > 2 * CAUTIOUS_MORALE && army.food >= rationOf(realm, army);
  return targets.length && (isFit || isAtDepot(realm, army)) ? targets : depotsOf(realm, 'land');
}

export function planCrossing(realm: Realm, purse: FactionPurse, army: Army): Intent[] {
  const fleets = fieldArmies(realm).filter(({ service }) => service === 'naval');
  const fleet =
    carrierOf(realm, army) ?? fleets.find((it) => hasRoomFor(realm, it, army)) ?? fleets[0];
  if (!fleet) return raisingAFleet(realm, purse, army);
  if (isEngaged(realm, army) || isEngaged(realm, fleet)) return [];
  const intents = victualling(realm, purse, fleet);
  if (isAboard(realm, army) || hasRoomFor(realm, fleet, army)) {
    return [...intents, ...sailing(realm, army, fleet)];
  }
  if (!isAtDepot(realm, fleet)) {
    const region = nearest(waysOf(realm, fleet), depotsOf(realm, 'naval'))?.region;
    const isUnderWay = !region || region === fleet.destination || army.fleet !== null;
    return isUnderWay ? [] : [intent(march, { army: fleet.army, region })];
  }
  const everyone = { army: fleet.army, count: null, unit: null, commander: null };
  const joining = withinCall(realm, fleet).length ? [intent(reinforce, everyone)] : [];
  const afloat = headcount(ranksOf(realm, fleet));
  return [...intents, ...joining, ...findingShips(realm, purse, shipsFor(realm, army) - afloat)];
}

function shipsFor(realm: Realm, army: Army): number {
  return Math.ceil(headcount(ranksOf(realm, army)) / Math.max(1, realm.rule(unitsPerShip)));
}

function raisingAFleet(realm: Realm, purse: FactionPurse, army: Army): Intent[] {
  const [port] = basesOf(realm, 'naval');
  const region = port && seasOff(realm, port.region)[0]?.region;
  if (!region) return [];
  const ready = withinCall(realm, { region, service: 'naval' });
  if (addUp(ready, ({ count }) => count) < shipsFor(realm, army)) {
    return findingShips(realm, purse, shipsFor(realm, army));
  }
  const kinds = realm.all(unitKinds);
  const strength = addUp(
    ready,
    ({ unit, count }) => count * (kinds.find((kind) => kind.unit === unit)?.strength ?? 0),
  );
  const wanted = FLEET_RATIONS * foodFor(realm, strength, realm.rate('supplyEfficiency'));
  const food = Math.min(wanted, supplyLimit(realm), purse.holds('food'));
  if (food < wanted / 4 || !purse.spend(price({ food }))) return [];
  const everyone = { count: null, unit: null, commander: null };
  return [intent(muster, { service: 'naval', region, ...everyone, food, manpower: 0 })];
}

/** Traders are called in first. The rest are built of the kind that eats least. */
function findingShips(realm: Realm, purse: FactionPurse, wanted: number): Intent[] {
  const [traders, region] = [realm.own(tradeShips), basesOf(realm, 'naval')[0]?.region];
  const docked = traders.map((ships) =>
    intent(dock, { count: null, unit: ships.unit, region: ships.region }),
  );
  const [kind] = realm
    .all(unitKinds)
    .filter(
      ({ service, technology }) => service === 'naval' && technology <= realm.faction.militaryTech,
    )
    .sort((a, b) => a.strength - b.strength);
  const short = wanted - addUp([...traders, ...reservesOf(realm, 'naval')], ({ count }) => count);
  let count = 0;
  while (kind && region && count < short && purse.spend(priceToRecruit(kind, 1))) count++;
  return kind && count
    ? [...docked, intent(recruit, { count, unit: kind.unit, region: region ?? null })]
    : docked;
}

function victualling(realm: Realm, purse: FactionPurse, fleet: Army): Intent[] {
  const wanted = FLEET_RATIONS * rationOf(realm, fleet);
  if (!isAtDepot(realm, fleet) || fleet.food >= wanted / 2) return [];
  const room = supplyLimit(realm) - fleet.manpower;
  const food = Math.min(Math.min(wanted, room) - fleet.food, purse.holds('food'));
  const paid = food > 0 && purse.spend(price({ food }));
  return paid ? [intent(resupply, { army: fleet.army, food, manpower: 0 })] : [];
}

/** To the nearest goal, the least fortified among equals. From a depot it leaves only with food enough. */
function sailing(realm: Realm, army: Army, fleet: Army): Intent[] {
  const goals = goalsOf(realm, army);
  if (army.fleet !== null && goals.some(({ region }) => region === army.destination)) return [];
  const fortOf = ({ region }: MapRegion) =>
    realm.all(regions).find((it) => it.region === region)?.fort ?? 0;
  const [best] = goals
    .flatMap((goal) => {
      const turns = crossingOf(realm, army, [fleet], goal)?.turns;
      return turns ? { goal, turns } : [];
    })
    .sort((a, b) => a.turns - b.turns || fortOf(a.goal) - fortOf(b.goal));
  if (!best) return [];
  const ration = rationOf(realm, army);
  const needed = Math.min((best.turns + RATIONS_TO_LAND) * ration, supplyLimit(realm) / 2);
  const isReady = army.food >= needed && army.morale > 2 * CAUTIOUS_MORALE;
  if (isAtDepot(realm, army) && !isReady) return [];
  return [intent(ferry, { army: army.army, fleet: fleet.army, region: best.goal.region })];
}
