import { range } from '../engine/collections';
import type { Kind, Referent } from '../engine/tables/kinds';
import { kindOf, type AnyRow, type Column, type Value } from '../engine/tables/table';
import { LANGUAGES } from '../engine/text/language';
import type { DraftRow } from './draft';
import { columnLetters, isBlank, quoted, textOf, type Cell } from './grid';
import type { Page } from './page';
import { colourOf, dimensionRange, formatNumbers, gridRange, PERCENT, spansOf } from './requests';
import type { NumberFormat, Request, Span } from './requests';

/** What a tab's looks depend on beyond its own table. */
export interface Style {
  /** As #rrggbb. */
  readonly colour: string;
  /** The page whose rows a column of references may name, if there is just one. */
  pageOf(referent: Referent): Page | undefined;
  /** Suggestions for a column whose kind offers none. */
  suggestions(column: Column): readonly string[] | undefined;
}

const FORMATS: Partial<Record<Kind<Value>['looks'], NumberFormat>> = {
  whole: { type: 'NUMBER', pattern: '#,##0' },
  percent: PERCENT,
  // Or else Sheets takes a typed 3-4 for a date, and +3 grain for a formula.
  name: { type: 'TEXT' },
  prose: { type: 'TEXT' },
};
const TINT = 0.92;
const MOST_SUGGESTIONS = 500;
const [LETTER, PADDING, ARROW, NARROWEST, WIDEST, PROSE] = [7.5, 22, 22, 64, 560, 200];

/** Everything about a tab but its values: frozen and coloured header, formats, dropdowns, widths. */
export function layOutTab(
  page: Page,
  style: Style,
  rows: ReadonlyMap<DraftRow, AnyRow>,
): Request[] {
  const { draft, top, columns } = page;
  // Google refuses to freeze every row.
  draft.growTo(top + 1);
  const keyFirst = columns.get(page.table.key[0] ?? '') === 0 && !page.table.list;
  const properties = {
    sheetId: draft.tab.id,
    tabColorStyle: colourOf(style.colour),
    gridProperties: { frozenRowCount: top },
  };
  const fields = 'tabColorStyle,gridProperties.frozenRowCount';
  const frozenColumn = { sheetId: draft.tab.id, gridProperties: { frozenColumnCount: 1 } };
  return [
    { updateSheetProperties: { properties, fields } },
    // Only a new tab is known to have no title merged across the columns, which cannot be split.
    ...(keyFirst && page.added.length > 6 && page.added.length === columns.size
      ? [
          {
            updateSheetProperties: {
              properties: frozenColumn,
              fields: 'gridProperties.frozenColumnCount',
            },
          },
        ]
      : []),
    ...[...columns.keys()].flatMap((name) => layOutColumn(page, name, style, rows)),
  ];
}

/** `rows` tells the kinds of the cells in a table of settings. */
export function layOutColumn(
  page: Page,
  name: string,
  style: Style,
  rows: ReadonlyMap<DraftRow, AnyRow> = new Map(),
): Request[] {
  const { draft, top, table } = page;
  const declared = page.declared(name);
  const index = page.column(name);
  const body: Span = [top, draft.rows.length];
  restoreNote(page, index, declared);

  const kinds: (readonly [Kind<Value>, Span])[] = declared.kindAt
    ? draft.rows.flatMap((at, row) => {
        const values = rows.get(at);
        return values ? [[kindOf(table, name, values), [row, row + 1]] as const] : [];
      })
    : [[declared.kind, body]];
  return [
    headerLook(page, index, declared, style),
    width(page, index, declared, style),
    ...(body[0] < body[1] ? [bodyLook(page, index, body, declared, style)] : []),
    ...kinds.flatMap(([kind, span]) =>
      span[0] < span[1]
        ? [
            ...numberFormats(page, index, span, kind),
            ...dropdown(page, index, span, { ...declared, kind }, style),
          ]
        : [],
    ),
  ];
}

/** A note of the GM's own stays. */
function restoreNote({ draft, headerRow, language }: Page, index: number, { note }: Column): void {
  const found = headerRow.cells[index]?.note;
  const ours = found === undefined || LANGUAGES.some((each) => note[each] === found);
  if (ours && found !== note[language]) draft.annotate(headerRow, index, note[language]);
}

