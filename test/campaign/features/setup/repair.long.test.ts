import { RULEBOOKS } from '../../../../src/rulebooks';
import { advance, demo, refusal } from '../../../workbook/gm';

const SMALL = ['diaspora', 'kiero'];
const game = demo(SMALL.join());
advance(game);
const played = game.tables();
const repair = (book) => book.ok({ call: 'repair' });

/** The Report gains a line about whatever was mended. */
const expectAsPlayed = (book) =>
  expect({ ...book.tables(), Report: [] }).toEqual({ ...played, Report: [] });

test('it keeps the GM’s edits, right or wrong, and twice is as once', () => {
  const book = game.saved();
  book.tab('Patrons').set('B2', 7).set('B3', 'lots').set('A1', { note: 'Mine' });
  book.tab('Influence').set('C2', { value: 30, format: {} });
  const edited = book.tables();
  const looks = () =>
    JSON.stringify(book.file.sheets.filter(({ properties }) => properties.title !== 'History'));
  repair(book);
  const once = looks();
  repair(book);
  expect(looks()).toBe(once);
  expect(book.tables()).toEqual(edited);
  expect(book.tab('Patrons').cell('A1').note).toBe('Mine');
  expect(book.tab('Influence').cell('C2').format?.numberFormat).toBeUndefined();
});

function expectBack(start, tables, title) {
  const book = start.saved();
  book.tab(title).delete();
  repair(book);
  const now = book.tables();
  expect({ ...now, Report: [] }).toEqual({ ...tables, Report: [] });
  expect(now.Report.slice(0, tables.Report.length)).toEqual(tables.Report);
}

test.each(Object.keys(played))('the deleted tab %s comes back', (title) => {
  expectBack(game, played, title);
});

describe.each(RULEBOOKS.filter(({ id }) => !SMALL.includes(id)))('in $id', ({ id }) => {
  const start = demo(id);
  advance(start);
  const tables = start.tables();
  const own = Object.keys(tables).filter((title) => !(title in played));
  test.each(own)('the deleted tab %s comes back', (title) => expectBack(start, tables, title));
});

test.each([
  ['Patrons', 'Money'],
  ['Patrons', 'Patron'],
  ['Influence', 'Race'],
  ['Hexes', 'Domain'],
  ['Campaign', 'Value'],
  ['House rules', 'Value'],
])('the deleted column %s: %s comes back, each value to its row', (title, column) => {
  const book = game.saved();
  book.tab(title).moveRow(2, 3).deleteColumns(column);
  expect(repair(book).report).toContain(`“${column}”`);
  book.tab(title).moveRow(2, 3);
  expectAsPlayed(book);
});

test('a tab comes back whole after the tab that it names has', () => {
  const book = game.saved();
  for (const title of ['Domains', 'Hexes']) {
    book.tab(title).delete();
    repair(book);
  }
  expectAsPlayed(book);
});

test('a deleted Campaign tab comes back in the campaign’s language', () => {
  const book = demo('diaspora', 'ru');
  advance(book);
  const before = book.tab('Кампания').raw();
  book.tab('Кампания').delete();
  repair(book);
  expect(book.tab('Кампания').raw()).toEqual(before);
});

test('the turn before a repair can still be undone', () => {
  const book = game.saved();
  book.tab('Patrons').delete();
  repair(book);
  book.act({ kind: 'undo', turns: 1 });
  expect(book.rows('Patrons').map(({ Money }) => Money)).toEqual([50_000, 50_000, 50_000]);
});

test('it does not guess the columns of a tab that has lost its header', () => {
  const book = game.saved();
  book.tab('Patrons').deleteRows(1);
  expect(refusal(book, { call: 'repair' }).texts[0]).toMatch(/header row was not found/);
});
