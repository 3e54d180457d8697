/** Everything about a tab but its values. */
import { range } from '../engine/collections';
import type { Kind } from '../engine/tables/kinds';
import { kindOf, type AnyRow, type Column, type Value } from '../engine/tables/table';
import { LANGUAGES } from '../engine/text/language';
import type { DraftRow } from './draft';
import { conditionOf, type Sources } from './dropdowns';
import { isBlank, type Cell } from './grid';
import { layOutGrid } from './grid-layout';
import type { TableEditor } from './page';
import { colourOf, formatNumbers, gridRange, PERCENT, shapeLines, spansOf } from './requests';
import type { NumberFormat, Request, Span } from './requests';
import { widthOf } from './widths';

/** What a tab's looks depend on beyond its own table. */
export interface TabStyle extends Sources {
  /** As #rrggbb. */
  readonly colour: string;
}

/** What each row holds, which in a table of settings decides the kinds of its cells. */
type Contents = ReadonlyMap<DraftRow, AnyRow>;

const FORMATS: Partial<Record<Kind<Value>['looks'], NumberFormat>> = {
  whole: { type: 'NUMBER', pattern: '#,##0' },
  percent: PERCENT,
  // Or else Sheets takes a typed 3-4 for a date, and +3 grain for a formula.
  name: { type: 'TEXT' },
  prose: { type: 'TEXT' },
};
const TINT = 0.92;
/** A tab with more columns than this scrolls sideways. */
const COLUMNS_IN_VIEW = 6;

export function layOutTab(page: TableEditor, style: TabStyle, contents: Contents): Request[] {
  if (page.face) return layOutGrid(page.settled(), style.colour);
  // Google refuses to freeze every row.
  page.draft.growTo(page.top + 1);
  return [
    tabLook(page, style),
    ...[...page.columns.keys()].flatMap((name) => layOutColumn(page, name, style, contents)),
  ];
}

export function layOutColumn(
  page: TableEditor,
  name: string,
  style: TabStyle,
  contents: Contents = new Map(),
): Request[] {
  const column = page.declared(name);
  const index = page.column(name);
  const body: Span = [page.top, page.draft.rows.length];
  restoreNote(page, index, column);
  const heading = [headerLook(page, index, column, style), width(page, index, column, style)];
  if (body[0] === body[1]) return heading;

  const stretches = column.kindAt
    ? kindsByRow(page, name, contents)
    : [{ kind: column.kind, span: body }];
  return [
    ...heading,
    bodyLook(page, index, body, column, style),
    ...stretches.flatMap(({ kind, span }) => [
      ...numberFormats(page, index, span, kind),
      ...dropdown(page, index, span, { ...column, kind }, style),
    ]),
  ];
}

function kindsByRow({ draft, table }: TableEditor, name: string, contents: Contents) {
  return draft.rows.flatMap((at, row) => {
    const values = contents.get(at);
    const span: Span = [row, row + 1];
    return values ? { kind: kindOf(table, name, values), span } : [];
  });
}

function tabLook(page: TableEditor, { colour }: TabStyle): Request {
  const gridProperties = {
    frozenRowCount: page.top,
    ...(freezesKey(page) && { frozenColumnCount: 1 }),
  };
  const properties = {
    sheetId: page.draft.tab.id,
    tabColorStyle: colourOf(colour),
    gridProperties,
  };
  const frozen = Object.keys(gridProperties).map((field) => `gridProperties.${field}`);
  return { updateSheetProperties: { properties, fields: ['tabColorStyle', ...frozen].join() } };
}

/** Only a new tab is known to have no title merged across the columns, which cannot be split. */
function freezesKey({ table, columns, added }: TableEditor): boolean {
  const isNew = added.length === columns.size;
  const keyFirst = columns.get(table.key[0] ?? '') === 0 && !table.list;
  return isNew && keyFirst && columns.size > COLUMNS_IN_VIEW;
}

