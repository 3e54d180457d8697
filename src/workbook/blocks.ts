import type { CellData, Request } from './requests';

/** A change to one cell: its new data, and the mask that says which parts of it count. */
export interface CellUpdate {
  readonly data: CellData;
  readonly fields: string;
}

interface Block {
  readonly row: number;
  readonly column: number;
  readonly fields: string;
  readonly rows: CellData[][];
}

/** Strokes, by row and column, as few requests: neighbours go as one rectangle. */
export function inBlocks(
  sheetId: number,
  updates: readonly ReadonlyMap<number, CellUpdate>[],
): Request[] {
  const blocks: Block[] = [];
  const latest = new Map<string, Block>();
  updates.forEach((ofRow, row) => {
    for (const { column, fields, cells } of runsOf(ofRow)) {
      const shape = `${column} ${cells.length} ${fields}`;
      const above = latest.get(shape);
      if (above && above.row + above.rows.length === row) {
        above.rows.push(cells);
      } else {
        const block = { row, column, fields, rows: [cells] };
        blocks.push(block);
        latest.set(shape, block);
      }
    }
  });
  return blocks.map(({ row, column, fields, rows }) => ({
    updateCells: {
      start: { sheetId, rowIndex: row, columnIndex: column },
      rows: rows.map((values) => ({ values })),
      fields,
    },
  }));
}

function runsOf(updates: ReadonlyMap<number, CellUpdate>) {
  const runs: { column: number; fields: string; cells: CellData[] }[] = [];
  for (const [column, { data, fields }] of [...updates].sort(([a], [b]) => a - b)) {
    const last = runs[runs.length - 1];
    if (last?.fields === fields && last.column + last.cells.length === column)
      last.cells.push(data);
    else runs.push({ column, fields, cells: [data] });
  }
  return runs;
}
