/** What becomes of values on their way into a cell and back. */
import type { Rulebook } from '../../../engine/rulebook';
import { isUsed } from '../../../workbook/grid';
import { formatNumbers, PERCENT } from '../../../workbook/requests';
import type { Probe } from './probe';
import type { Scratch } from './scratch';

const TEXTS = ['=1+1', '+3 grain', '007', '1/2', '1.5', 'TRUE', '50%', "'x", ' Ёж 한 é 🎲\n2'];
const NUMBERS = [0, false, true, -0.1, 1234.5678, 999_999_999_999_999];
/** As long as a chunk of History. */
const LONG = 30_000;
const NOTE = 'Заметка\n메모';
const TRIES = 6;
const PAUSE_MS = 3000;

const rowOf = (values: readonly (string | number | boolean)[]) => [
  values.map((value) => ({ value })),
];

/** A formula's result, once it has one. */
function calculated(scratch: Scratch, formula: string) {
  scratch.write(scratch.put([[{ formula }]]));
  for (let tries = 0; tries < TRIES; tries++) {
    const [value] = scratch.values();
    if (value !== undefined && value !== 'Loading...') return { value };
    scratch.platform.sleep(PAUSE_MS);
  }
  return undefined;
}

export const cellProbes = (): Probe[] => [
  {
    id: 'text-stays-text',
    expected: { values: TEXTS },
    look(scratch) {
      scratch.write(scratch.put(rowOf(TEXTS)));
      return { values: scratch.values() };
    },
  },
  {
    id: 'numbers-and-blanks',
    expected: { values: [null, ...NUMBERS] },
    look(scratch) {
      scratch.write(scratch.put(rowOf(['erased', ...NUMBERS])), scratch.put([[{}]]));
      return { values: scratch.values() };
    },
  },
  {
    id: 'percent-and-date-formats',
    expected: { values: [0.075, 45_000, 30], formats: ['percent', 'date', null] },
    look(scratch) {
      scratch.write(
        formatNumbers(scratch.area(0), PERCENT),
        formatNumbers(scratch.area(1), { type: 'DATE' }),
        formatNumbers(scratch.area(2), PERCENT),
        formatNumbers(scratch.area(2), undefined),
        scratch.put(rowOf([0.075, 45_000, 30])),
      );
      const [row = []] = scratch.read();
      return { values: row.map((cell) => cell?.value), formats: row.map((cell) => cell?.format) };
    },
  },
  {
    id: 'long-cell',
    expected: { length: LONG, intact: true },
    look(scratch) {
      const text = '+Ab/9='.repeat(LONG / 6);
      scratch.write(scratch.put(rowOf([text])));
      const [value = ''] = scratch.values();
      return { length: String(value).length, intact: value === text };
    },
  },
  {
    id: 'dropdowns-only-warn',
    expected: { values: ['off the list', 'off the range'], checkboxIsUsed: false },
    look(scratch) {
      const conditions = [
        { type: 'ONE_OF_LIST', values: [{ userEnteredValue: 'listed' }] },
        { type: 'ONE_OF_RANGE', values: [{ userEnteredValue: `='${scratch.title}'!$T$1:$T` }] },
        { type: 'BOOLEAN' },
      ] satisfies gapi.client.sheets.BooleanCondition[];
      const rules = conditions.map((condition, column) => ({
        setDataValidation: {
          range: scratch.area(column),
          rule: { condition, strict: false, showCustomUi: true },
          filteredRowsIncluded: true,
        },
      }));
      scratch.write(...rules, scratch.put(rowOf(['off the list', 'off the range'])));
      const [[list, range, checkbox] = []] = scratch.read();
      return { values: [list?.value, range?.value], checkboxIsUsed: isUsed(checkbox) };
    },
  },
  {
    id: 'note-outlasts-value',
    expected: { note: NOTE, value: 1 },
    look(scratch) {
      scratch.write(
        { repeatCell: { range: scratch.area(0), cell: { note: NOTE }, fields: 'note' } },
        scratch.put(rowOf([1])),
      );
      const [[cell] = []] = scratch.read();
      return { note: cell?.note, value: cell?.value };
    },
  },
  {
    id: 'formula-with-semicolons',
    expected: { values: [3, '#DIV/0!'] },
    look(scratch) {
      scratch.write(scratch.put([[{ formula: '=SUM(1; 2)' }, { formula: '=1/0' }]]));
      const values = scratch.values();
      return values.every((value) => value === undefined) ? undefined : { values };
    },
  },
];

/** One formula is enough to show that Google calls them. */
export function formulaProbes(rulebooks: readonly Rulebook[]): Probe[] {
  return rulebooks
    .flatMap(({ presentation }) => presentation.formulas)
    .filter(({ exampleResult }) => exampleResult !== undefined)
    .slice(0, 1)
    .map(({ name, example, exampleResult }) => ({
      id: 'custom-function',
      expected: { value: exampleResult },
      look: (scratch) => calculated(scratch, `=${name}(${example})`),
    }));
}
