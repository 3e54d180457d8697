import { readFileSync } from 'node:fs';
import { LIMITS } from '../../src/rulebooks/own/notation';
import { MOST } from '../../src/rulebooks/own/checked';
import { MOST_WORK } from '../../src/rulebooks/own/play/cells';
import { MOST_ROWS_ADDED } from '../../src/rulebooks/own/play/writer';
import { TEMPLATES } from '../../src/rulebooks/own/templates';
import { cell, column, ownGame } from '../support/own';

const page = readFileSync('docs/own-rules.md', 'utf8');
const tables = page.match(/(?:^\|.*\n)+/gm).map((table) =>
  table
    .trim()
    .split('\n')
    .filter((_, at) => at !== 1)
    .map((line) => line.split(/ *\| */).slice(1, -1)),
);
const headed = (first) => tables.find(([[header]]) => header === first);
const typed = (first) => headed(first).map((row) => row.map((text) => text.replaceAll('`', '')));

function example(rules = typed('Rule').slice(1)) {
  return ownGame({
    definitions: { columns: typed('Tab').slice(1), rules, orders: typed('Order').slice(1) },
    tabs: { Factions: typed('Faction'), Regions: typed('Region') },
  });
}

test('the game on the page gives the numbers that the page says', () => {
  const after = example().order('Northwatch', 'build a mine in Fen').advance();
  expect(column(after, 'Factions', 'Income')).toEqual([35, 12]);
  expect(column(after, 'Factions', 'Gold')).toEqual([80, 2]);
  expect(column(after, 'Factions', 'Armies')).toEqual([3, 3]);
  expect(column(after, 'Factions', 'Mood')).toEqual(['Calm', 'Angry']);
  expect(cell(after.advance(), 'Regions', 'Fen', 'Mine')).toBe(false);
  expect(cell(after.advance().advance(), 'Regions', 'Fen', 'Mine')).toBe(true);
});

test.each(typed('To').slice(2))('%s: %s is sound', (_, text) => {
  const forEach = text.startsWith('Owner') ? 'Regions' : 'Factions';
  const statement = /^(SUM|FLOOR)/.test(text) ? `Gold += ${text}` : text;
  expect(example([{ rule: 'Try', forEach, do: statement }]).problems()).toEqual([]);
});

test.each(TEMPLATES)('the orders that it lists for $id are understood', (template) => {
  const [, listed] = headed('Template').find(([name]) => name.startsWith(template.name.en));
  const cells = template.cells('en');
  const sides = [...new Set(cells.orders.map(([side]) => side))];
  const isTaken = (line) =>
    sides.some(
      (side) =>
        !ownGame({ ...cells, orders: [[side, line]] })
          .advance()
          .rejections().length,
    );
  const lines = listed.replaceAll('` and anything', ' a feast`').match(/(?<=`)\w[^`]+(?=`)/g);
  // Three guilds are at the Docks, and it takes a fight before one can seize them.
  expect(lines.filter((line) => !isTaken(line))).toEqual(
    template.id === 'guilds' ? ['seize Docks'] : [],
  );
});

test('its limits are those of the code', () => {
  const figures = headed('What')
    .join(' ')
    .replace(/,(?=\d{3})/g, '')
    .match(/\d+/g)
    .map(Number);
  const { characters, nesting } = LIMITS;
  const limits = [...Object.values(MOST), characters, nesting, MOST_ROWS_ADDED, MOST_WORK];
  expect(figures).toEqual(expect.arrayContaining(limits));
});
