import { readFileSync } from 'node:fs';
import { plainSheet } from '../../scripts/tutorial';
import { workbook } from '../support/workbook';

const page = readFileSync('docs/own-tutorial.md', 'utf8');

/** The tables of what to type into the rule editor. */
const [rule, order] = page
  .match(/^\| Field .*\n(?:\|.*\n)+/gm)
  .map((table) => [...table.matchAll(/^\| (.+?) +\| `(.+)`/gm)].map((found) => found.slice(1)))
  .map(Object.fromEntries);

test('the tutorial ends with the numbers that it says', () => {
  const book = workbook(plainSheet());
  const request = { language: 'en', skipped: [], columns: [], rules: [] };
  const { drafted, rules } = book.ok({ call: 'surveySheet', ...request });
  expect(rules.map((proposed) => page.includes(`\`${proposed.do}\``))).toEqual([true]);
  book.ok({ call: 'adoptSheet', ...drafted, language: 'en' });
  book.tab('Own rules').append(rule);
  book.tab('Own orders').append(order);
  const [, text] = /```text\n(.*)/.exec(page);
  book.ok({ call: 'filePost', from: 'Northwatch', text, mode: 'add', turn: 1 });
  book.act({ kind: 'advance' });
  expect(book.rows('Factions')).toMatchObject([
    { Gold: 100 - 10 + 30 - 15, Armies: 4 },
    { Gold: 80 + 25 - 15, Armies: 2 },
  ]);
});
