/** Random files, full of what a spreadsheet likes to take for something else. */
import fc from 'fast-check';
import { pack, trimmed } from '../../../src/local/host/file/cells';
import { rangeRule } from './file';

const FORMATS = [
  { numberFormat: { type: 'TEXT' } },
  { numberFormat: { type: 'TEXT' }, padding: { top: 4 } },
  { numberFormat: { type: 'PERCENT' } },
  { numberFormat: { type: 'PERCENT', pattern: '0.00%' }, horizontalAlignment: 'RIGHT' },
  { numberFormat: { type: 'DATE', pattern: '0' } },
  { backgroundColorStyle: { themeColor: 'ACCENT1' }, textRotation: { angle: 45 } },
  {
    backgroundColor: { red: 0.123 },
    textFormat: { bold: false, italic: true },
    wrapStrategy: 'WRAP',
  },
];
const VALIDATIONS = [
  { condition: { type: 'BOOLEAN' } },
  {
    condition: { type: 'ONE_OF_LIST', values: [{ userEnteredValue: 'a, "b"' }] },
    inputMessage: 'Pick',
  },
  rangeRule("='Tab 0'!$A$2:$A"),
  { condition: { type: 'NUMBER_GREATER', values: [{ userEnteredValue: '3' }] }, strict: true },
  { condition: { type: 'DATE_IS_VALID' } },
];
const TRICKY = [
  '007',
  '1',
  '0',
  '1e3',
  '30%',
  'TRUE',
  '=1+1',
  "'x",
  '#N/A',
  ' a ',
  'a\nb',
  'a\r\n',
  '',
  'z'.repeat(50_000),
];

const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const place = (list) => sometimes(fc.nat(list.length - 1));
const only = (fields) => fc.record(fields).map((record) => JSON.parse(JSON.stringify(record)));
const list = (item, maxLength, isEmpty = (each) => each === null) =>
  fc.array(item, { maxLength }).map((items) => trimmed(items, isEmpty));

const value = fc.oneof(
  fc.constantFrom(...TRICKY, 0, 1, 0.1 + 0.2),
  fc.string({ unit: 'grapheme' }),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc.boolean(),
);
const formula = fc.constantFrom(
  '=sum( h2:h ; 1 )',
  '=SUM(H2:H,1)',
  '="a;b"',
  "=COUNTA('Tab 0'!H:H)",
);
const cell = fc
  .tuple(
    fc.oneof({ arbitrary: only({ value: sometimes(value) }), weight: 5 }, only({ formula })),
    only({
      note: sometimes(fc.string({ minLength: 1 })),
      format: place(FORMATS),
      validation: place(VALIDATIONS),
    }),
  )
  .map(([content, rest]) => pack({ ...content, ...rest }));
const lines = list(
  fc.option(
    only({ pixelSize: fc.integer({ min: 20, max: 300 }), hiddenByUser: sometimes(fc.boolean()) }),
  ),
  4,
);
const sheet = only({
  properties: only({
    tabColorStyle: sometimes(
      fc.constantFrom({ rgbColor: { green: 0.333 } }, { themeColor: 'LINK' }),
    ),
    hidden: sometimes(fc.boolean()),
    gridProperties: only({
      rowCount: fc.constant(9),
      columnCount: fc.constant(8),
      frozenRowCount: sometimes(fc.nat(2)),
      frozenColumnCount: sometimes(fc.nat(2)),
    }),
  }),
  rows: list(list(cell, 6), 6, (row) => row.length === 0),
  rowMetadata: lines,
  columnMetadata: lines,
});

export const files = fc.array(sheet, { minLength: 1, maxLength: 3 }).map((sheets) => ({
  title: 'Test',
  locale: 'en_US',
  formats: FORMATS,
  validations: VALIDATIONS,
  sheets: sheets.map((each, at) => ({
    ...each,
    properties: {
      ...each.properties,
      sheetId: at * 1_000_003,
      title: `Tab ${at}`,
      ...(at === 0 && { hidden: false }),
    },
  })),
}));
