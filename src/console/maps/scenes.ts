/** What is drawn for each shape of map, in its own coordinates. */
import { INK, inkOn, mixed, WHITE } from '../../engine/maps/colours';
import type { Hexes, Network, Picture, Squares } from '../../engine/maps/picture';
import { columnLetters, extentOf, spotName } from '../../engine/maps/spots';
import { counters, line, plate, trace, write, type Pen } from './pen';
import { apart, hexPlots, SQUARE, squarePlots, type TileShape, type CanvasPoint } from './plots';
import { regionPlots, type Way } from './regions';

export interface Scene {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  draw(pen: Pen): void;
}

const SEA = '#d5eaf6';
const SEA_INK = '#2b5f86';
const ROAD = '#5b3a17';
const QUIET = '#5f6368';
const NOTE = { width: 240, height: 22 };

export function sceneOf(picture: Picture<string>): Scene {
  switch (picture.shape) {
    case 'squares':
      return squares(picture);
    case 'hexes':
      return hexes(picture);
    case 'network':
      return network(picture);
  }
}

function squares(picture: Squares<string>): Scene {
  const plots = squarePlots(picture);
  const { columns, rows } = extentOf(picture.tiles);
  const margin = 22;
  const draw = (pen: Pen) => {
    const style = { size: 12, bold: true, ink: QUIET };
    for (const { column, row } of picture.tiles) {
      const [x, y] = [(column + 0.5) * SQUARE, (row + 0.5) * SQUARE];
      for (const edge of row === 0 ? [-margin / 2, rows * SQUARE + margin / 2] : [])
        write(pen, columnLetters(column), { x, y: edge }, style);
      for (const edge of column === 0 ? [-margin / 2, columns * SQUARE + margin / 2] : [])
        write(pen, String(row + 1), { x: edge, y }, style);
    }
    land(pen, plots);
    roads(pen, picture);
    for (const plot of plots) square(pen, plot);
  };
  return { ...around(plots, margin), draw };
}

/** A road joins every road that touches it, but cuts no corner that it can go round. */
function roads(pen: Pen, { tiles }: Squares<string>): void {
  const paved = new Set(tiles.filter(({ road }) => road).map(spotName));
  const stretches = tiles.flatMap(({ column, row, road }) => {
    const has = (right: number, down: number) =>
      paved.has(spotName({ column: column + right, row: row + down }));
    const at = (right: number, down: number) => ({
      x: (column + right + 0.5) * SQUARE,
      y: (row + down + 0.5) * SQUARE,
    });
    const onward = [
      ...(has(1, 0) ? [at(1, 0)] : []),
      ...(has(0, 1) ? [at(0, 1)] : []),
      ...[-1, 1].flatMap((right) =>
        has(right, 1) && !has(right, 0) && !has(0, 1) ? at(right, 1) : [],
      ),
    ];
    if (!road) return [];
    const joined = [-1, 0, 1].some((right) => has(right, -1)) || has(-1, 0) || onward.length > 0;
    return joined ? onward.map((to) => [at(0, 0), to]) : [[at(-0.3, 0), at(0.3, 0)]];
  });
  for (const stretch of stretches) line(pen, stretch, ROAD, 5);
  for (const stretch of stretches) line(pen, stretch, '#fff3d6', 2.5);
}

function square(pen: Pen, { tile, centre }: TileShape): void {
  const { fill, owner, signs = '', road, counters: [piece] = [] } = tile;
  const at = (x: number, y: number): CanvasPoint => ({ x: centre.x + x, y: centre.y + y });
  const ink = inkOn(fill);
  if (owner) {
    const style = { size: 9, bold: true, ink: mixed(ink, fill, 0.3), align: 'left' } as const;
    write(pen, owner.tag, at(-15, -10), style);
  }
  if (piece ?? road) write(pen, signs, at(16, -9), { size: 12, ink, align: 'right', most: 19 });
  else
    write(pen, signs, at(0, 3), { size: 17, ink: owner ? ink : mixed(ink, fill, 0.58), most: 32 });
  if (!piece) return;
  plate(pen, at(0, 7), SQUARE - 3, 17, piece.fill);
  const text = piece.tag === owner?.tag ? piece.text : `${piece.tag}${piece.text}`;
  write(pen, text, at(0, 8), { size: 12, bold: true, ink: inkOn(piece.fill), most: SQUARE - 6 });
}

function hexes(picture: Hexes<string>): Scene {
  const plots = hexPlots(picture);
  const draw = (pen: Pen) => {
    land(pen, plots);
    for (const { tile, centre } of plots) {
      const { name, fill, owner, caption = '' } = tile;
      const [{ x, y }, ink] = [centre, inkOn(fill)];
      write(pen, name, { x, y: y - 20 }, { size: 10, ink, most: 42 });
      const size = /\p{L}/u.test(caption) ? 12 : 15;
      write(pen, caption, { x, y: y - 1 }, { size, bold: true, ink, most: 64 });
      if (!owner) continue;
      plate(pen, { x, y: y + 19 }, 22, 14, owner.colour);
      write(pen, owner.tag, { x, y: y + 20 }, { size: 10, bold: true, ink: inkOn(owner.colour) });
    }
  };
  return { ...around(plots, 4), draw };
}

