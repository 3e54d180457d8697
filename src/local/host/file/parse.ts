import * as v from 'valibot';
import { GoogleError } from '../errors';
import { unpack } from './cells';
import { checkTabs } from './limits';
import type { HostState, Spreadsheet } from './state';

const scalar = v.custom<string | number | boolean>(
  (value) => typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value),
  'Expected text, a number or a boolean',
);
const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const error = v.strictObject({ type: v.string(), message: v.optional(v.string()) });
const fullCell = v.nullable(
  v.strictObject({
    value: v.optional(scalar),
    formula: v.optional(v.string()),
    result: v.optional(v.union([scalar, error])),
    note: v.optional(v.string()),
    format: v.optional(index),
    validation: v.optional(index),
  }),
);
// A union would build an issue for every option that a cell is not, in a file of many cells.
const cell = v.lazy((input) => (typeof input === 'object' ? fullCell : scalar));

const lines = v.array(
  v.nullable(
    v.strictObject({ pixelSize: v.optional(index), hiddenByUser: v.optional(v.boolean()) }),
  ),
);

const sheet = v.strictObject({
  properties: v.looseObject({
    sheetId: index,
    title: v.string(),
    hidden: v.optional(v.boolean()),
    gridProperties: v.looseObject({ rowCount: index, columnCount: index }),
  }),
  rows: v.array(v.array(cell)),
  rowMetadata: lines,
  columnMetadata: lines,
  charts: v.optional(
    v.array(
      v.strictObject({ chartId: index, spec: v.looseObject({}), position: v.looseObject({}) }),
    ),
  ),
  tables: v.optional(
    v.array(
      v.strictObject({
        area: v.strictObject({ top: index, left: index, bottom: index, right: index }),
        types: v.array(v.nullable(v.string())),
      }),
    ),
  ),
  protections: v.optional(
    v.array(v.looseObject({ protectedRangeId: index, range: v.looseObject({}) })),
  ),
});

const spreadsheet = v.strictObject({
  title: v.string(),
  locale: v.string(),
  sheets: v.array(sheet),
  formats: v.array(v.looseObject({})),
  validations: v.array(v.looseObject({})),
});

const sharing = v.strictObject({
  owner: v.string(),
  guests: v.record(v.string(), v.picklist(['viewer', 'editor'])),
  byLink: v.optional(v.literal(true)),
  binned: v.optional(v.literal(true)),
  madeFor: v.optional(v.string()),
  lastEdit: v.optional(v.strictObject({ by: v.string(), version: index })),
});

const trigger = v.strictObject({ handler: v.string(), account: v.string(), due: v.number() });

const hostState = v.strictObject({
  version: v.literal(1),
  spreadsheets: v.record(v.string(), spreadsheet),
  active: v.string(),
  properties: v.strictObject({ document: v.record(v.string(), v.record(v.string(), v.string())) }),
  sharing: v.optional(v.record(v.string(), sharing)),
  triggers: v.optional(v.array(trigger)),
});

const wrong = (where: string, cause: string) =>
  new Error(`This is not a campaign file that Turnwright can read. At ${where}: ${cause}`);

/** Checks what `JSON.parse` made of a saved state, and returns that same value. */
export function parseState(json: unknown): HostState {
  const [issue] = v.safeParse(hostState, json, { abortEarly: true }).issues ?? [];
  if (issue) throw wrong(v.getDotPath(issue) ?? 'the top', issue.message);
  const state = json as HostState;
  if (!Object.hasOwn(state.spreadsheets, state.active)) {
    throw wrong('active', `There is no spreadsheet "${state.active}".`);
  }
  for (const [id, file] of Object.entries(state.spreadsheets)) {
    try {
      checkTabs(file);
      checkCells(file);
    } catch (cause) {
      throw cause instanceof GoogleError ? wrong(`spreadsheets.${id}`, cause.message) : cause;
    }
  }
  return state;
}

function checkCells({ sheets, formats, validations }: Spreadsheet): void {
  for (const { properties, rows } of sheets) {
    const { rowCount, columnCount } = properties.gridProperties;
    rows.forEach((row, at) => {
      const refuse = (cause: string) =>
        new GoogleError(`Row ${at + 1} of "${properties.title}" ${cause}.`);
      if (at >= rowCount || row.length > columnCount) throw refuse('is outside the grid');
      for (const { value, formula, result, format = -1, validation = -1 } of row.map(unpack)) {
        if (format >= formats.length || validation >= validations.length) {
          throw refuse('uses a format or a validation that is not in the file');
        }
        if (value !== undefined && (formula ?? result) !== undefined) {
          throw refuse('has a cell with both a value and a formula or its result');
        }
      }
    });
  }
}
