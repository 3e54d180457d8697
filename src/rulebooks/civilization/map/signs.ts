/** The characters that stand for things on the map. None is an emoji, which would ignore its colour. */
import { ROAD_SIGN, words, type LegendEntry, type View } from '../../../engine';
import { BUILDINGS, type BuildingId } from '../tables/building-kinds';
import { lands, type Land } from '../tables/lands';
import { ARMS, type Arm } from '../tables/squads';
import { TERRAINS, type Terrain } from '../tables/terrain';

export const TERRAIN_SIGNS: Readonly<Record<Terrain, string>> = {
  plain: '',
  mountain: '▲',
  water: '≈',
};

export const ARM_SIGNS: Readonly<Record<Arm, string>> = {
  infantry: '†',
  archers: '➶',
  cavalry: '♞',
};

const BUILDING_SIGNS: Readonly<Record<BuildingId, string>> = {
  road: ROAD_SIGN,
  fortress: '♜',
  farm: '✿',
  workshop: '✱',
  market: '◆',
  library: '§',
  barracks: '⚑',
  temple: '★',
  aqueduct: '∩',
};
/** A building of the GM's own. */
const ANY_BUILDING = '⌂';
const IDLE = '×';

const idle = words('broken or switched off');

export function terrainLegend(fills: Readonly<Record<Terrain, string>>): LegendEntry[] {
  return (Object.keys(TERRAINS) as Terrain[]).map((id) => ({
    fill: fills[id],
    sign: TERRAIN_SIGNS[id],
    label: TERRAINS[id],
  }));
}

export function signsLegend(): LegendEntry[] {
  return (Object.keys(ARMS) as Arm[]).map((id) => ({ sign: ARM_SIGNS[id], label: ARMS[id] }));
}

/** The legend names only what stands on the map. */
export function buildingSigns(view: View) {
  const all = view.all(lands);
  const standing = [...new Set(all.flatMap(({ building }) => building ?? []))].sort();
  const signs = new Map(standing.map((name) => [name, signOf(name)]));
  const legend: LegendEntry[] = [
    { sign: ROAD_SIGN, label: BUILDINGS.road },
    ...[...signs].map(([name, sign]) => ({ sign, label: () => name })),
    ...(all.some((land) => land.building && land.condition) ? [{ sign: IDLE, label: idle }] : []),
  ];
  const on = ({ building, condition }: Land) =>
    building === null ? '' : `${signs.get(building) ?? ''}${condition ? IDLE : ''}`;
  return { on, legend };
}

/** By its name in any language, as starter content keeps the language that it was made in. */
function signOf(building: string): string {
  const ids = Object.keys(BUILDINGS) as BuildingId[];
  const id = ids.find((each) => Object.values(BUILDINGS[each]).includes(building));
  return id ? BUILDING_SIGNS[id] : ANY_BUILDING;
}
