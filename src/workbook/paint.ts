/**
 * Paints a map on a tab. Formats are never read, so the tab remembers its own looks: a hidden last
 * column holds a short print of each cell in its row, and only cells whose print differs are sent.
 */
import type { Squares } from '../engine/maps/picture';
import type { Language } from '../engine/text/language';
import { inBlocks, type CellUpdate } from './blocks';
import type { Cell, Grid, Tab } from './grid';
import { mapLayoutOf, SQUARE, type MapCell, type MapLayout } from './map-layout';
import { shortHash } from './locate';
import { entered, shapeLines, spansOf, type Request, type Span } from './requests';

const FIELDS = 'userEnteredValue,userEnteredFormat';

/**
 * `canvas` is a tab that exists by the time these requests run, and belongs to the map alone. With
 * no cells, as for a tab that is new or has not been read, all of it is painted.
 */
export function paint(canvas: Grid, map: Squares, language: Language): Request[] {
  const { tab, cells } = canvas;
  const layout = mapLayoutOf(map, language);
  const { mapCells, widths } = layout;
  const memory = widths.length;
  const fits =
    cells.length > 0 && tab.rowCount === mapCells.length && tab.columnCount === memory + 1;

  const updates = mapCells.map((ofRow, row) => {
    const found = fits ? (cells[row] ?? []) : [];
    const before = String(found[memory]?.value ?? '').split(' ');
    const prints = ofRow.map(printOf);
    const changed = new Map<number, CellUpdate>();
    ofRow.forEach((mapCell, column) => {
      if (prints[column] === before[column] && says(found[column], mapCell)) return;
      changed.set(column, updateOf(mapCell));
    });
    if (prints.join() !== before.join()) {
      changed.set(memory, updateOf({ value: prints.join(' '), format: {} }));
    }
    return changed;
  });
  return [...(fits ? [] : framing(tab, layout)), ...inBlocks(tab.id, updates)];
}

/** What a painted tab says, without its memory. */
export function paintedCells({ tab, cells }: Grid): Grid['cells'] {
  return cells.map((row) => row.slice(0, tab.columnCount - 1));
}

/** With the value, so that a row which was sorted to another place is not taken for this one. */
function printOf(mapCell: MapCell): string {
  return shortHash(JSON.stringify(mapCell)).toString(36);
}

function says(cell: Cell | undefined, { value }: MapCell): boolean {
  return cell?.formula === undefined && cell?.value === value;
}

function updateOf({ value, format }: MapCell): CellUpdate {
  return { data: { ...entered({ value }), userEnteredFormat: format }, fields: FIELDS };
}

function framing({ id: sheetId }: Tab, { mapCells, widths }: MapLayout): Request[] {
  const gridProperties = {
    rowCount: mapCells.length,
    columnCount: widths.length + 1,
    frozenRowCount: mapCells.length > 1 ? 1 : 0,
    frozenColumnCount: 1,
    hideGridlines: true,
  };
  const sized = (dimension: 'ROWS' | 'COLUMNS', span: Span, pixelSize: number, hidden = false) =>
    shapeLines(sheetId, dimension, span, { pixelSize, hiddenByUser: hidden });
  const columnsOf = (width: number) => widths.flatMap((each, at) => (each === width ? at : []));
  return [
    {
      updateSheetProperties: {
        properties: { sheetId, gridProperties },
        fields: `gridProperties(${Object.keys(gridProperties).join()})`,
      },
    },
    sized('ROWS', [0, mapCells.length], SQUARE),
    ...[...new Set(widths)].flatMap((width) =>
      spansOf(columnsOf(width)).map((span) => sized('COLUMNS', span, width)),
    ),
    sized('COLUMNS', [widths.length, widths.length + 1], SQUARE, true),
  ];
}
