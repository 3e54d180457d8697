/** Gives each region a shape. Neighbours share an edge where they can; other regions never do. */
import type { Network } from '../../engine/maps/picture';
import { layOut, type Edge } from './layout';
import { apart, towards, type Vertex, type TileShape, type CanvasPoint } from './plots';

// In pixels.
const SPACING = 100;
const REACH = 76;
const STRAIT = 3;
const SIDES = 10;
/** A line may graze this much of another region, or pass this near to a sea's name. */
const LEEWAY = 20;
const STRIDE = 5;

export type Way = readonly [TileShape, TileShape];

export interface Regions {
  readonly plots: readonly TileShape[];
  /** Between neighbours that do not touch. */
  readonly ways: readonly Way[];
  /** The same, where a line would run over some third region. */
  readonly blocked: readonly Way[];
}

export function regionPlots({ tiles }: Network<string>): Regions {
  const indexOf = new Map(tiles.map(({ name }, at) => [name, at]));
  const beside = tiles.map(() => new Set<number>());
  tiles.forEach(({ neighbours }, at) => {
    for (const other of neighbours.flatMap((name) => indexOf.get(name) ?? [])) {
      beside[at]?.add(other);
      beside[other]?.add(at);
    }
  });
  const links = beside.flatMap((others, from) =>
    [...others]
      .filter((to) => to < from)
      .map((to): Edge => {
        const seas = [from, to].filter((at) => tiles[at]?.sea).map((at) => beside[at]?.size ?? 0);
        return { from, to, length: lengthOf(seas) };
      }),
  );
  const centres = layOut(tiles.length, links).map(({ x, y }) => ({
    x: x * SPACING,
    y: y * SPACING,
  }));
  const sites = tiles.map((tile, at) => ({ tile, at, centre: centres[at] ?? { x: 0, y: 0 } }));

  const plots = sites.map(({ tile, at, centre }): TileShape => {
    const round = Array.from({ length: SIDES }, (_, side) => towards(centre, side / SIDES, REACH));
    const corners = sites
      .filter((other) => other.at !== at && apart(centre, other.centre) < 2 * (REACH + STRAIT))
      .reduce((shape: readonly Vertex[], other) => {
        const touches = beside[at]?.has(other.at) && !other.tile.sea;
        return cut(shape, centre, other.centre, touches ? other.tile : undefined);
      }, round);
    return { tile, centre, corners: tile.sea ? [] : corners };
  });
  const touch = (a: TileShape, b: TileShape) => a.corners.some(({ beyond }) => beyond === b.tile);
  const all = links.flatMap(({ from, to }) => {
    const [a, b] = [plots[from], plots[to]];
    return a && b && !(touch(a, b) && touch(b, a)) ? [[a, b] as const] : [];
  });
  const blocked = all.filter((way) => isBlocked(way, plots));
  return { plots, ways: all.filter((way) => !blocked.includes(way)), blocked };
}

function isBlocked(way: Way, plots: readonly TileShape[]): boolean {
  const [{ centre: from }, { centre: to }] = way;
  const length = apart(from, to);
  const steps = Array.from({ length: Math.ceil(length / STRIDE) }, (_, at) => ({
    x: from.x + ((to.x - from.x) * at * STRIDE) / length,
    y: from.y + ((to.y - from.y) * at * STRIDE) / length,
  }));
  const near = plots.filter(
    (plot) =>
      !way.includes(plot) && apart(from, plot.centre) + apart(plot.centre, to) < length + 2 * REACH,
  );
  return steps.filter((step) => near.some((plot) => covers(plot, step))).length * STRIDE > LEEWAY;
}

/** Every shape is convex, and runs clockwise on the page. */
function covers({ centre, corners }: TileShape, point: CanvasPoint): boolean {
  if (corners.length === 0) return apart(centre, point) < LEEWAY;
  return corners.every(({ x, y }, at) => {
    const next = corners[(at + 1) % corners.length] ?? centre;
    return (next.x - x) * (point.y - y) >= (next.y - y) * (point.x - x);
  });
}

/** A sea is the wider for having more shores. `seas` has that number for each end that is one. */
function lengthOf(seas: readonly number[]): number {
  const width = Math.sqrt(Math.max(0, ...seas));
  if (seas.length === 2) return Math.max(1.5, 1.1 * width + 0.4);
  return seas.length === 1 ? Math.max(1.25, 0.45 * width) : 1;
}

/** The part of a shape that is nearer its own centre than the other, less a strait if need be. */
function cut(
  shape: readonly Vertex[],
  centre: CanvasPoint,
  other: CanvasPoint,
  beyond: Vertex['beyond'],
) {
  const distance = apart(centre, other);
  const limit = distance / 2 - (beyond ? 0 : STRAIT);
  const over = ({ x, y }: CanvasPoint) =>
    ((x - centre.x) * (other.x - centre.x) + (y - centre.y) * (other.y - centre.y)) / distance -
    limit;
  return shape.flatMap((corner, at): Vertex[] => {
    const next = shape[(at + 1) % shape.length] ?? corner;
    const [here, there] = [over(corner), over(next)];
    if (here > 0 === there > 0) return here > 0 ? [] : [corner];
    const share = here / (here - there);
    const [x, y] = [corner.x + (next.x - corner.x) * share, corner.y + (next.y - corner.y) * share];
    return here > 0 ? [{ x, y, beyond: corner.beyond }] : [corner, { x, y, beyond }];
  });
}
