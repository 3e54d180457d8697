/** The autopilot keeps a small reserve in peace, and in war one army that it feeds and sends out. */
import { addUp, clamp, exact, intent, type Intent, type Random } from '../../../engine';
import { harvestOf } from '../shared/production';
import type { Realm } from '../shared/realm';
import { troops, type Army } from '../tables/armies';
import { price, type FactionPurse } from '../tables/prices';
import { isOccupied, regions } from '../tables/regions';
import { unitKinds } from '../tables/units';
import { enemiesOf, wars } from '../tables/wars';
import { carrierOf, hasTransport } from './aboard';
import { armyLimit, fieldArmies } from './army-limit';
import { withinCall } from './call-up';
import { drill, drillCeiling, drillPrice } from './drill';
import { basesOf, depotsOf, isAtDepot, isEngaged, isHostile, isOpen } from './ground';
import { nearest, seasOff, waysOf, type MapRegion } from './ground';
import { march } from './march';
import { reservesOf, type Reserve } from './muster';
import { muster, reinforce, standDown } from './muster-orders';
import { mainBase, priceToRecruit, recruit } from './recruit';
import { retreatUnder } from './retreat-orders';
import { foodFor, rationOf } from './supply';
import { manpowerShare, resupply, supplyLimit } from './supply-limit';

const UNITS_PER_REGION = { peace: 0.6, war: 1 };
/** Charges of food: for a battle's five rounds, and to get home. */
const [FULL_RATIONS, LOW_RATIONS] = [5, 2];
/** Of a turn's food, what an army may count on. */
const HARVEST_SHARE = 0.25;
const LEAST_FOOD_TO_MUSTER = 300;
export const CAUTIOUS_MORALE = 30;

function recruiting(realm: Realm, purse: FactionPurse, random: Random, atWar: boolean): Intent[] {
  const region = mainBase(realm, 'land');
  const kinds = realm
    .all(unitKinds)
    .filter((kind) => kind.service === 'land' && kind.technology <= realm.faction.militaryTech);
  const held = [...reservesOf(realm, 'land'), ...realm.own(troops)];
  const wanted = realm.regions().length * UNITS_PER_REGION[atWar ? 'war' : 'peace'];
  const short = Math.floor(wanted - addUp(held, ({ count }) => count));
  if (!region || !kinds.length || short < 1 || !(atWar || random.chance(0.3))) return [];
  const [kind, count] = [random.pick(kinds), atWar ? Math.min(short, 2) : 1];
  const paid = purse.spend(priceToRecruit(kind, count));
  return paid ? [intent(recruit, { count, unit: kind.unit, region })] : [];
}

/** Part of the stocks is left for the other chapters. */
function supplies(realm: Realm, purse: FactionPurse, carried = { food: 0, manpower: 0 }) {
  const limit = supplyLimit(realm);
  const take = (...bounds: number[]) => Math.max(0, Math.floor(Math.min(...bounds)));
  const room = limit - carried.food - carried.manpower;
  const manpower = take(limit / 5 - carried.manpower, room, purse.holds('manpower') / 2);
  const food = take(room - manpower, purse.holds('food') * 0.8);
  purse.spend(price({ food, manpower }));
  return { food, manpower };
}

/** What a muster takes unasked. In Korean a count before the amounts could be read as one of them. */
function fullLoad(realm: Realm, purse: FactionPurse) {
  const limit = supplyLimit(realm);
  const share = exact(limit).times(realm.rule(manpowerShare)).floor();
  const manpower = Math.min(share, purse.holds('manpower'));
  purse.spend(price({ manpower, food: Math.min(limit - manpower, purse.holds('food')) }));
  return { food: null, manpower: null };
}

/** How many of the reserves to call, so that the army can be fed. Null is all of them. */
function callOf(realm: Realm, reserves: readonly Reserve[], eaten = 0): number | null {
  if (realm.rulesVersion < 2) return null;
  const campaign = 2 * FULL_RATIONS;
  const affordable = harvestOf(realm) * HARVEST_SHARE + realm.faction.food / campaign;
  let left = Math.min(supplyLimit(realm) / campaign, affordable) - eaten;
  let called = 0;
  for (const { unit, count } of reserves) {
    const strength = realm.all(unitKinds).find((kind) => kind.unit === unit)?.strength ?? 0;
    const ration = Math.max(1, foodFor(realm, strength, realm.rate('supplyEfficiency')));
    const fed = clamp(Math.floor(left / ration), 0, count);
    called += fed;
    left -= fed * ration;
    if (fed < count) return eaten ? called : Math.max(1, called);
  }
  return null;
}