function network(picture: Network<string>): Scene {
  const { plots, ways, blocked } = regionPlots(picture);
  const box = around(plots, 56);
  const notes = footnotes(blocked, box);
  const starred = new Set(blocked.flat());
  const draw = (pen: Pen) => {
    plate(
      pen,
      { x: box.left + box.width / 2, y: box.top + box.height / 2 },
      box.width,
      box.height,
      SEA,
    );
    land(pen, plots);
    for (const [from, to] of ways) way(pen, from, to);
    for (const plot of plots) region(pen, plot, starred.has(plot) ? '*' : '');
    notes.draw(pen);
  };
  return { ...box, height: box.height + notes.height, draw };
}

/** Neighbours that no line can join are named under the map. */
function footnotes(ways: readonly Way[], box: Omit<Scene, 'draw'>): Pick<Scene, 'height' | 'draw'> {
  const columns = Math.max(1, Math.floor(box.width / NOTE.width));
  const style = { size: 13, ink: SEA_INK, align: 'left', most: NOTE.width - 12 } as const;
  const lines = ways.map(([a, b]) => `* ${a.tile.name} ↔ ${b.tile.name}`).sort();
  const rows = Math.ceil(lines.length / columns);
  const draw = (pen: Pen) => {
    lines.forEach((text, at) => {
      const x = box.left + Math.floor(at / rows) * NOTE.width;
      write(pen, text, { x, y: box.top + box.height + ((at % rows) + 0.8) * NOTE.height }, style);
    });
  };
  return { height: rows * NOTE.height, draw };
}

/** It runs up on to the land at its ends, and stops short of the names. */
function way(pen: Pen, from: TileShape, to: TileShape): void {
  const end = ({ centre, corners }: TileShape, { centre: other }: TileShape) => {
    const share = (corners.length ? 34 : 0) / apart(centre, other);
    return {
      x: centre.x + (other.x - centre.x) * share,
      y: centre.y + (other.y - centre.y) * share,
    };
  };
  const ends = [end(from, to), end(to, from)];
  if (from.corners.length && to.corners.length) line(pen, ends, ROAD, 3);
  else line(pen, ends, `${SEA_INK}99`, 1.5, 4);
}

function region(pen: Pen, { tile, centre: { x, y }, corners }: TileShape, mark: string): void {
  const { name, fill, owner, signs, caption, counters: pieces = [] } = tile;
  const atSea = corners.length === 0;
  const ink = atSea ? SEA_INK : inkOn(fill);
  const details = [owner?.tag, signs, caption].filter(Boolean).join('  ');
  const top = y - (details ? 8 : 0) - (pieces.length ? 8 : 0);
  if (atSea) plate(pen, { x, y: top }, 108, 22, mixed(SEA, WHITE, 0.55), mixed(SEA_INK, SEA, 0.45));
  write(pen, name + mark, { x, y: top }, { size: 13, bold: true, ink, most: atSea ? 102 : 84 });
  write(pen, details, { x, y: top + 16 }, { size: 12, ink, most: 84 });
  counters(pen, pieces, { x, y: top + (details ? 33 : 21) });
}

/** Fills, then faint edges, then a dark line wherever the owner changes. */
function land(pen: Pen, plots: readonly TileShape[]): void {
  for (const { tile, corners } of plots) {
    trace(pen, corners);
    pen.fillStyle = tile.fill;
    pen.fill();
  }
  const edges = plots.flatMap(({ tile, corners }) =>
    corners.map((corner, at) => ({
      ends: [corner, corners[(at + 1) % corners.length] ?? corner],
      isBorder: tile.owner?.tag !== corner.beyond?.owner?.tag,
      faint: mixed(tile.fill, INK, corner.beyond ? 0.24 : 0.5),
    })),
  );
  for (const { ends, faint } of edges) line(pen, ends, faint, 1);
  for (const { ends, isBorder } of edges) if (isBorder) line(pen, ends, INK, 2);
}

function around(plots: readonly TileShape[], margin: number): Omit<Scene, 'draw'> {
  const points = plots.flatMap(({ centre, corners }) => [centre, ...corners]);
  const [[left, width], [top, height]] = [spanOf(points, 'x', margin), spanOf(points, 'y', margin)];
  return { left, top, width, height };
}

function spanOf(
  points: readonly CanvasPoint[],
  axis: keyof CanvasPoint,
  margin: number,
): [number, number] {
  const least = points.reduce((low, point) => Math.min(low, point[axis]), Infinity);
  const most = points.reduce((high, point) => Math.max(high, point[axis]), -Infinity);
  return [least - margin, most - least + 2 * margin];
}
