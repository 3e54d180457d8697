import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parseState } from '../../../../src/local/host';
import { workbook } from '../../../support/workbook';
import { ADVANCE, demo, UNDO } from '../gm';
import { chartsIn, linesOf, titlesIn } from './charts';

const TITLES = ['Population', 'Influence', 'Money'];
const rename = (name, to) => ({ kind: 'rename', of: 'side', name, to });
const joins = (name) => ({ kind: 'addPlayer', player: `${name}'s player`, side: name });

let start;
let book;
beforeAll(() => {
  start = workbook();
  const game = { kind: 'game', rulebooks: ['diaspora'], players: ['Ann', 'Bob'] };
  start.ok({ call: 'newGame', start: game, language: 'en', seed: 'dashboard' });
});
beforeEach(() => {
  book = start.saved();
});

const money = () => linesOf(book.file, 'Money');
const picture = () => ({
  charts: chartsIn(book.file),
  cells: ['Dashboard', 'Chart data'].map((title) => book.tab(title).raw()),
});

/** With no shares nobody earns, so a patron ends the turn with what they are given. */
function play(given = {}) {
  for (const [name, sum] of Object.entries(given)) book.tab('Patrons').set([name, 'Money'], sum);
  book.act(ADVANCE);
}

test('a new game has standings, and says when its charts will come', () => {
  expect(book.titles()[1]).toBe('Dashboard');
  expect(book.tab('Chart data').sheet.properties.hidden).toBe(true);
  expect(chartsIn(book.file)).toEqual([]);
  expect(book.tab('Dashboard').raw()[0]).toEqual([
    'The charts appear here after the next turn.',
    'Standings before turn 1',
  ]);
});

test('the lines start from the position as the GM edited it, and each turn adds a point', () => {
  play({ Ann: 100, Bob: 200 });
  play({ Ann: 300 });
  expect(titlesIn(book.file)).toEqual(TITLES);
  expect(chartsIn(book.file)[2]).toMatchObject({
    domain: ['0', '1', '2'],
    subtitle: 'Diaspora · Secret: not for posting',
    lines: [
      { label: 'Ann', figures: [100, 100, 300] },
      { label: 'Bob', figures: [200, 200, 200] },
    ],
  });
  expect(chartsIn(book.file).map(({ percent }) => percent)).toEqual([false, true, false]);
  const standings = book.tab('Dashboard').raw();
  expect(standings.slice(-3).map((row) => row.slice(1))).toEqual([
    ['Patron', 'Influence', 'Money'],
    ['Ann', 0, 300],
    ['Bob', 0, 200],
  ]);
});

test('a turn reads no more of a long past than of a short one', () => {
  play();
  const old = book.saved();
  const points = Array.from({ length: 500 }, (_, turn) => [turn, ...Array(10).fill(123_456)]);
  old.tab('Chart data').fill('A3', points).set('A1', 500);
  const [young, aged] = [book, old].map((each) => {
    each.resetStats();
    each.act(ADVANCE);
    return each.stats;
  });
  expect(aged).toMatchObject({ reads: 4, writes: 1 });
  // Only the digits of the counts of rows and points differ.
  expect(aged.bytesRead - young.bytesRead).toBeLessThan(40);
  expect(chartsIn(old.file)[0].domain).toHaveLength(501);
});

test('undo takes the points out, and a rerun puts others in their place', () => {
  const before = picture();
  play();
  const afterOne = picture();
  play();
  play();
  book.act({ kind: 'undo', turns: 2 });
  expect(picture()).toEqual(afterOne);
  play({ Ann: 7 });
  expect(money().Ann).toEqual([50_000, 50_000, 7]);
  book.act({ kind: 'undo', turns: 2 });
  expect(picture()).toEqual(before);
});

test('a renamed side keeps its line and its colour, and undo gives the name back', () => {
  play({ Ann: 1, Bob: 2 });
  const before = picture();
  book.act(rename('Ann', 'Anna'));
  play({ Anna: 3 });
  expect(money()).toEqual({ Anna: [1, 1, 3], Bob: [2, 2, 2] });
  expect(chartsIn(book.file)[2].lines[0].colour).toBe(before.charts[2].lines[1].colour);
  book.act(UNDO);
  book.tab('Patrons').set(['Anna', 'Money'], 1);
  book.act(UNDO);
  expect(picture()).toEqual(before);
});

test('a newcomer’s line begins with their first turn, and goes when that is undone', () => {
  play();
  const before = picture();
  book.act(joins('Cy'));
  play({ Cy: 5 });
  expect(money().Cy).toEqual([null, null, 5]);
  book.act(UNDO);
  book.act(UNDO);
  expect(picture()).toEqual(before);
});

test('a side that is gone leaves the charts, and its past does not pass with its name', () => {
  book.tab('Patrons').append({ Patron: 'Cy', Money: 9 });
  play({ Ann: 1, Bob: 2 });
  book.tab('Patrons').deleteRows(book.tab('Patrons').row('Cy'));
  play();
  expect(Object.keys(money())).toEqual(['Bob', 'Ann']);
  const before = picture();
  book.act(rename('Ann', 'Cy'));
  expect(money()).toEqual({ Cy: [1, 1, 1], Bob: [2, 2, 2] });
  book.act(UNDO);
  expect(picture()).toEqual(before);
  book.act(joins('Cy'));
  play({ Cy: 4 });
  expect(money().Cy).toEqual([null, null, null, 4]);
});