function mustering(realm: Realm, purse: FactionPurse): Intent[] {
  const region = mainBase(realm, 'land');
  if (!region || fieldArmies(realm).length >= armyLimit(realm)) return [];
  const ready = withinCall(realm, { region, service: 'land' });
  if (ready.length === 0 || purse.holds('food') < LEAST_FOOD_TO_MUSTER) return [];
  const call = { count: callOf(realm, ready), unit: null, commander: null };
  const load = call.count === null ? supplies(realm, purse) : fullLoad(realm, purse);
  return [intent(muster, { service: 'land', region, ...call, ...load })];
}

function marching(realm: Realm, army: Army, goals: readonly MapRegion[]): Intent[] {
  const region = nearest(waysOf(realm, army), goals)?.region;
  if (!region || region === (army.destination ?? army.region)) return [];
  return [intent(march, { army: army.army, region })];
}

/** Colonies have no garrisons, so whoever began the war goes for them first, while its home is safe. */
export function targetsOf(realm: Realm): MapRegion[] {
  const all = realm.all(regions).filter((it) => isHostile(realm, it) && isOpen(realm, 'land', it));
  const isAggressor = realm.all(wars).some(({ attacker }) => attacker === realm.side);
  if (!hasTransport(realm) || !isAggressor || realm.regions().some(isOccupied)) return all;
  const [port] = basesOf(realm, 'naval');
  const seas = port && waysOf(realm, { service: 'naval', region: port.region });
  const colonies = all.filter(
    ({ kind, region }) =>
      kind === 'newWorld' && seasOff(realm, region).some((sea) => seas?.has(sea.region)),
  );
  return colonies.length ? colonies : all;
}

function campaigning(realm: Realm, purse: FactionPurse, random: Random, army: Army): Intent[] {
  const which = { army: army.army };
  const intents: Intent[] = [];
  const [ration, atDepot] = [rationOf(realm, army), isAtDepot(realm, army)];
  let { food } = army;
  if (army.retreatUnder === null) {
    intents.push(intent(retreatUnder, { ...which, morale: CAUTIOUS_MORALE }));
  }
  const ready = atDepot ? withinCall(realm, army) : [];
  const count = callOf(realm, ready, ration);
  if (ready.length > 0 && count !== 0) {
    intents.push(intent(reinforce, { ...which, count, unit: null, commander: null }));
  }
  if (atDepot && food < 2 * FULL_RATIONS * ration) {
    const loaded = supplies(realm, purse, army);
    if (loaded.food) intents.push(intent(resupply, { ...which, ...loaded }));
    food += loaded.food;
  }
  const green = army.discipline < realm.rule(drillCeiling);
  if (green && random.chance(0.25) && purse.spend(realm.rule(drillPrice))) {
    intents.push(intent(drill, which));
  }
  const fit = army.morale > 2 * CAUTIOUS_MORALE;
  const isReady = fit && food >= ration * (atDepot ? FULL_RATIONS : LOW_RATIONS);
  return [
    ...intents,
    ...marching(realm, army, isReady ? targetsOf(realm) : depotsOf(realm, 'land')),
  ];
}

function goingHome(realm: Realm, army: Army): Intent[] {
  return isAtDepot(realm, army)
    ? [intent(standDown, { army: army.army })]
    : marching(realm, army, depotsOf(realm, 'land'));
}

export function plan(realm: Realm, purse: FactionPurse, random: Random): Intent[] {
  const atWar = enemiesOf(realm).length > 0;
  const afoot = fieldArmies(realm).filter(({ service }) => service === 'land');
  return [
    ...recruiting(realm, purse, random, atWar),
    ...(atWar && afoot.length === 0 ? mustering(realm, purse) : []),
    ...afoot
      // One that goes by sea is left to the navy's plan.
      .filter((army) => !isEngaged(realm, army) && !carrierOf(realm, army))
      .flatMap((army) =>
        atWar ? campaigning(realm, purse, random, army) : goingHome(realm, army),
      ),
  ];
}
