import { workbook } from '../../../support/workbook';
import { demo } from '../../actions/gm';

const { tabs } = demo('diaspora').ok({ call: 'show' });
const tabOf = (name, title = name) => {
  const { rows, percents } = tabs.find((tab) => tab.title === name);
  const cells = rows.map((row) => [...row]);
  for (const [row, at] of percents) cells[row][at] = { value: rows[row][at], format: 'percent' };
  return { title, rows: cells };
};

function load(...more) {
  const book = workbook();
  const start = { kind: 'import', tabs: [tabOf('Patrons'), tabOf('Diasporas'), ...more] };
  return { book, report: book.ok({ call: 'newGame', start, seed: 'seed' }).report };
}

test.each([
  'My game - Influence',
  'Influence (1)',
  'Influence - Copy',
  'My game - Influence - Copy (2)',
  'Influence — копия',
])('%j is read as Influence', (title) => {
  const { book, report } = load(tabOf('Influence', title));
  expect(book.rows('Influence')).toHaveLength(tabOf('Influence').rows.length - 1);
  expect(book.titles()).not.toContain(title);
  expect(report).not.toContain('no turn reads');
});

test.each([
  [['Influense'], ['Influense']],
  [['Sheet3'], ['Sheet3']],
  [['Influence', 'Influence (1)'], ['Influence (1)']],
  [
    ['Influence (1)', 'Influence (2)'],
    ['Influence (1)', 'Influence (2)'],
  ],
])('of %j, %j are named as unused, with the tab that they resemble', (titles, unused) => {
  const { report } = load(...titles.map((title) => tabOf('Influence', title)));
  const named = report.matchAll(/“([^”]+)” is not used.*resembles the tab Influence/g);
  expect([...named].map(([, title]) => title)).toEqual(unused);
});

test('a tab of the GM’s own is named, and keeps its title', () => {
  const { book, report } = load(
    { title: 'Ideas - Orders', rows: [['Ask Ann']] },
    { title: 'Lore', rows: [['Long ago']] },
  );
  expect(book.titles()).toContain('Ideas - Orders');
  expect(report).toContain('“Lore” is not a tab of the game');
});