test('a change of language rewords the tabs, the charts and the starter names', () => {
  play();
  const [before, goblins] = [picture(), linesOf(book.file, 'Population').Goblins];
  book.act({ kind: 'language', language: 'ru' });
  expect(book.titles()).toEqual(expect.arrayContaining(['Обзор', 'Данные графиков']));
  expect(linesOf(book.file, 'Численность', 'Обзор').Гоблины).toEqual(goblins);
  book.act(UNDO);
  expect(picture()).toEqual(before);
});

test('a chart stays where the GM put it until Repair layout, which adds none', () => {
  play();
  const place = () => book.tab('Dashboard').sheet.charts[0].position.overlayPosition;
  const usual = structuredClone(place());
  place().widthPixels = 300;
  book.tab('Dashboard').fill('Z3', [['Mine']]);
  play();
  expect(place().widthPixels).toBe(300);
  book.ok({ call: 'repair' });
  expect(place()).toEqual(usual);
  expect(titlesIn(book.file)).toEqual(TITLES);
  expect(book.tab('Dashboard').value('Z3')).toBe('Mine');
});

test.each([
  ['a chart', (tab) => tab.sheet.charts.shift()],
  ['the Dashboard', (tab) => tab.delete()],
])('%s that was deleted comes back with its past', (_, remove) => {
  play({ Ann: 1 });
  remove(book.tab('Dashboard'));
  play({ Ann: 2 });
  expect(titlesIn(book.file).sort()).toEqual([...TITLES].sort());
  expect(money().Ann).toEqual([1, 1, 2]);
});

test.each([
  ['deleted', (tab) => tab.delete()],
  ['written over', (tab) => tab.set('A1', 'oops')],
  ['cut down to a row', (tab) => tab.deleteRows(2, 3)],
])('the charts begin again if their data is %s', (_, damage) => {
  play({ Ann: 1 });
  damage(book.tab('Chart data'));
  play({ Ann: 2 });
  expect(chartsIn(book.file)[2].domain).toEqual(['1', '2']);
  expect(money().Ann).toEqual([2, 2]);
});

test('headings that the GM froze in the data do not stop an undo', () => {
  play();
  const { gridProperties } = book.tab('Chart data').sheet.properties;
  Object.assign(gridProperties, { frozenRowCount: 2, frozenColumnCount: 1 });
  book.act(UNDO);
  expect(chartsIn(book.file)).toEqual([]);
});

test('a tab of the GM’s own that is called Dashboard is left alone', () => {
  book.tab('Dashboard').delete();
  book.addTab('Dashboard', [['Mine']]);
  play();
  expect(book.tab('Dashboard').raw()).toEqual([['Mine']]);
  expect(titlesIn(book.file, 'Dashboard (Turnwright)')).toEqual(TITLES);
});

test.each([
  ['a cell that cannot be read', (tab) => tab.set(['Goblins', 'Population'], 'many')],
  ['a row that is there twice', (tab) => tab.append(tab.raw()[1])],
])('Repair layout goes through with %s', (_, spoil) => {
  play();
  spoil(book.tab('Diasporas'));
  book.ok({ call: 'repair' });
  expect(titlesIn(book.file)).toEqual(TITLES);
});

test('a chart of too many sides has the twelve highest, each in a colour of its own', () => {
  for (let n = 1; n <= 78; n++) book.tab('Patrons').append({ Patron: `P${n}`, Money: n * 1000 });
  play({ Ann: 1, Bob: 1 });
  const { subtitle, lines } = chartsIn(book.file)[2];
  expect(subtitle).toContain('Top 12 of 80');
  expect(lines.map(({ label }) => label)).toEqual(lines.map((_, rank) => `P${78 - rank}`));
  expect(new Set(lines.map(({ colour }) => colour)).size).toBe(12);
});

test('Empire’s upkeep is dashed, in the colour of the income that pays it', () => {
  book = demo('empire', ADVANCE);
  const [income, upkeep] = chartsIn(book.file).at(-1).lines;
  const paid = book
    .rows('Ledger')
    .find(({ Whose, Rule }) => Whose === income.label && Rule === 'empire/upkeep');
  expect(upkeep).toMatchObject({
    label: `${income.label} (upkeep)`,
    figures: [null, -paid.Change],
    colour: income.colour,
    dashed: true,
  });
});

test('a campaign from before the dashboard gets one, and can be undone past it', () => {
  const json = gunzipSync(readFileSync(join(__dirname, '../../../saves/format-1.json.gz')));
  book = workbook(parseState(JSON.parse(json.toString())));
  play();
  expect(chartsIn(book.file)[0].domain).toEqual(['1', '2']);
  book.act({ kind: 'undo', turns: 2 });
  expect(chartsIn(book.file)).toEqual([]);
  expect(book.tab('Dashboard').value('B1')).toBe('Standings before turn 1');
});
