import { bannersOf, counterOf, GROUND, legendOf, mixed, phrase } from '../../../engine';
import type { Squares, View } from '../../../engine';
import { boardOf, withinLimit } from '../tables/board';
import { pointOf } from '../tables/cells';
import { lands } from '../tables/lands';
import { nations } from '../tables/nations';
import { squads } from '../tables/squads';
import { terrain } from '../tables/terrain';
import { ARM_SIGNS, buildingSigns, signsLegend, TERRAIN_SIGNS, terrainLegend } from './signs';

const title = phrase('Nations, turn {turn}');

const FILLS = { plain: GROUND.land, mountain: GROUND.rock, water: GROUND.water };
/** So that seas and ranges can still be made out once they are owned. */
const SHOWS_THROUGH = { plain: 0, mountain: 0.15, water: 0.4 };

export function map(view: View): Squares {
  const board = boardOf(withinLimit(view.all(terrain)));
  const banners = bannersOf(
    view.all(nations).map(({ nation, colour }) => ({ name: nation, hue: colour })),
  );
  const landAt = new Map(view.all(lands).map((land) => [land.cell, land]));
  const squadAt = new Map(view.all(squads).map((squad) => [squad.cell, squad]));
  const buildings = buildingSigns(view);

  const tiles = board.cells.map((cell) => {
    const { x, y } = pointOf(cell);
    const [land, squad] = [landAt.get(cell), squadAt.get(cell)];
    const ground = board.terrainAt(cell) ?? 'plain';
    const owner = land && banners.get(land.nation);
    const army = squad && banners.get(squad.nation);
    return {
      name: cell,
      column: x,
      row: y,
      owner,
      fill: owner ? mixed(owner.colour, FILLS[ground], SHOWS_THROUGH[ground]) : FILLS[ground],
      signs: TERRAIN_SIGNS[ground] + (land ? buildings.on(land) : ''),
      road: land?.road ?? false,
      counters: army ? [counterOf(army, ARM_SIGNS[squad.arm] + headcount(squad.soldiers))] : [],
    };
  });
  return {
    shape: 'squares',
    title: title({ turn: view.turn }),
    tiles,
    legend: [legendOf(banners), terrainLegend(FILLS), signsLegend(), buildings.legend],
  };
}

/** A cell has room for three figures. Rounded down, so that no squad looks larger than it is. */
function headcount(soldiers: number): string {
  if (soldiers < 1000) return String(soldiers);
  return soldiers < 1e6 ? `${Math.floor(soldiers / 1000)}k` : `${Math.floor(soldiers / 1e6)}M`;
}
