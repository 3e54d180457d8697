/** The tiles of a map as polygons, in pixels. Every shape of map is then drawn in the same way. */
import type { Hexes, Squares, Tile } from '../../engine/maps/picture';
import { spotName } from '../../engine/maps/spots';

export interface CanvasPoint {
  readonly x: number;
  readonly y: number;
}

/** `beyond` lies across the edge that runs from this corner to the next. */
export interface Vertex extends CanvasPoint {
  readonly beyond?: Tile<string> | undefined;
}

export interface TileShape {
  readonly tile: Tile<string>;
  readonly centre: CanvasPoint;
  /** None for a sea, which is the water around everything else. */
  readonly corners: readonly Vertex[];
}

export const SQUARE = 36;
const HEX = 38;

export function squarePlots({ tiles }: Squares<string>): TileShape[] {
  const byName = new Map(tiles.map((tile) => [spotName(tile), tile]));
  const edges = [
    [-1, -1, 0, -1],
    [1, -1, 1, 0],
    [1, 1, 0, 1],
    [-1, 1, -1, 0],
  ] as const;
  return tiles.map((tile) => {
    const centre = { x: (tile.column + 0.5) * SQUARE, y: (tile.row + 0.5) * SQUARE };
    const corners = edges.map(([x, y, right, down]) => ({
      x: centre.x + (x * SQUARE) / 2,
      y: centre.y + (y * SQUARE) / 2,
      beyond: byName.get(spotName({ column: tile.column + right, row: tile.row + down })),
    }));
    return { tile, centre, corners };
  });
}

export function hexPlots({ tiles }: Hexes<string>): TileShape[] {
  const height = HEX * Math.sqrt(3);
  const centred = tiles.map((tile) => ({
    tile,
    centre: { x: tile.column * HEX * 1.5, y: (tile.row + Math.abs(tile.column % 2) / 2) * height },
  }));
  const keyOf = ({ x, y }: CanvasPoint) =>
    `${Math.round(x / HEX / 1.5)} ${Math.round((y / height) * 2)}`;
  const byCentre = new Map(centred.map(({ tile, centre }) => [keyOf(centre), tile]));
  return centred.map(({ tile, centre }) => ({
    tile,
    centre,
    corners: [0, 1, 2, 3, 4, 5].map((side) => ({
      ...towards(centre, side / 6, HEX),
      beyond: byCentre.get(keyOf(towards(centre, (side + 0.5) / 6, height))),
    })),
  }));
}

/** `turn` is a share of the full circle. */
export function towards({ x, y }: CanvasPoint, turn: number, distance: number): CanvasPoint {
  const angle = turn * 2 * Math.PI;
  return { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) };
}

export function apart(a: CanvasPoint, b: CanvasPoint): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
