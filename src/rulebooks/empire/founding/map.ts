/**
 * The homelands stand in a ring, so each has two neighbours and shares a trade route with each.
 * Their seas form a ring too, and open on one ocean, beyond which lies the new world.
 */
import { filled, range, type Filled, type Founding } from '../../../engine';
import { specialties, tradeRoutes } from '../tables/goods';
import { newWorldNames, nthName, oceanName, routeNames, seaNames } from '../tables/names';
import { regions, type Region } from '../tables/regions';
import { homeland, landName, pairOfSpecialties, PLACES } from './homeland';

const ROUTE_VALUE = 200;
const LEAST_NEW_WORLD = 3;

export function worldMap(sides: readonly string[], { language, random }: Founding): Filled[] {
  if (sides.length === 0) return [];
  const before = (index: number) => (index + sides.length - 1) % sides.length;
  const sea = (index: number) => nthName(seaNames, index, language);
  const route = (index: number) => nthName(routeNames, index, language);
  const shore = (index: number) => nthName(newWorldNames, index, language);
  const ocean = oceanName[language];
  const alone = sides.length === 1;
  const goods = specialties.printed?.(language) ?? [];
  const firstPair = random.between(0, goods.length);

  const land = sides.flatMap((faction, index) =>
    homeland(
      {
        index,
        faction,
        sea: sea(index),
        border: alone ? undefined : landName(before(index), PLACES.eastMarch, language),
        routes: [route(before(index)), route(index)],
        specialties: pairOfSpecialties(goods, firstPair + index),
      },
      language,
    ),
  );
  const seas = sides.map((_, index): Partial<Region> => ({
    region: sea(index),
    kind: 'sea',
    neighbours: alone ? [ocean] : [sea(before(index)), ocean],
  }));
  const newWorld = range(0, Math.max(LEAST_NEW_WORLD, sides.length) - 1).map(
    (index): Partial<Region> => ({ region: shore(index), kind: 'newWorld', neighbours: [ocean] }),
  );
  return [
    filled(regions, [...land, ...seas, { region: ocean, kind: 'sea' }, ...newWorld]),
    filled(
      tradeRoutes,
      sides.map((_, index) => ({ route: route(index), value: ROUTE_VALUE })),
    ),
  ];
}
