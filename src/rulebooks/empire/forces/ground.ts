/** Where a faction's forces may go, and where they are at home. It uses public knowledge alone. */
import type { Holdings } from '../../../engine';
import type { Army } from '../tables/armies';
import { battles } from '../tables/battles';
import { regions, type Region } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { treatyWith } from '../tables/treaties';
import { enemiesOf } from '../tables/wars';
import { atlasOf } from './map';

export type MapRegion = Pick<Region, 'region' | 'kind' | 'neighbours' | 'faction' | 'occupier'>;
export type Service = Army['service'];
export type Ways = ReadonlyMap<string, readonly MapRegion[]>;

export const TERRAIN = { land: 'land', naval: 'sea' } as const;

export const atlasFor = (holdings: Holdings) => atlasOf<MapRegion>(holdings.all(regions));

export function placeNamed(holdings: Holdings, name: string): MapRegion | undefined {
  return holdings.all(regions).find(({ region }) => region === name);
}

export function holderOf({ faction, occupier }: MapRegion): string | null {
  return occupier ?? faction;
}

export function isHostile(holdings: Holdings, place: MapRegion): boolean {
  return enemiesOf(holdings).includes(holderOf(place) ?? '');
}

/** What an army can stand on, besiege or raid: land, and since version 2 of the rules a colony. */
export function isGround(
  rules: Pick<Holdings, 'rule' | 'rulesVersion'>,
  { kind, faction }: MapRegion,
): boolean {
  if (kind !== 'newWorld') return kind === 'land';
  return faction !== null && rules.rule(SYSTEMS.colonies) && rules.rulesVersion >= 2;
}

/** The sea and nobody's land are open to all; foreign land, to allies and enemies. */
export function isOpen(holdings: Holdings, service: Service, place: MapRegion): boolean {
  if (service === 'naval') return place.kind === 'sea';
  if (!isGround(holdings, place)) return false;
  const holder = holderOf(place);
  if (holder === null) return true;
  if (holder === holdings.side || place.faction === holdings.side) return true;
  return isHostile(holdings, place) || treatyWith(holdings, holder) === 'alliance';
}

/** An army that a peace has left abroad may cross its host's land, so as to get out. */
export function waysOf(holdings: Holdings, { service, region }: Pick<Army, 'service' | 'region'>) {
  const here = placeNamed(holdings, region);
  const hosts = (place: MapRegion) =>
    here !== undefined && place.kind === TERRAIN[service] && holderOf(place) === holderOf(here);
  return atlasFor(holdings).waysFrom(
    region,
    (place) => isOpen(holdings, service, place) || hosts(place),
  );
}

export function seasOff(holdings: Holdings, region: string): MapRegion[] {
  return atlasFor(holdings)
    .neighbours(region)
    .filter(({ kind }) => kind === 'sea');
}

/** Its own land that is neither occupied nor besieged; for ships, on a coast. */
export function basesOf(holdings: Holdings, service: Service): MapRegion[] {
  const besieged = holdings.all(battles).filter(({ kind }) => kind === 'siege');
  return holdings
    .own(regions)
    .filter(({ kind, occupier }) => kind === 'land' && occupier === null)
    .filter(({ region }) => !besieged.some((siege) => siege.region === region))
    .filter(({ region }) => service === 'land' || seasOff(holdings, region).length > 0);
}

/** Where stores can reach an army: land that it or an ally holds, or the sea off its own coast. */
export function depotsOf(holdings: Holdings, service: Service): MapRegion[] {
  if (service === 'naval') {
    const colonies = holdings
      .own(regions)
      .filter((it) => it.kind === 'newWorld' && it.occupier === null && isGround(holdings, it));
    return [...basesOf(holdings, service), ...colonies].flatMap(({ region }) =>
      seasOff(holdings, region),
    );
  }
  return holdings.all(regions).filter((place) => {
    const holder = holderOf(place);
    if (!isGround(holdings, place) || holder === null) return false;
    return holder === holdings.side || treatyWith(holdings, holder) === 'alliance';
  });
}

export function isAtDepot(holdings: Holdings, { service, region }: Army): boolean {
  return depotsOf(holdings, service).some((depot) => depot.region === region);
}

/** Of those that can be reached. */
export function nearest<P extends MapRegion>(ways: Ways, places: readonly P[]): P | undefined {
  const steps = ({ region }: P) => ways.get(region)?.length ?? 0;
  return places.filter(({ region }) => ways.has(region)).sort((a, b) => steps(a) - steps(b))[0];
}

export function isEngaged(holdings: Holdings, { faction, army }: Army): boolean {
  return holdings
    .all(battles)
    .some(
      ({ attacker, attackingArmy, defender, defendingArmy }) =>
        (attacker === faction && attackingArmy === army) ||
        (defender === faction && defendingArmy === army),
    );
}
