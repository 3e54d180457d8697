import { range } from '../../../engine';
import { boardOf, spread, type Board } from '../tables/board';
import { cellAt, distance, pointOf } from '../tables/cells';
import type { Terrain } from '../tables/terrain';

export interface GeneratedMap {
  readonly terrain: readonly { readonly cell: string; readonly terrain: Terrain }[];
  readonly starts: readonly string[];
}

const SHARES = { water: 0.14, mountain: 0.12 };

/** Park and Miller's generator, so that one number stands for a whole map. */
function randomFrom(seed: number): (below: number) => number {
  const MODULUS = 2 ** 31 - 1;
  let state = ((seed * 7919 + 104_729) % (MODULUS - 1)) + 1;
  return (below) => (state = (state * 48_271) % MODULUS) % below;
}

/** The middles of equal shares of the map, in rows. */
function lattice({ width, height }: Board, count: number): string[] {
  const rows = Math.max(1, Math.round(Math.sqrt((count * height) / width)));
  const before = (row: number) => Math.round((row * count) / rows);
  return range(0, rows - 1).flatMap((row) => {
    const across = before(row + 1) - before(row);
    // A row with more nations is deeper, which keeps the shares equal.
    const y = Math.floor(((before(row) + across / 2) / count) * height);
    return range(0, across - 1).map((at) =>
      cellAt({ x: Math.floor(((at + 0.5) / across) * width), y }),
    );
  });
}

/** Starting places are evenly spread, have plains all round them, and can reach each other by land. */
export function generate(seed: number, size: number, nations: number): GeneratedMap {
  const random = randomFrom(seed);
  const board = boardOf([{ cell: cellAt({ x: size - 1, y: size - 1 }), terrain: 'plain' }]);
  const starts = startsOn(board, nations);
  const clearing = size * size >= nations * 49 ? 2 : 1;
  const homelands = new Set(starts.flatMap((start) => within(board, start, clearing)));
  const ground = new Map<string, Terrain>();

  for (const kind of ['water', 'mountain'] as const) {
    const wanted = ground.size + board.cells.length * SHARES[kind];
    for (let tries = 0; ground.size < wanted && tries < board.cells.length; tries++) {
      // A lake grows from any of its cells, and a range only from its end.
      const feature = [board.cells[random(board.cells.length)] ?? ''];
      for (let left = 4 + random(kind === 'water' ? 24 : 8); left > 0; left--) {
        const from = feature[kind === 'water' ? random(feature.length) : feature.length - 1] ?? '';
        const next = board.around(from).slice(0, kind === 'water' ? 4 : 8);
        feature.push(next[random(next.length)] ?? from);
      }
      for (const cell of feature)
        if (!homelands.has(cell) && !ground.has(cell)) ground.set(cell, kind);
    }
  }

  const isDry = (cell: string) => ground.get(cell) !== 'water';
  const mainland = () => new Set(spread(board, starts.slice(0, 1), isDry));
  let reached = mainland();
  starts.forEach((start, index) => {
    if (reached.has(start)) return;
    for (const cell of lineBetween(start, starts[index - 1] ?? start))
      if (!isDry(cell)) ground.delete(cell);
    reached = mainland();
  });
  return {
    starts,
    terrain: board.cells.map((cell) => ({ cell, terrain: ground.get(cell) ?? 'plain' })),
  };
}

function within(board: Board, centre: string, steps: number): string[] {
  return [...spread(board, [centre], (cell) => distance(cell, centre) <= steps)];
}

function lineBetween(from: string, to: string): string[] {
  const [a, b, steps] = [pointOf(from), pointOf(to), distance(from, to)];
  const along = (start: number, end: number, step: number) =>
    Math.round(start + ((end - start) * step) / steps);
  return range(1, steps).map((step) =>
    cellAt({ x: along(a.x, b.x, step), y: along(a.y, b.y, step) }),
  );
}

/**
 * Near each point of an even spread, the plain with the most plains round it. There are fewer than
 * asked only if the plains run out.
 */
export function startsOn(board: Board, count: number): string[] {
  const taken = new Set<string>();
  const isFree = (cell: string) => board.terrainAt(cell) === 'plain' && !taken.has(cell);
  const room = (cell: string) => board.around(cell).filter(isFree).length;
  for (const point of lattice(board, count)) {
    const nearest: string[] = [];
    for (const cell of spread(board, [point], () => true)) {
      if (isFree(cell) && nearest.push(cell) === 9) break;
    }
    const [best] = nearest.sort((a, b) => room(b) - room(a));
    if (best) taken.add(best);
  }
  return [...taken];
}