function alignmentOf(column: Column) {
  const { looks } = column.kind;
  if (column.kindAt || looks === 'name' || looks === 'prose') return 'LEFT';
  return looks === 'checkbox' ? 'CENTER' : 'RIGHT';
}

function headerLook({ draft, top }: Page, index: number, column: Column, style: Style): Request {
  const userEnteredFormat = {
    backgroundColorStyle: colourOf(style.colour),
    textFormat: { bold: true, foregroundColorStyle: colourOf('#ffffff') },
    horizontalAlignment: alignmentOf(column),
  } as const;
  return {
    repeatCell: {
      range: gridRange(draft.tab.id, [top - 1, top], [index, index + 1]),
      cell: { userEnteredFormat },
      fields:
        'userEnteredFormat(backgroundColorStyle,textFormat(bold,foregroundColorStyle),horizontalAlignment)',
    },
  };
}

/** Only a computed column's background is set, so the GM's highlights elsewhere stay. */
function bodyLook(page: Page, index: number, body: Span, column: Column, style: Style): Request {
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
function numberFormats({ draft }: Page, index: number, span: Span, kind: Kind<Value>): Request[] {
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
function dropdown(page: Page, index: number, span: Span, column: Column, style: Style): Request[] {
  const condition = conditionOf(page, column, style);
  if (!condition) return [];
  const range = gridRange(page.draft.tab.id, span, [index, index + 1]);
  const rule = { condition, strict: false, showCustomUi: true };
  return [{ setDataValidation: { range, rule, filteredRowsIncluded: true } }];
}

function conditionOf(
  { table, language }: Page,
  column: Column,
  style: Style,
): gapi.client.sheets.BooleanCondition | undefined {
  const { kind, role } = column;
  if (table.output || role === 'result' || kind.several) return undefined;
  if (kind.looks === 'checkbox') return { type: 'BOOLEAN' };
  const source = kind.refers && style.pageOf(kind.refers);
  if (source) {
    const letters = columnLetters(source.column(source.table.key[0] ?? ''));
    const names = `=${quoted(source.draft.tab.title)}!$${letters}$${source.top + 1}:$${letters}`;
    return { type: 'ONE_OF_RANGE', values: [{ userEnteredValue: names }] };
  }
  const choices = (kind.choices?.map((each) => each[language]) ?? style.suggestions(column) ?? [])
    // Google parses these as if they had been typed.
    .filter((choice) => !/^[=+]/.test(choice))
    .slice(0, MOST_SUGGESTIONS);
  const values = choices.map((userEnteredValue) => ({ userEnteredValue }));
  return values.length ? { type: 'ONE_OF_LIST', values } : undefined;
}

function width(page: Page, index: number, column: Column, style: Style): Request {
  const { draft, top, language } = page;
  const { kind } = column;
  const cells = draft.rows.slice(top).map(({ cells: row }) => row[index]);
  const shown = [
    ...cells.map((cell) => (typeof cell?.value === 'number' ? '00,000,000' : textOf(cell))),
    ...(kind.choices?.map((each) => each[language]) ?? []),
  ];
  const arrow = kind.looks !== 'checkbox' && conditionOf(page, column, style) ? ARROW : 0;
  const widest = shown.reduce((most, text) => Math.max(most, pixels(text) + arrow), 0);
  const heading = pixels(textOf(page.headerRow.cells[index])) * 1.1;
  const least = column.width ?? (kind.looks === 'prose' && !column.kindAt ? PROSE : NARROWEST);
  const pixelSize = Math.round(
    Math.min(WIDEST, Math.max(least, Math.max(widest, heading) + PADDING)),
  );
  const range = dimensionRange(draft.tab.id, 'COLUMNS', [index, index + 1]);
  return { updateDimensionProperties: { range, properties: { pixelSize }, fields: 'pixelSize' } };
}

/** A Hangul syllable is about two letters wide. */
function pixels(text: string): number {
  return (text.length + (text.match(/[가-힣]/g)?.length ?? 0)) * LETTER;
}
