/** spreadsheets.get and getByDataFilter */
import * as v from 'valibot';
import { GoogleError } from '../errors';
import { hasContent, lookUp, trimmed, unpack } from '../file/cells';
import type { HostCell, DimensionMetadata, HostSheet, Spreadsheet, HostTable } from '../file/state';
import { overlaps, typedFormat } from '../file/tables';
import { checkKeys, checkModelled, parseMask, select, within, type Mask } from './mask';
import { a1Range, gridRange, type SheetRange } from './ranges';
import type { ApiSchema, Shapes } from './schema';

const DATA = `data(startRow, startColumn, rowMetadata, columnMetadata, rowData.values(
  userEnteredValue, effectiveValue, userEnteredFormat, effectiveFormat.numberFormat, note,
  dataValidation))`;
const TABLES = 'tables(range, columnProperties(columnIndex, columnType))';
const HEAD = 'spreadsheetId, properties(title, locale)';
const UNMASKED = `${HEAD}, sheets.properties`;
/** A filtered read is known to leave out some of what lies on a tab. */
const MODELLED_FILTERED = `${HEAD}, sheets(properties, protectedRanges, ${TABLES}, ${DATA})`;
const MODELLED = `${MODELLED_FILTERED}, sheets.charts.chartId`;

/** The cap of URL Fetch, which the advanced services may share. */
const LONGEST_ADDRESS = 2048;
/** Without its parameters, and with an id as long as Google's. */
const ADDRESS = `https://sheets.googleapis.com/v4/spreadsheets/${'x'.repeat(44)}?`;

const parameters = v.looseObject({
  fields: v.optional(v.string(), UNMASKED),
  ranges: v.optional(v.union([v.string(), v.array(v.string())]), []),
});

const bound = v.optional(v.number());
const filtering = v.strictObject({
  dataFilters: v.array(
    v.looseObject({
      gridRange: v.optional(
        v.strictObject({
          sheetId: bound,
          startRowIndex: bound,
          endRowIndex: bound,
          startColumnIndex: bound,
          endColumnIndex: bound,
        }),
      ),
    }),
  ),
  includeGridData: v.optional(v.boolean()),
});

export function get(id: string, file: Spreadsheet, options: unknown, { shapes }: ApiSchema) {
  const given = parsed(parameters, options);
  // Google ignores includeGridData beside a mask, and without one it would send every field.
  const masked = given.fields !== UNMASKED;
  checkKeys(given, ['fields', 'ranges', ...(masked ? ['includeGridData'] : [])], 'options');
  const names = [given.ranges].flat();
  checkAddress([
    ['fields', given.fields],
    ...names.map((name): [string, string] => ['ranges', name]),
  ]);
  const ranges = names.map((name) => a1Range(file, name));
  return portion(id, file, ranges, maskOf(given.fields, MODELLED, shapes));
}

/** A POST: its ranges travel in the body, and name their tabs by id. */
export function getByDataFilter(
  id: string,
  file: Spreadsheet,
  body: unknown,
  options: unknown,
  { shapes }: ApiSchema,
) {
  const { fields } = parsed(v.strictObject({ fields: v.string() }), options);
  checkAddress([['fields', fields]]);
  const ranges = parsed(filtering, body).dataFilters.map((filter) => {
    checkKeys(filter, ['gridRange'], 'dataFilter');
    return gridRange(file, filter.gridRange);
  });
  // Google does not keep the sequence of the filters.
  return portion(id, file, ranges.reverse(), maskOf(fields, MODELLED_FILTERED, shapes));
}

function parsed<Schema extends v.GenericSchema>(schema: Schema, given: unknown) {
  const result = v.safeParse(schema, given);
  if (!result.success) throw new GoogleError(v.summarize(result.issues));
  return result.output;
}

function checkAddress(query: [string, string][]): void {
  const { length } = ADDRESS + new URLSearchParams(query).toString();
  if (length > LONGEST_ADDRESS) {
    throw new GoogleError(`Limit Exceeded: URL Length. The address has ${length} characters.`);
  }
}

function maskOf(fields: string, modelled: string, shapes: Shapes): Mask {
  const mask = parseMask(fields, 'Spreadsheet', shapes);
  checkModelled(mask, parseMask(modelled, 'Spreadsheet', shapes), 'spreadsheet');
  return mask;
}

