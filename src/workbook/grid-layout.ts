/** The looks of a table that is kept as a grid: small square cells under coloured coordinates. */
import { axesIn, type Axes } from './axes';
import type { TabDraft } from './draft';
import { colourOf, gridRange, shapeLines, spansOf, type Request, type Span } from './requests';

// In pixels.
const SQUARE = 26;
const CORNER = 92;

export function layOutGrid(face: TabDraft, colour: string): Request[] {
  const { corner, columns, rows } = axesIn(face.result().cells);
  const { id: sheetId, rowCount, columnCount } = face.tab;
  const spans = (labels: Axes['rows']) =>
    spansOf(labels.flatMap((label, at) => (label === undefined ? [] : at)));
  const size = (dimension: 'ROWS' | 'COLUMNS', span: Span, pixelSize: number) =>
    shapeLines(sheetId, dimension, span, { pixelSize });
  const look = (down: Span, across: Span, format: gapi.client.sheets.CellFormat): Request => {
    const centred = { horizontalAlignment: 'CENTER', verticalAlignment: 'MIDDLE' } as const;
    const userEnteredFormat = { ...centred, ...format };
    const fields = `userEnteredFormat(${Object.keys(userEnteredFormat).join()})`;
    return {
      repeatCell: { range: gridRange(sheetId, down, across), cell: { userEnteredFormat }, fields },
    };
  };
  const body = [
    {
      updateSheetProperties: {
        properties: { sheetId, tabColorStyle: colourOf(colour) },
        fields: 'tabColorStyle',
      },
    },
    ...spans(columns).map((span) => size('COLUMNS', span, SQUARE)),
    ...spans(rows).map((span) => size('ROWS', span, SQUARE)),
    ...spans(rows).flatMap((down) => spans(columns).map((across) => look(down, across, {}))),
  ];
  if (!corner) return body;

  const heading = {
    backgroundColorStyle: colourOf(colour),
    textFormat: { bold: true, foregroundColorStyle: colourOf('#ffffff') },
  };
  const top: Span = [corner.row, corner.row + 1];
  const left: Span = [corner.column, corner.column + 1];
  // Google refuses to freeze everything, or to split a title that is merged across the columns.
  const gridProperties = {
    frozenRowCount: top[1] < rowCount ? top[1] : 0,
    frozenColumnCount: corner.row === 0 && left[1] < columnCount ? left[1] : 0,
  };
  return [
    ...body,
    size('COLUMNS', left, CORNER),
    ...[left, ...spans(columns)].map((across) => look(top, across, heading)),
    ...spans(rows).map((down) => look(down, left, heading)),
    {
      updateSheetProperties: {
        properties: { sheetId, gridProperties },
        fields: 'gridProperties(frozenRowCount,frozenColumnCount)',
      },
    },
  ];
}