/** A note of the GM's own stays. */
function restoreNote(
  { draft, headerRow, language }: TableEditor,
  index: number,
  { note }: Column,
): void {
  const found = headerRow.cells[index]?.note;
  const ours = found === undefined || LANGUAGES.some((each) => note[each] === found);
  if (ours && found !== note[language]) draft.annotate(headerRow, index, note[language]);
}

function alignmentOf(column: Column) {
  const { looks } = column.kind;
  if (column.kindAt || looks === 'name' || looks === 'prose') return 'LEFT';
  return looks === 'checkbox' ? 'CENTER' : 'RIGHT';
}

function headerLook(
  { draft, top }: TableEditor,
  index: number,
  column: Column,
  style: TabStyle,
): Request {
  const userEnteredFormat = {
    backgroundColorStyle: colourOf(style.colour),
    textFormat: { bold: true, foregroundColorStyle: colourOf('#ffffff') },
    horizontalAlignment: alignmentOf(column),
    verticalAlignment: 'MIDDLE',
  } as const;
  return {
    repeatCell: {
      range: gridRange(draft.tab.id, [top - 1, top], [index, index + 1]),
      cell: { userEnteredFormat },
      fields:
        'userEnteredFormat(backgroundColorStyle,textFormat(bold,foregroundColorStyle),horizontalAlignment,verticalAlignment)',
    },
  };
}

/** Only a computed column's background is set, so the GM's highlights elsewhere stay. */
function bodyLook(
  page: TableEditor,
  index: number,
  body: Span,
  column: Column,
  style: TabStyle,
): Request {
  const userEnteredFormat = {
    verticalAlignment: 'TOP',
    horizontalAlignment: alignmentOf(column),
    ...(column.kind.looks === 'prose' && { wrapStrategy: 'WRAP' as const }),
    ...(column.role === 'result' && { backgroundColorStyle: colourOf(style.colour, TINT) }),
  } as const;
  return {
    repeatCell: {
      range: gridRange(page.draft.tab.id, body, [index, index + 1]),
      cell: { userEnteredFormat },
      fields: `userEnteredFormat(${Object.keys(userEnteredFormat).join()})`,
    },
  };
}

/** A format gives a number its meaning, so a cell that would change meaning keeps its own. */
function numberFormats(
  { draft }: TableEditor,
  index: number,
  span: Span,
  kind: Kind<Value>,
): Request[] {
  const format = FORMATS[kind.looks];
  if (!format) return [];
  const safe = (cell: Cell | undefined) => {
    if (cell?.formula !== undefined) return false;
    if (isBlank(cell) || typeof cell?.value === 'string') return true;
    return format.type !== 'TEXT' && cell?.format === (format === PERCENT ? 'percent' : undefined);
  };
  const rows = range(span[0], span[1] - 1).filter((row) => safe(draft.row(row).cells[index]));
  return spansOf(rows).map((run) =>
    formatNumbers(gridRange(draft.tab.id, run, [index, index + 1]), format),
  );
}

/** None is strict: the GM may overrule anything, and the check names what cannot be read. */
function dropdown(
  page: TableEditor,
  index: number,
  span: Span,
  column: Column,
  style: TabStyle,
): Request[] {
  const condition = conditionOf(page, column, style);
  if (!condition) return [];
  const range = gridRange(page.draft.tab.id, span, [index, index + 1]);
  const rule = { condition, strict: false, showCustomUi: true };
  return [{ setDataValidation: { range, rule, filteredRowsIncluded: true } }];
}

function width(page: TableEditor, index: number, column: Column, style: TabStyle): Request {
  const hasArrow =
    column.kind.looks !== 'checkbox' && conditionOf(page, column, style) !== undefined;
  const pixelSize = widthOf(page, index, column, hasArrow);
  return shapeLines(page.draft.tab.id, 'COLUMNS', [index, index + 1], { pixelSize });
}
