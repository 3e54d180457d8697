import { phrase, type Problem, type World } from '../../../engine';
import { colonies, settlers } from '../tables/colonies';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';

const notNewWorld = phrase(
  '{region} is not in the new world. Change its Kind in the Regions tab, or delete this row.',
);

export function check(world: World): Problem[] {
  if (!world.rule(SYSTEMS.colonies)) return [];
  const places = [
    ...world.rows(colonies).map((row) => ({ table: colonies, row, column: 'region' })),
    ...world.rows(settlers).map((row) => ({ table: settlers, row, column: 'region' })),
  ];
  return places.flatMap((place) => {
    const region = world.find(regions, place.row.region);
    return region && region.kind !== 'newWorld' ? [{ place, text: notNewWorld(region) }] : [];
  });
}
