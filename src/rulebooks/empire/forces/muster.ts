/** How units pass between the reserves and an army. */
import { holdingsOf, only, phrase } from '../../../engine';
import type { Cause, Holdings, RowOf, Turn } from '../../../engine';
import { realmIn } from '../shared/realm';
import { armies, troops, type Army } from '../tables/armies';
import { factions } from '../tables/factions';
import { regions } from '../tables/regions';
import { unitKinds, units } from '../tables/units';
import { armyAboard, halt, TRANSPORT } from './aboard';
import { atlasFor, basesOf, nearest, type Service } from './ground';
import { nameOf } from './strength';
import { maximumMorale } from './supply';

export const ARMIES = 'empire/armies';

export type Reserve = RowOf<typeof units>;

const broughtHome = phrase(
  '{name}: its fleet has broken up, and its units return to the reserves.',
);
const mustered = phrase('Mustered: {name}');

export function reservesOf(holdings: Holdings, service: Service): Reserve[] {
  const kinds = holdings.all(unitKinds).filter((kind) => kind.service === service);
  return holdings
    .own(units)
    .filter(({ unit, count }) => count > 0 && kinds.some((kind) => kind.unit === unit));
}

export function addReserves(turn: Turn, { count, ...key }: Reserve, cause: Cause): void {
  const row = turn.find(units, key.faction, key.unit, key.region) ?? turn.insert(units, key);
  turn.add(units, row, 'count', count, cause);
}

export function takeReserves(turn: Turn, reserve: Reserve, count: number, cause: Cause): void {
  turn.add(units, reserve, 'count', -count, cause);
  if (reserve.count === 0) turn.remove(units, reserve);
}

export function enlist(turn: Turn, into: Army, reserve: Reserve, count: number): void {
  const [{ faction, army }, { unit }] = [into, reserve];
  const cause = { rule: ARMIES, working: mustered({ name: nameOf(into) }) };
  const troop =
    turn.find(troops, faction, army, unit) ?? turn.insert(troops, { faction, army, unit });
  takeReserves(turn, reserve, count, cause);
  turn.add(troops, troop, 'count', count, cause);
}

/** An army with full morale and nothing else, under the lowest free number. */
export function found(turn: Turn, cells: Partial<Army> & Pick<Army, 'faction'>): Army {
  let number = 1;
  while (turn.find(armies, cells.faction, number)) number++;
  const army = turn.insert(armies, { ...cells, army: number });
  const cause = { rule: ARMIES, working: mustered({ name: nameOf(army) }) };
  turn.add(armies, army, 'morale', maximumMorale(realmIn(turn, army.faction)), cause);
  return army;
}

/** A new army of a region's own reserves, of which there may be none. */
export function raise(
  turn: Turn,
  faction: string,
  region: string,
  service: Service,
  cells: Partial<Army> = {},
): Army {
  const army = found(turn, { ...cells, faction, region, service });
  for (const reserve of reservesOf(holdingsOf(turn, faction), service)) {
    if (reserve.region === region) enlist(turn, army, reserve, reserve.count);
  }
  return army;
}

/** A faction with no land has none. */
export function nearestHome(turn: Turn, faction: string, from: string, service: Service) {
  const holdings = holdingsOf(turn, faction);
  const land = holdings.own(regions).filter(({ kind }) => kind === 'land');
  const bases = basesOf(holdings, service);
  const ways = atlasFor(holdings).waysFrom(from, () => true);
  return (nearest(ways, bases) ?? bases[0] ?? land[0])?.region;
}

/** A garrison that has held stays where it is. */
function homeOf(turn: Turn, { faction, region, service, garrison }: Army): string | undefined {
  const { faction: owner, occupier, kind } = turn.get(regions, region);
  const hasHeld = garrison && kind === 'land' && owner === faction && !occupier;
  return hasHeld ? region : nearestHome(turn, faction, region, service);
}

/** Survivors go to the nearest home region, and supplies back to the faction's stocks. */
export function dissolve(turn: Turn, army: Army, cause: Cause): void {
  const { faction } = army;
  // It may have gone already, with its fleet.
  if (turn.find(armies, faction, army.army) !== army) return;
  const passenger = armyAboard(holdingsOf(turn, faction), army);
  if (passenger) {
    const working = broughtHome({ name: nameOf(passenger) });
    turn.tell(TRANSPORT, working, only(faction));
    dissolve(turn, passenger, { rule: TRANSPORT, working });
  }
  halt(turn, army);
  const region = homeOf(turn, army);
  for (const troop of turn.where(troops, 'faction', faction)) {
    if (troop.army !== army.army) continue;
    const { unit, count } = troop;
    turn.remove(troops, troop, cause);
    if (region && count > 0) addReserves(turn, { faction, unit, region, count }, cause);
  }
  for (const stock of ['food', 'manpower'] as const) {
    turn.add(factions, turn.get(factions, faction), stock, army[stock], cause);
  }
  turn.remove(armies, army, cause);
}
