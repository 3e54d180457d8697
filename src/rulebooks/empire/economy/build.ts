import { order, phrase, reject, Rejection, slot, sum, term, words } from '../../../engine';
import type { Text, Turn, World } from '../../../engine';
import { realmNow, type Realm } from '../shared/realm';
import { ownRegion, regionSlot } from '../shared/slots';
import { buildingKinds, buildings, type BuildingKind } from '../tables/buildings';
import { adjusted, inWords, pay, type Price } from '../tables/prices';
import { isOccupied, regions, totalDevelopment, type Region } from '../tables/regions';
import { capacityOf } from './capacity';

const BUILDINGS = 'empire/buildings';

const built = phrase('Built in {region}: {building}, for {price}.');
const demolished = phrase('Demolished in {region}: {building}.');
const alreadyThere = phrase(
  '{region} already has this building: {building}. A region takes one of each kind.',
);
const noRoom = phrase(
  '{region} is full, with room for {capacity}. Expand it, or demolish a building.',
);
const notThere = phrase('{region} has no such building: {building}.');
const isTied = phrase('{building}: this building is tied to its region, so name the region.');
const noSite = phrase(
  '{building}: each of your regions is full or has one already. Expand one, or demolish a building.',
);
const noneStands = phrase('You have no such building: {building}.');

export function priceToBuild(realm: Realm, { cost }: Pick<BuildingKind, 'cost'>): Price {
  return adjusted(cost, realm.bonus('buildingCost'));
}

const slots = () => ({
  building: slot.named(buildingKinds, words('BUILDING')),
  region: regionSlot(),
});

export const build = order({
  rule: BUILDINGS,
  verb: term('build', { also: 'construct' }),
  help: words(
    'Puts up a building in a region that has room, and none of that kind. It works from this turn.',
  ),
  example: words('build Workshop in Stonehaven'),
  slots: slots(),
  inKorean: ['region', 'building'],
  apply: (turn, { region, building }, { side }) => putUp(turn, side, building, region),
});

export const demolish = order({
  rule: BUILDINGS,
  verb: term('demolish', { also: 'tear down' }),
  help: words('Pulls a building down to free its place. It costs nothing and returns nothing.'),
  example: words('demolish Workshop in Stonehaven'),
  slots: slots(),
  inKorean: ['region', 'building'],
  apply: (turn, { region, building }, { side }) => pullDown(turn, side, building, region),
});

export const buildAnywhere = order({
  rule: BUILDINGS,
  since: 2,
  verb: build.verb,
  help: words('Puts up a building that is not tied to a region, wherever there is most room.'),
  example: words('build Workshop'),
  slots: { building: build.slots.building },
  apply(turn, { building }, { side }) {
    if (turn.get(buildingKinds, building).tied) return reject(isTied({ building }));
    const site = roomiestFirst(turn, side).find(
      (each) => roomIn(turn, each) > 0 && !turn.find(buildings, each.region, building),
    );
    return site ? putUp(turn, side, building, site.region) : reject(noSite({ building }));
  },
});

export const demolishAnywhere = order({
  rule: BUILDINGS,
  since: 2,
  verb: demolish.verb,
  help: words('Pulls down a building that is not tied to a region, wherever there is least room.'),
  example: words('demolish Workshop'),
  slots: buildAnywhere.slots,
  apply(turn, { building }, { side }) {
    if (turn.get(buildingKinds, building).tied) return reject(isTied({ building }));
    const site = roomiestFirst(turn, side)
      .filter(({ region }) => turn.find(buildings, region, building))
      .pop();
    return site ? pullDown(turn, side, building, site.region) : reject(noneStands({ building }));
  },
});

function roomIn(world: World, site: Region): number {
  return capacityOf(world, site) - world.where(buildings, 'region', site.region).length;
}

/** Occupied land comes last. Among equals the poorest is first, as tied buildings do best in the rich. */
function roomiestFirst(world: World, side: string): Region[] {
  return world
    .where(regions, 'faction', side)
    .filter(({ kind }) => kind === 'land')
    .sort(
      (a, b) =>
        Number(isOccupied(a)) - Number(isOccupied(b)) ||
        roomIn(world, b) - roomIn(world, a) ||
        totalDevelopment(a) - totalDevelopment(b),
    );
}

function putUp(turn: Turn, side: string, building: string, region: string): Text | Rejection {
  const site = ownRegion(turn, side, region);
  if (site instanceof Rejection) return site;
  if (turn.find(buildings, region, building)) return reject(alreadyThere({ region, building }));
  const capacity = capacityOf(turn, site);
  if (turn.where(buildings, 'region', region).length >= capacity) {
    return reject(noRoom({ region, capacity }));
  }
  const [realm, kind] = [realmNow(turn, side), turn.get(buildingKinds, building)];
  const price = priceToBuild(realm, kind);
  const cost = realm.bonus('buildingCost').working(inWords(kind.cost));
  const working = sum('{building}, {region}: {cost}', { building, region, cost });
  const refusal = pay(turn, realm.faction, price, { rule: BUILDINGS, working });
  if (refusal) return refusal;
  turn.insert(buildings, { region, building });
  return built({ region, building, price: price.length ? inWords(price) : 0 });
}

function pullDown(turn: Turn, side: string, building: string, region: string): Text | Rejection {
  const site = ownRegion(turn, side, region);
  if (site instanceof Rejection) return site;
  const standing = turn.find(buildings, region, building);
  if (!standing) return reject(notThere({ region, building }));
  turn.remove(buildings, standing);
  return demolished({ region, building });
}
