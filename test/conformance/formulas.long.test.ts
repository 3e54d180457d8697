import fc from 'fast-check';
import { houseRuleRow, houseRulesFor } from '../../src/campaign/storage/tables/house-rules';
import { kindOf } from '../../src/engine/tables/table';
import { LANGUAGES } from '../../src/engine/text/language';
import { RULEBOOKS } from '../../src/rulebooks';
import { cell } from '../bundle/load';

const ODD = [0, 1, -1, 0.5, 2, 17, 1e-9, 1e9, 1e15, -1e15, 1e300, true, false, '', 'x', '#N/A'];

/** The values that a spreadsheet makes of `"Orcs"; 30%; TRUE`. */
function argumentsIn(example) {
  return example.split(/; */).map((typed) => {
    if (typed.endsWith('%')) return Number(`${typed.slice(0, -1)}e-2`);
    return typed ? JSON.parse(/^(TRUE|FALSE)$/.test(typed) ? typed.toLowerCase() : typed) : '';
  });
}

function rangeOf(table, rows, language) {
  const names = Object.keys(table.columns);
  return [
    names.map((name) => table.columns[name].header[language]),
    ...rows.map((row) =>
      names.map((name) => kindOf(table, name, row).write(row[name], language) ?? ''),
    ),
  ];
}

describe.each(RULEBOOKS)('the formulas of $id', (rulebook) => {
  const printedTabs = (language) => [
    rangeOf(
      houseRulesFor(RULEBOOKS),
      rulebook.rules.houseRules.map((rule) => houseRuleRow(rule, language)),
      language,
    ),
    ...rulebook.tables
      .filter(({ printed }) => printed)
      .map((table) => rangeOf(table, table.printed(language), language)),
  ];

  describe.each(rulebook.presentation.formulas)('$name', ({ name, example, exampleResult }) => {
    const args = argumentsIn(example);

    test('answers its own example, which has no decimal mark for a locale to refuse', () => {
      expect([cell(name, ...args)].flat(2)).not.toContain('');
      if (exampleResult !== undefined) expect(cell(name, ...args)).toBe(exampleResult);
      expect(example).not.toMatch(/\d[.,]\d/);
    });

    test.each(LANGUAGES)('answers alike given the printed tabs in %s, or any one', (language) => {
      const tabs = printedTabs(language);
      for (const passed of [tabs, ...tabs.map((tab) => [tab])]) {
        expect(cell(name, ...args, ...passed)).toEqual(cell(name, ...args));
      }
    });

    test('gives values that a cell can hold, or shows a right call', () => {
      const calls = fc.tuple(
        ...args.map((right) => fc.oneof(fc.constant(right), fc.constantFrom(...ODD))),
      );
      const answers = (call) => {
        try {
          return [cell(name, ...call)]
            .flat(2)
            .every((value) =>
              typeof value === 'number' ? Math.abs(value) <= 1e15 : value !== undefined,
            );
        } catch (error) {
          return error.message.includes(`=${name}(${example})`);
        }
      };
      fc.assert(fc.property(calls, answers), { seed: 1, numRuns: 150 });
    });
  });
});
