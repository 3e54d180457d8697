import { cached, range, type RowOf } from '../../../engine';
import { cellAt, pointOf } from './cells';
import type { terrain, Terrain } from './terrain';

/** The shape of the map. It does not wrap. */
export interface Board {
  readonly width: number;
  readonly height: number;
  /** Row by row, from the top left. */
  readonly cells: readonly string[];
  /** Nothing for a cell off the map. */
  terrainAt(cell: string): Terrain | undefined;
  /** The up to eight cells that touch one, those that share a side first. */
  around(cell: string): readonly string[];
}

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
] as const;

type Rows = readonly RowOf<typeof terrain>[];
const boards = new WeakMap<Rows, Board>();

export const MOST_CELLS = 100_000;

export function sizeOf(rows: Rows): Pick<Board, 'width' | 'height'> {
  const points = rows.map(({ cell }) => pointOf(cell));
  return {
    width: points.reduce((most, { x }) => Math.max(most, x + 1), 0),
    height: points.reduce((most, { y }) => Math.max(most, y + 1), 0),
  };
}

/** A map past the limit stops the turn, and until it is mended only its top left is drawn. */
export function withinLimit(rows: Rows): Rows {
  const { width, height } = sizeOf(rows);
  if (width * height <= MOST_CELLS) return rows;
  const side = Math.floor(Math.sqrt(MOST_CELLS));
  return rows.filter(({ cell }) => Math.max(pointOf(cell).x, pointOf(cell).y) < side);
}

export function boardOf(rows: Rows): Board {
  return cached(boards, rows, () => {
    const { width, height } = sizeOf(rows);
    const cells = range(0, height - 1).flatMap((y) =>
      range(0, width - 1).map((x) => cellAt({ x, y })),
    );
    const typed = new Map(rows.map((row) => [row.cell, row]));
    const onMap = new Set(cells);
    const neighbours = new Map<string, string[]>();
    return {
      width,
      height,
      cells,
      terrainAt: (cell) => typed.get(cell)?.terrain ?? (onMap.has(cell) ? 'plain' : undefined),
      around: (cell) =>
        cached(neighbours, cell, () => {
          const { x, y } = pointOf(cell);
          const touching = STEPS.map(([right, down]) => cellAt({ x: x + right, y: y + down }));
          return touching.filter((each) => onMap.has(each));
        }),
    };
  });
}

/** The cells that can be reached from some, through those that pass a test, nearest first. */
export function* spread(
  board: Board,
  from: Iterable<string>,
  passes: (cell: string) => boolean,
): Generator<string> {
  const reached = new Set(from);
  for (const cell of reached) {
    yield cell;
    for (const next of board.around(cell))
      if (!reached.has(next) && passes(next)) reached.add(next);
  }
}
