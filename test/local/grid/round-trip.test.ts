import fc from 'fast-check';
import { toSheets, toUniver } from '../../../src/local/grid/dialect';
import { numberFormatOf, toFormat, toStyle } from '../../../src/local/grid/styles';
import { toFile } from '../../../src/local/grid/to-file';
import { toWorkbook } from '../../../src/local/grid/to-workbook';
import { files } from './files';

test('a file comes back from a workbook as it went in', () => {
  const comesBack = (file) => {
    expect(toFile(JSON.parse(JSON.stringify(toWorkbook(file, 'book'))), file)).toEqual(file);
  };
  fc.assert(fc.property(files, comesBack), { seed: 3, numRuns: 200 });
});

test('a changed format keeps what the grid cannot show', () => {
  const origin = {
    numberFormat: { type: 'PERCENT' },
    padding: { top: 4 },
    backgroundColor: { red: 1 },
  };
  expect(toFormat({ ...toStyle(origin), bl: 1, bg: { rgb: '#0000ff' } }, origin)).toEqual({
    numberFormat: { type: 'PERCENT' },
    padding: { top: 4 },
    backgroundColorStyle: { rgbColor: { red: 0, green: 0, blue: 1 } },
    textFormat: { bold: true },
  });
});

test.each([
  ['0.0%', 'PERCENT'],
  ['0" days %"', 'NUMBER'],
  ['#,##0_);[Red](#,##0)', 'NUMBER'],
  ['d-mmm', 'DATE'],
  ['mm:ss', 'TIME'],
  ['yyyy-mm-dd hh:mm', 'DATE_TIME'],
  ['"€"0.00', 'CURRENCY'],
  ['@', 'TEXT'],
  ['General', undefined],
])('the pattern %s has the type %s', (pattern, type) => {
  expect(numberFormatOf(pattern)?.type).toBe(type);
});

test('semicolons become commas only between arguments', () => {
  expect(toUniver(`=F("a;b";'x;y'!A1;{1;MAX(2;3)})`)).toBe(`=F("a;b",'x;y'!A1,{1;MAX(2,3)})`);
});

test.each(['=SUM(B2:B)', "=SUM('A b'!$B$2:$C)", '=SUM(B2:2)', '=SUM(B:B,1:2,A1:B9)'])(
  '%s stays as open as it was',
  (formula) => {
    expect(toSheets(toUniver(formula))).toBe(formula);
  },
);
