/** The autopilot keeps a few ships: on a trade route in peace, and off the enemy's coast in war. */
import { addUp, intent, scaled, type Intent, type Random } from '../../../engine';
import { fieldArmies } from '../forces/army-limit';
import { withinCall } from '../forces/call-up';
import {
  basesOf,
  depotsOf,
  isAtDepot,
  isEngaged,
  isHostile,
  nearest,
  seasOff,
  waysOf,
} from '../forces/ground';
import type { MapRegion } from '../forces/ground';
import { march } from '../forces/march';
import { reservesOf } from '../forces/muster';
import { muster, standDown } from '../forces/muster-orders';
import { priceToRecruit, recruit } from '../forces/recruit';
import { rationOf } from '../forces/supply';
import type { Realm } from '../shared/realm';
import type { Army } from '../tables/armies';
import { blockades, tradeShips } from '../tables/navy';
import { price, type FactionPurse } from '../tables/prices';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { unitKinds } from '../tables/units';
import { enemiesOf } from '../tables/wars';
import { blockade } from './blockade';
import { armyToShip, planCrossing } from './ferry-plan';
import { dock, patrol, pricePerShip } from './trade-ships';

const SHIPS_WANTED = 3;
const SUPPLIES = { food: 500, manpower: 100 };
const RATIONS_TO_GET_HOME = 3;

function shipbuilding(realm: Realm, purse: FactionPurse, random: Random, region: string): Intent[] {
  const kinds = realm
    .all(unitKinds)
    .filter(
      ({ service, technology }) => service === 'naval' && technology <= realm.faction.militaryTech,
    );
  const ships = [...reservesOf(realm, 'naval'), ...realm.own(tradeShips)];
  const enough = addUp(ships, ({ count }) => count) >= SHIPS_WANTED;
  if (enough || kinds.length === 0 || !random.chance(0.25)) return [];
  const kind = random.pick(kinds);
  return purse.spend(priceToRecruit(kind, 1))
    ? [intent(recruit, { count: 1, unit: kind.unit, region })]
    : [];
}

function trading(realm: Realm, purse: FactionPurse, region: string): Intent[] {
  const onARoute = realm.regions().some((each) => each.region === region && each.route !== null);
  if (!onARoute || !realm.rule(SYSTEMS.trade)) return [];
  return reservesOf(realm, 'naval').flatMap(({ unit, count }) =>
    count > 0 && purse.spend(scaled(realm.rule(pricePerShip), count))
      ? intent(patrol, { count, unit, region })
      : [],
  );
}

/** A fleet is usually one army too many, so it is not sent out at once. */
function fittingOut(realm: Realm, purse: FactionPurse, random: Random, port: string): Intent[] {
  const docked = realm
    .own(tradeShips)
    .map(({ unit, region }) => intent(dock, { count: null, unit, region }));
  const region = seasOff(realm, port)[0]?.region;
  const ready = region !== undefined && withinCall(realm, { region, service: 'naval' }).length > 0;
  if (!ready || !random.chance(0.5) || !purse.spend(price(SUPPLIES))) return docked;
  const everyone = { count: null, unit: null, commander: null };
  return [...docked, intent(muster, { service: 'naval', region, ...everyone, ...SUPPLIES })];
}

function sailing(realm: Realm, fleet: Army, goals: readonly MapRegion[]): Intent[] {
  const region = nearest(waysOf(realm, fleet), goals)?.region;
  const underWay = region === undefined || region === (fleet.destination ?? fleet.region);
  return underWay ? [] : [intent(march, { army: fleet.army, region })];
}

function cruising(realm: Realm, fleet: Army): Intent[] {
  const { army } = fleet;
  const coasts = realm
    .all(regions)
    .filter((place) => place.kind === 'land' && isHostile(realm, place));
  if (coasts.length === 0 || fleet.food < RATIONS_TO_GET_HOME * rationOf(realm, fleet)) {
    return isAtDepot(realm, fleet)
      ? [intent(standDown, { army })]
      : sailing(realm, fleet, depotsOf(realm, 'naval'));
  }
  if (realm.own(blockades).some((each) => each.army === army)) return [];
  const seasOf = ({ region }: MapRegion) => seasOff(realm, region);
  const near = coasts.find((coast) => seasOf(coast).some(({ region }) => region === fleet.region));
  return near
    ? [intent(blockade, { army, region: near.region })]
    : sailing(realm, fleet, coasts.flatMap(seasOf));
}

export function plan(realm: Realm, purse: FactionPurse, random: Random): Intent[] {
  if (!realm.rule(SYSTEMS.navy)) return [];
  const passenger = armyToShip(realm);
  if (passenger) return planCrossing(realm, purse, passenger);
  const fleets = fieldArmies(realm).filter(({ service }) => service === 'naval');
  if (fleets.length > 0) {
    return fleets.flatMap((fleet) => (isEngaged(realm, fleet) ? [] : cruising(realm, fleet)));
  }
  const port = basesOf(realm, 'naval')[0]?.region;
  if (port === undefined) return [];
  return [
    ...(enemiesOf(realm).length > 0
      ? fittingOut(realm, purse, random, port)
      : trading(realm, purse, port)),
    ...shipbuilding(realm, purse, random, port),
  ];
}
