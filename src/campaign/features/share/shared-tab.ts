/** A tab of a shared file: plain values, laid out for a phone. */
import { range } from '../../../engine/collections';
import { colourOf, entered, gridRange, shapeLines } from '../../../workbook/requests';
import { LONGEST_TEXT, PERCENT, type CellData, type Request } from '../../../workbook/requests';
import { pixels } from '../../../workbook/widths';

export interface SharedTab {
  /** Gives the tab its id, so that an old link to it does not lead to some other tab. */
  readonly key: string;
  readonly title: string;
  /** As #rrggbb. */
  readonly colour: string;
  readonly grid: gapi.client.sheets.GridProperties;
  /** Fills a new, blank tab. */
  draw(sheetId: number): Request[];
}

/** `text` is how it will look, by which its column is measured. */
export interface NumberCell {
  readonly value: number;
  readonly text: string;
  readonly percent?: boolean;
}

export interface TabLine {
  readonly cells: readonly (string | NumberCell)[];
  readonly look?: 'title' | 'heading' | 'header' | 'note';
  /** The columns in which even text stands on the right. */
  readonly figures?: readonly number[];
}

// In pixels.
export const PHONE_WIDTH = 340;
const PADDING = 16;
const NARROWEST = 48;
const WIDEST = 260;
const TITLE_SCALE = 1.5;

type Face = Pick<SharedTab, 'key' | 'title' | 'colour'>;

export const line = (text: string, look?: TabLine['look']): TabLine => ({ cells: [text], look });

/** With `frozen`, the first line and the first column stay in view. */
export function sharedTabOf(face: Face, lines: readonly TabLine[], frozen = false): SharedTab {
  const columnCount = lines.reduce((most, { cells }) => Math.max(most, cells.length), 1);
  const widths = columnCount === 1 ? [PHONE_WIDTH] : stretched(widthsOf(lines, columnCount), lines);
  const isWide = widths.reduce((sum, width) => sum + width) > PHONE_WIDTH;
  const staysInView = frozen && isWide && (widths[0] ?? 0) < PHONE_WIDTH / 2;
  return {
    ...face,
    grid: {
      rowCount: Math.max(lines.length, 2),
      columnCount,
      hideGridlines: !frozen,
      frozenRowCount: frozen ? 1 : 0,
      frozenColumnCount: staysInView ? 1 : 0,
    },
    draw: (sheetId) => [
      ...widths.map((pixelSize, at) => sized(sheetId, at, { pixelSize })),
      ...written(sheetId, 0, lines, { colour: face.colour, columnCount }),
    ],
  };
}

export function sized(
  sheetId: number,
  column: number,
  properties: gapi.client.sheets.DimensionProperties,
): Request {
  return shapeLines(sheetId, 'COLUMNS', [column, column + 1], properties);
}

/** Lines from a row down. Cells beyond a line's last keep their values. */
export function written(
  sheetId: number,
  top: number,
  lines: readonly TabLine[],
  { colour, columnCount }: { colour: string; columnCount: number },
): Request[] {
  if (lines.length === 0) return [];
  const styled = (from: number, to: number, format: Format): Request => ({
    repeatCell: {
      range: gridRange(sheetId, [top + from, top + to], [0, columnCount]),
      cell: { userEnteredFormat: format },
      fields: 'userEnteredFormat(verticalAlignment,wrapStrategy,textFormat,backgroundColorStyle)',
    },
  });
  const plain = { verticalAlignment: 'TOP', wrapStrategy: 'WRAP' } as const;
  const looks = lines.flatMap(({ cells, look }, at) => {
    // A sentence above a table runs on over the empty cells beside it.
    const runsOn = cells.length === 1 && columnCount > 1;
    if (!look && !runsOn) return [];
    const wrapStrategy = runsOn ? 'OVERFLOW_CELL' : 'WRAP';
    return styled(at, at + 1, { ...plain, wrapStrategy, ...(look && formatOf(look, colour)) });
  });
  const rows = lines.map(({ cells, figures }) => ({
    values: cells.map((cell, at) => dataOf(cell, figures?.includes(at))),
  }));
  const start = { sheetId, rowIndex: top, columnIndex: 0 };
  const fields = 'userEnteredValue,userEnteredFormat(numberFormat,horizontalAlignment)';
  return [styled(0, lines.length, plain), ...looks, { updateCells: { start, rows, fields } }];
}

type Format = gapi.client.sheets.CellFormat;

function formatOf(look: NonNullable<TabLine['look']>, colour: string): Format {
  const ink = (hex: string) => ({ foregroundColorStyle: colourOf(hex) });
  switch (look) {
    case 'title':
      return { textFormat: { bold: true, fontSize: 14, ...ink(colour) } };
    case 'heading':
      return { textFormat: { bold: true }, backgroundColorStyle: colourOf(colour, 0.85) };
    case 'header':
      return {
        textFormat: { bold: true, ...ink('#ffffff') },
        backgroundColorStyle: colourOf(colour),
      };
    case 'note':
      return { textFormat: { fontSize: 9, ...ink('#5f6368') } };
  }
}

function dataOf(cell: string | NumberCell, onTheRight = false): CellData {
  if (typeof cell === 'string') {
    const data = entered({ value: cell.slice(0, LONGEST_TEXT) });
    return onTheRight ? { ...data, userEnteredFormat: { horizontalAlignment: 'RIGHT' } } : data;
  }
  const { value, percent } = cell;
  const isWhole = Number.isInteger(value);
  // Most figures need no format, and a format is most of what a cell weighs.
  if (!percent && isWhole && Math.abs(value) < 1000) return entered({ value });
  const pattern = isWhole ? '#,##0' : '#,##0.0###';
  const numberFormat = percent ? PERCENT : { type: 'NUMBER' as const, pattern };
  return { ...entered({ value }), userEnteredFormat: { numberFormat } };
}

/** A sentence that runs on is cut off at the last column, so that one makes room for it. */
function stretched(widths: readonly number[], lines: readonly TabLine[]): number[] {
  const longest = lines.reduce((most, { cells: [text, next], look }) => {
    const runsOn = typeof text === 'string' && next === undefined;
    return runsOn ? Math.max(most, pixels(text) * (look === 'title' ? TITLE_SCALE : 1)) : most;
  }, 0);
  const lack = Math.round(longest) - widths.reduce((sum, width) => sum + width);
  return widths.map((width, at) => (at === widths.length - 1 ? width + Math.max(0, lack) : width));
}

/** A header may wrap, so only its longest word counts. */
function widthsOf(lines: readonly TabLine[], columnCount: number): number[] {
  const ofTables = lines.filter(({ cells }) => cells.length > 1);
  return range(0, columnCount - 1).map((at) => {
    const widest = ofTables.reduce((most, { cells, look }) => {
      const cell = cells[at] ?? '';
      const text = typeof cell === 'string' ? cell : cell.percent ? '100.00%' : cell.text;
      const parts = look ? text.split(' ').map((word) => `${word} `) : [text];
      return Math.max(most, ...parts.map(pixels));
    }, 0);
    return Math.round(Math.min(WIDEST, Math.max(NARROWEST, widest + PADDING)));
  });
}
