import { filled, phrase, reject } from '../../engine';
import type { Filled, Founding, Newcomer, Rejection, SideChange, Turn } from '../../engine';
import { domains } from './tables/domains';
import { hexes } from './tables/hexes';
import { terrains, TERRAINS, type TerrainId } from './tables/terrains';

const FAMILIES = 5000;
const FARMING = 1000;
const STEWARDSHIP = 11;

/** Every domain has the same kinds of land, so that only the survey's public dice set them apart. */
const HOMELAND: readonly TerrainId[] = ['plain', 'forest', 'hill', 'pond', 'mountain'];

const settles = phrase('{side} settles the hexes {hexes}.');
const abandons = phrase('The hexes of {side} now belong to nobody.');
const noTerrain = phrase(
  'A new domain needs the terrain “{terrain}”, which the tab {tab} lacks. Add it there, or add the domain and its hexes by hand.',
);

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A1, A2 and so on for the first domain, B1 for the second, AA1 for the 27th. */
export function hexName(domain: number, hex: number): string {
  const letters = (index: number): string =>
    index < 0
      ? ''
      : letters(Math.floor(index / LETTERS.length) - 1) + LETTERS.charAt(index % LETTERS.length);
  return `${letters(domain)}${hex + 1}`;
}

function homeland(domain: string, index: number, terrainOf: (id: TerrainId) => string) {
  return HOMELAND.map((terrain, at) => ({
    hex: hexName(index, at),
    domain,
    terrain: terrainOf(terrain),
    water: terrain === 'pond',
    foodFamilies: terrain === 'plain' ? FARMING : 0,
  }));
}

const household = (domain: string) => ({ domain, families: FAMILIES, stewardship: STEWARDSHIP });

export function start(sides: readonly string[], { language }: Founding): Filled[] {
  const terrainOf = (id: TerrainId) => TERRAINS[id].name[language];
  const land = sides.flatMap((domain, index) => homeland(domain, index, terrainOf));
  return [filled(domains, sides.map(household)), filled(hexes, land)];
}

/** A newcomer starts as the others did, under the first letter that is free on the map. */
export function join(turn: Turn, { side, cause }: Newcomer): Rejection | undefined {
  const printed = (id: TerrainId) => TERRAINS[id].name[turn.language];
  const terrainOf = (id: TerrainId) => turn.names(terrains).named(printed(id))[0] ?? '';
  const lost = HOMELAND.find((id) => !terrainOf(id));
  if (lost) return reject(noTerrain({ terrain: printed(lost), tab: terrains.name }));

  const isTaken = (index: number) =>
    HOMELAND.some((_, at) => turn.names(hexes).named(hexName(index, at)).length > 0);
  let index = 0;
  while (isTaken(index)) index++;
  const land = homeland(side, index, terrainOf);
  turn.insert(domains, household(side));
  for (const hex of land) turn.insert(hexes, hex);
  const names = land.map(({ hex }) => hex).join(', ');
  turn.tell(cause.rule, settles({ side, hexes: names }), 'public');
  return undefined;
}

/** The land stays on the map, with what is known of it, for whoever comes next. */
export function leave(turn: Turn, { side, cause }: SideChange): void {
  const abandoned = { domain: null, foodFamilies: 0, goodsFamilies: 0, materialsFamilies: 0 };
  for (const hex of turn.where(hexes, 'domain', side)) {
    const wild = { ...hex, ...abandoned };
    turn.remove(hexes, hex, cause);
    turn.insert(hexes, wild);
  }
  turn.remove(domains, turn.get(domains, side), cause);
  turn.tell(cause.rule, abandons({ side }), 'public');
}
