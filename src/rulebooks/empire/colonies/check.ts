import { phrase, type Problem, type World } from '../../../engine';
import { colonies, settlers } from '../tables/colonies';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';

const notNewWorld = phrase(
  '{region} is not in the new world. Change its Kind in the Regions tab, or delete this row.',
  '{region} не в Новом Свете. Измените вид на листе «Регионы» или удалите эту строку.',
  '{region:은/는} 신대륙이 아닙니다. 지역 탭에서 종류를 바꾸거나 이 행을 지우세요.',
  '{region} n’est pas dans le nouveau monde. Changez son type dans l’onglet Régions, ou supprimez cette ligne.',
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
