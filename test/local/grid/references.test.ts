import { deleteLines, insertLines } from '../../../src/local/host/file/lines';
import { script } from '../host/script';
import { fileOf, rangeRule } from './file';

const ROWS_3_AND_4 = { dimension: 'ROWS', start: 2, end: 4 };

function after(change, formula) {
  const file = fileOf({ Land: [[formula]], Other: [] });
  change(file, file.sheets[0]);
  return file.sheets[0].rows[0][0].formula;
}

test.each([
  ['=A2+a3+$B$9', '=A2+A5+$B$11'],
  ['=SUM(A2:A3;A1:B2;A3:A;C:C;3:3)', '=SUM(A2:A5;A1:B2;A5:A;C:C;5:5)'],
  ["='land'!A3+Other!A3", '=land!A5+Other!A3'],
  ['="A3"&LOG10(1E3)&ATAN2(1,2)', '="A3"&LOG10(1E3)&ATAN2(1,2)'],
])('inserting rows 3 and 4 makes %s into %s', (formula, expected) => {
  expect(after((file, sheet) => insertLines(file, sheet, ROWS_3_AND_4, 1), formula)).toBe(expected);
});

test.each([
  ['=A2+A3+A4+A5', '=A2+#REF!+#REF!+A3'],
  ['=SUM(A2:A3,A4:A6,A2:A9,A3:B4,A4:A,B:B)', '=SUM(A2:A2,A3:A4,A2:A7,#REF!,A3:A,B:B)'],
])('deleting rows 3 and 4 makes %s into %s', (formula, expected) => {
  expect(after((file, sheet) => deleteLines(file, sheet, ROWS_3_AND_4), formula)).toBe(expected);
});

test('a rule that names no tab follows only on the tab that changed', () => {
  const rows = [[{ validation: 0 }]];
  const file = fileOf({ Land: rows, Other: rows }, { validations: [rangeRule('=B5:B6')] });
  deleteLines(file, file.sheets[0], ROWS_3_AND_4);
  const rules = file.sheets.map((sheet) => file.validations[sheet.rows[0][0].validation]);
  expect(rules).toEqual([rangeRule('=B3:B4'), rangeRule('=B5:B6')]);
});

test('formulas and dropdowns follow a script’s new column and new title', () => {
  const host = script();
  const { spreadsheets, active } = host.state;
  const validations = [rangeRule('=Land!$B$2:$B')];
  spreadsheets[active] = fileOf({ Land: [], Other: [['=Land!B2+B2']] }, { validations });
  host.run('write', [
    [
      {
        insertDimension: {
          range: { sheetId: 0, dimension: 'COLUMNS', startIndex: 0, endIndex: 1 },
        },
      },
      { updateSheetProperties: { properties: { sheetId: 0, title: "Ann's" }, fields: 'title' } },
    ],
  ]);
  expect(spreadsheets[active].sheets[1].rows).toEqual([[{ formula: "='Ann''s'!C2+B2" }]]);
  expect(spreadsheets[active].validations).toEqual([rangeRule("='Ann''s'!$C$2:$C")]);
});