/** No ranges mean the whole file. */
function portion(id: string, file: Spreadsheet, named: readonly SheetRange[], mask: Mask) {
  const ranges =
    named.length > 0
      ? named
      : file.sheets.map(({ properties: { sheetId } }) => gridRange(file, { sheetId }));
  const sheetMask = within(mask, 'sheets');
  const dataMask = within(sheetMask, 'data');
  // Tabs come in the file's sequence, not the request's.
  const sheets = file.sheets.flatMap((sheet) => {
    const own = ranges.filter((range) => range.sheet === sheet);
    if (own.length === 0) return [];
    const tables = sheet.tables
      ?.filter((table) => own.some(({ area }) => overlaps(table, area)))
      .map((table) => tableData(sheet, table));
    return {
      tables: select(tables, within(sheetMask, 'tables')),
      properties: select(propertiesOf(file, sheet), within(sheetMask, 'properties')),
      protectedRanges: select(sheet.protections, within(sheetMask, 'protectedRanges')),
      charts: select(sheet.charts, within(sheetMask, 'charts')),
      data: dataMask && own.map((range) => gridData(file, range, dataMask)),
    };
  });
  const head = { spreadsheetId: id, properties: { title: file.title, locale: file.locale } };
  return { ...(select(head, mask) as object | undefined), sheets: sheetMask && sheets };
}

export function propertiesOf(
  file: Spreadsheet,
  sheet: HostSheet,
): gapi.client.sheets.SheetProperties {
  return { ...sheet.properties, index: file.sheets.indexOf(sheet), sheetType: 'GRID' };
}

function tableData(
  { properties }: HostSheet,
  { area, types }: HostTable,
): gapi.client.sheets.Table {
  return {
    range: {
      sheetId: properties.sheetId,
      startRowIndex: area.top,
      endRowIndex: area.bottom,
      startColumnIndex: area.left,
      endColumnIndex: area.right,
    },
    columnProperties: types.map((type, columnIndex) => ({
      columnIndex,
      ...(type && { columnType: type }),
    })),
  };
}

function gridData(file: Spreadsheet, { sheet, area }: SheetRange, mask: Mask) {
  const { top, left, bottom, right } = area;
  const cellMask = within(within(mask, 'rowData'), 'values');
  const render = cellMask && cellRenderer(file, cellMask);
  const rows = render
    ? sheet.rows.slice(top, bottom).map((_, at) => rowData(top + at, render))
    : [];
  const filled = trimmed(rows, (row) => !row.values);

  function rowData(row: number, each: NonNullable<typeof render>) {
    const cells = (sheet.rows[row] ?? []).slice(left, right).map((stored, at) => {
      const cell = each(unpack(stored));
      const typed = sheet.tables && typedFormat(sheet, row, left + at);
      if (!typed) return cell;
      // Of a blank cell in a Table, nothing at all may be told.
      const told = hasContent(unpack(stored)) ? within(cellMask, 'effectiveFormat') : undefined;
      return { ...cell, effectiveFormat: select(typed, told) };
    });
    const values = trimmed(cells, (cell) => Object.values(cell).every((is) => is === undefined));
    return { values: values.length > 0 ? values : undefined };
  }

  const metadata = (field: 'rowMetadata' | 'columnMetadata', start: number, end: number) => {
    if (!within(mask, field)) return undefined;
    const usual: DimensionMetadata = { pixelSize: field === 'rowMetadata' ? 21 : 100 };
    return Array.from({ length: end - start }, (_, at) => ({
      ...usual,
      ...sheet[field][start + at],
    }));
  };
  const frame = {
    startRow: top,
    startColumn: left,
    rowMetadata: metadata('rowMetadata', top, bottom),
    columnMetadata: metadata('columnMetadata', left, right),
  };
  return {
    ...(select(frame, mask) as object | undefined),
    rowData: filled.length > 0 ? filled : undefined,
  };
}

/** Formats and rules are masked once each, not once for every cell that has them. */
function cellRenderer(file: Spreadsheet, mask: Mask) {
  const masked = (list: readonly object[], field: string) =>
    list.map((item) => select(item, within(mask, field)));
  const entered = masked(file.formats, 'userEnteredFormat');
  const effective = masked(file.formats, 'effectiveFormat');
  const rules = masked(file.validations, 'dataValidation');
  const enteredMask = within(mask, 'userEnteredValue');
  const effectiveMask = within(mask, 'effectiveValue');
  return ({ value, formula, result, note, format, validation }: HostCell) => ({
    userEnteredValue:
      formula === undefined
        ? extended(value, enteredMask)
        : select({ formulaValue: formula }, enteredMask),
    effectiveValue: extended(value ?? result, effectiveMask),
    userEnteredFormat: lookUp(entered, format),
    effectiveFormat: lookUp(effective, format),
    note: select(note, within(mask, 'note')),
    dataValidation: lookUp(rules, validation),
  });
}

/** Here 0, false and '' are kept: which field is present is what tells them apart. */
function extended(value: HostCell['result'], mask: Mask | undefined): unknown {
  if (value === undefined) return undefined;
  if (typeof value === 'object') return select({ errorValue: value }, mask);
  const field =
    typeof value === 'string'
      ? 'stringValue'
      : typeof value === 'number'
        ? 'numberValue'
        : 'boolValue';
  return within(mask, field) && { [field]: value };
}
