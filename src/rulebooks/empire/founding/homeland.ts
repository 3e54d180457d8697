/**
 * Every faction starts on the same ten regions, so that none is favoured:
 *
 *     ~ its sea ~
 *      0   1   2
 *    3   4   5   6     3 borders the 6 of the homeland before
 *      7   8   9
 */
import type { Language } from '../../../engine';
import { landNames, nthName } from '../tables/names';
import type { Region } from '../tables/regions';

interface Plot {
  readonly development: readonly [vitality: number, wealth: number, culture: number];
  readonly control: number;
  /** Those with a lower number. */
  readonly beside: readonly number[];
}

const PLOTS: readonly Plot[] = [
  { development: [3, 4, 2], control: 90, beside: [] },
  { development: [3, 3, 1], control: 80, beside: [0] },
  { development: [3, 2, 1], control: 80, beside: [1] },
  { development: [5, 2, 1], control: 70, beside: [0] },
  { development: [5, 4, 3], control: 100, beside: [0, 1, 3] },
  { development: [4, 3, 2], control: 90, beside: [1, 2, 4] },
  { development: [3, 3, 2], control: 70, beside: [2, 5] },
  { development: [4, 2, 1], control: 80, beside: [3, 4] },
  { development: [3, 2, 1], control: 70, beside: [4, 5, 7] },
  { development: [3, 2, 2], control: 80, beside: [5, 6, 8] },
];

export const HOMELAND_SIZE = PLOTS.length;
export const PLACES = { harbour: 0, westMarch: 3, capital: 4, eastMarch: 6 };
const CAPITAL_FORT = 2;
const COAST = [0, 1, 2];
/** These lie on the route that is shared with the homeland before; the others, on the next. */
const WEST = [0, 3, 4, 7];
const WITH_SPECIALTY = [1, 7];

export interface Site {
  /** Which homeland it is, from 0. That gives it its names. */
  readonly index: number;
  readonly faction: string;
  readonly sea: string | undefined;
  /** The foreign region that its west march borders. */
  readonly border: string | undefined;
  readonly routes: readonly [west: string | null, east: string | null];
  readonly specialties: readonly string[];
}

export function landName(homeland: number, place: number, language: Language): string {
  return nthName(landNames, homeland * HOMELAND_SIZE + place, language);
}

export function homeland(site: Site, language: Language): Partial<Region>[] {
  const nameAt = (place: number) => landName(site.index, place, language);
  return PLOTS.map(({ development: [vitality, wealth, culture], control, beside }, place) => ({
    region: nameAt(place),
    faction: site.faction,
    vitality,
    wealth,
    culture,
    control,
    fort: place === PLACES.capital ? CAPITAL_FORT : 0,
    route: site.routes[WEST.includes(place) ? 0 : 1],
    specialty: site.specialties[WITH_SPECIALTY.indexOf(place)] ?? null,
    neighbours: [
      ...beside.map(nameAt),
      ...(site.sea && COAST.includes(place) ? [site.sea] : []),
      ...(site.border && place === PLACES.westMarch ? [site.border] : []),
    ],
  }));
}

/** A cheap one and a dear one, so that every pair is worth about the same. */
export function pairOfSpecialties(
  all: readonly { readonly specialty: string; readonly value: number }[],
  index: number,
): string[] {
  const byValue = [...all].sort((a, b) => a.value - b.value).map(({ specialty }) => specialty);
  const rank = index % Math.ceil(byValue.length / 2);
  return byValue.filter((_, at) => at === rank || at === byValue.length - 1 - rank);
}
