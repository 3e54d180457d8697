/**
 * Positions for places that have only neighbours, such that distances on the page follow distances
 * along the links: stress, lowered by stochastic gradient descent (Zheng, Pawar and Goodman, 2018).
 * Force layouts, which small libraries offer, leave a ring of homelands knotted.
 */
import type { CanvasPoint } from './plots';

export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

interface Body {
  x: number;
  y: number;
}
type Pair = readonly [Body, Body, distance: number];

const ROUNDS = 40;
/** Several starts are tried while that takes no more steps than this, as one may end twisted. */
const STEPS = 1_000_000;
const MOST_STARTS = 12;
const CLOSEST = 0.95;
/** How fast a pair counts for less with its distance. At the usual 2, neighbours are torn apart. */
const FALLOFF = 3;

/** The same links always give the same positions. Neighbours end up about their length apart. */
export function layOut(count: number, links: readonly Edge[]): CanvasPoint[] {
  const distances = distancesOf(count, links);
  const random = seeded();
  const starts = Math.min(MOST_STARTS, Math.ceil(STEPS / ((ROUNDS * count * count) / 2)));
  const tries = Array.from({ length: starts }, () => descend(distances, random));
  const [best] = tries.sort((a, b) => a.stress - b.stress);
  return level(best?.bodies ?? []);
}

function descend(distances: readonly (readonly number[])[], random: () => number) {
  const bodies = distances.map(() => ({ x: random(), y: random() }));
  const pairs = bodies
    .flatMap((a, i) => bodies.slice(0, i).map((b, j): Pair => [a, b, distances[i]?.[j] ?? 1]))
    .map((pair) => ({ pair, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ pair }) => pair);
  const farthest = pairs.reduce((most, [, , distance]) => Math.max(most, distance), 1);
  for (let round = 0; round < ROUNDS; round++) {
    const heat = farthest ** FALLOFF * (0.05 / farthest ** FALLOFF) ** (round / (ROUNDS - 1));
    for (const pair of pairs) pull(pair, Math.min(1, heat / pair[2] ** FALLOFF));
  }
  // Judged by near pairs above all, as it is they that show a twist.
  const stress = pairs.reduce(
    (sum, [a, b, wanted]) => sum + (gap(a, b) - wanted) ** 2 / wanted ** (2 * FALLOFF),
    0,
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const [a, b] of pairs) if (gap(a, b) < CLOSEST) pull([a, b, CLOSEST], 1);
  }
  return { bodies, stress };
}

function gap(a: Body, b: Body): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

function pull([a, b, wanted]: Pair, strength: number): void {
  const found = gap(a, b) || 1;
  const share = (strength * (found - wanted)) / found / 2;
  const [x, y] = [(a.x - b.x) * share, (a.y - b.y) * share];
  a.x -= x;
  a.y -= y;
  b.x += x;
  b.y += y;
}

/** Places with no way between them are as far apart as if all stood in one crowd. */
function distancesOf(count: number, links: readonly Edge[]): number[][] {
  const ways = Array.from({ length: count }, (): [number, number][] => []);
  for (const { from, to, length } of links) {
    ways[from]?.push([to, length]);
    ways[to]?.push([from, length]);
  }
  return ways.map((_, start) => {
    const reached = ways.map((__, at) => (at === start ? 0 : Infinity));
    const queue = [start];
    for (const at of queue) {
      for (const [next, length] of ways[at] ?? []) {
        const distance = (reached[at] ?? 0) + length;
        if (distance >= (reached[next] ?? 0)) continue;
        reached[next] = distance;
        queue.push(next);
      }
    }
    return reached.map((distance) => (distance < Infinity ? distance : Math.sqrt(count)));
  });
}

/** Turned so that the longest way runs across the page. */
function level(bodies: readonly Body[]): CanvasPoint[] {
  const mean = (of: (body: Body) => number) =>
    bodies.reduce((sum, body) => sum + of(body), 0) / bodies.length;
  const [x, y] = [mean((body) => body.x), mean((body) => body.y)];
  const skew = mean((body) => (body.x - x) * (body.y - y));
  const angle =
    Math.atan2(
      2 * skew,
      mean((body) => (body.x - x) ** 2 - (body.y - y) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return bodies.map((body) => ({
    x: (body.x - x) * cos + (body.y - y) * sin,
    y: (body.y - y) * cos - (body.x - x) * sin,
  }));
}

/** Park and Miller's generator. */
function seeded(): () => number {
  let state = 20_061;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
