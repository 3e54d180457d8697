/** The tie between an army and the fleet that carries it, or is coming to fetch it. */
import { holdingsOf, houseRule, whole, words, type Holdings, type Turn } from '../../../engine';
import { armies, type Army } from '../tables/armies';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { headcount, ranksOf } from './strength';

export const TRANSPORT = 'empire/transport';

export const unitsPerShip = houseRule({
  id: `${TRANSPORT}.per-ship`,
  kind: whole({ least: 0 }),
  default: 3,
  source: 'turnwright',
  meaning: words('The units of an army that each ship of a fleet can carry.'),
});

/** The first version of the rules had no way to put an army on a ship. */
export function hasTransport(holdings: Holdings): boolean {
  return holdings.rulesVersion >= 2 && holdings.rule(SYSTEMS.navy);
}

export function carrierOf(holdings: Holdings, { fleet }: Army): Army | undefined {
  if (fleet === null || !hasTransport(holdings)) return undefined;
  return holdings.own(armies).find(({ army }) => army === fleet);
}

export function passengerOf(holdings: Holdings, { army, service }: Army): Army | undefined {
  if (service !== 'naval' || !hasTransport(holdings)) return undefined;
  return holdings.own(armies).find(({ fleet }) => fleet === army);
}

export function isAboard(holdings: Holdings, army: Army): boolean {
  return carrierOf(holdings, army)?.region === army.region;
}

export function armyAboard(holdings: Holdings, fleet: Army): Army | undefined {
  const passenger = passengerOf(holdings, fleet);
  return passenger?.region === fleet.region ? passenger : undefined;
}

export function berthsOf(holdings: Holdings, fleet: Army): number {
  return headcount(ranksOf(holdings, fleet)) * holdings.rule(unitsPerShip);
}

export function hasRoomFor(holdings: Holdings, fleet: Army, army: Army): boolean {
  return headcount(ranksOf(holdings, army)) <= berthsOf(holdings, fleet);
}

/** Puts it in a place. A fleet takes its army along, and an army that lands frees its fleet. */
export function relocate(turn: Turn, army: Army, region: string): void {
  const passenger = armyAboard(holdingsOf(turn, army.faction), army);
  const isSea = (name: string) => turn.get(regions, name).kind === 'sea';
  turn.set(armies, army, {
    region,
    destination: army.destination === region ? null : army.destination,
    fleet: isSea(army.region) && !isSea(region) ? null : army.fleet,
  });
  if (passenger) relocate(turn, passenger, region);
}

/** An army and its fleet stop together. If it is still ashore, they part. */
export function halt(turn: Turn, force: Army): void {
  const holdings = holdingsOf(turn, force.faction);
  const army = passengerOf(holdings, force) ?? force;
  const fleet = carrierOf(holdings, army);
  if (fleet) turn.set(armies, fleet, { destination: null });
  const isAshore = turn.get(regions, army.region).kind !== 'sea';
  turn.set(armies, army, { destination: null, fleet: isAshore ? null : army.fleet });
}
