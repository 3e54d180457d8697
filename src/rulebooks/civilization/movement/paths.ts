import type { Holdings } from '../../../engine';
import { bonusesOf, byCell, relatedTo } from '../shared/realm';
import { boardOf, type Board } from '../tables/board';
import { pointOf } from '../tables/cells';
import { baseSpeed, mountainCost } from '../tables/house-rules';
import { lands } from '../tables/lands';
import { terrain } from '../tables/terrain';

export type Barrier = 'edge' | 'water' | 'mountain' | 'border';

/** The map as one nation's squads find it. Other squads are no part of it, as they move too. */
export interface MovementMap {
  readonly board: Board;
  readonly speed: number;
  costOf(cell: string): number;
  barrierAt(cell: string): Barrier | undefined;
}

export function movementMapOf(
  realm: Holdings,
  alsoAtWar?: (nation: string) => boolean,
): MovementMap {
  const board = boardOf(realm.all(terrain));
  const owned = byCell(realm.all(lands));
  const bonus = bonusesOf(realm);
  const speed = Math.max(1, bonus('speed').on(realm.rule(baseSpeed)).floor());
  const sails = bonus('seafaring').on(0).above(0);
  const open = new Set([realm.side, ...relatedTo(realm, 'war')]);
  const climb = realm.rule(mountainCost);
  return {
    board,
    speed,
    costOf: (cell) => (board.terrainAt(cell) === 'mountain' ? climb : 1),
    barrierAt: (cell) => {
      const [ground, owner] = [board.terrainAt(cell), owned.get(cell)?.nation];
      if (!ground) return 'edge';
      if (ground === 'water' && !sails) return 'water';
      if (ground === 'mountain' && climb > speed) return 'mountain';
      return owner === undefined || open.has(owner) || alsoAtWar?.(owner) ? undefined : 'border';
    },
  };
}

/** So small that diagonals only break ties, in favour of the straighter of two paths. */
const DIAGONAL = 1 / 1024;

/** The points that a step takes, with those that are wasted in waiting for the next turn to make it. */
function priceOfStep(movementMap: MovementMap, spent: number, cell: string): number {
  const [cost, left] = [
    movementMap.costOf(cell),
    movementMap.speed - (Math.floor(spent) % movementMap.speed),
  ];
  return cost > left ? left + cost : cost;
}

const priceOfPath = (movementMap: MovementMap, path: readonly string[]): number =>
  path.reduce((spent, cell) => spent + priceOfStep(movementMap, spent, cell), 0);

/** How far along a path a squad gets in one turn, if nobody is in its way. */
export function firstCamp(movementMap: MovementMap, from: string, path: readonly string[]): string {
  let [at, spent] = [from, 0];
  for (const cell of path) {
    spent += movementMap.costOf(cell);
    if (spent <= movementMap.speed) at = cell;
  }
  return at;
}

/** The cells to enter, in sequence, on the quickest path (by A*), after `spent` points of marching. */
export function shortestPath(
  movementMap: MovementMap,
  from: string,
  to: string,
  spent = 0,
): string[] | undefined {
  const goal = pointOf(to);
  const reached = new Map([[from, { cost: spent, before: from }]]);
  /** The most promising last. */
  const open = [{ cell: from, cost: spent, estimate: spent }];
  for (let here = open.pop(); here; here = open.pop()) {
    if (here.cell === to) {
      const path = [];
      for (let cell = to; cell !== from; cell = reached.get(cell)?.before ?? from)
        path.unshift(cell);
      return path;
    }
    const start = pointOf(here.cell);
    for (const cell of movementMap.board.around(here.cell)) {
      if (movementMap.barrierAt(cell)) continue;
      const { x, y } = pointOf(cell);
      const slant = x !== start.x && y !== start.y ? DIAGONAL : 0;
      const cost = here.cost + priceOfStep(movementMap, here.cost, cell) + slant;
      if (cost >= (reached.get(cell)?.cost ?? Infinity)) continue;
      reached.set(cell, { cost, before: here.cell });
      const sides = [Math.abs(goal.x - x), Math.abs(goal.y - y)];
      const estimate = cost + Math.max(...sides) + Math.min(...sides) * DIAGONAL;
      let place = open.length;
      while ((open[place - 1]?.estimate ?? Infinity) < estimate) place--;
      open.splice(place, 0, { cell, cost, estimate });
    }
  }
  return undefined;
}

/** The path through each cell of a route in turn. */
export function pathAlong(
  movementMap: MovementMap,
  from: string,
  route: readonly string[],
): string[] | undefined {
  const path: string[] = [];
  for (const waypoint of route) {
    const leg = shortestPath(
      movementMap,
      path[path.length - 1] ?? from,
      waypoint,
      priceOfPath(movementMap, path),
    );
    if (!leg) return undefined;
    path.push(...leg);
  }
  return path;
}
