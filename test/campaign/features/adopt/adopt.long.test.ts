import { newGame } from '../../../support/workbook';
import { ENGLISH, FRENCH, KOREAN, RUSSIAN, sheetOf } from './sheets';

function adopted(book) {
  const { drafted, language } = book.ok({ call: 'surveySheet' });
  return book.ok({ call: 'adoptSheet', ...drafted, language, seed: 'own' });
}

const stateOf = (book, titles) => structuredClone(titles.map((title) => book.tab(title).sheet));

test('looking changes nothing', () => {
  const book = sheetOf(ENGLISH);
  const before = JSON.stringify(book.state);
  book.ok({ call: 'surveySheet' });
  expect(JSON.stringify(book.state)).toBe(before);
});

test.each([
  ['English', ENGLISH, { Factions: { C5: 100 + 30 - 15, C6: 80 + 25 - 10 } }],
  ['Russian', RUSSIAN, { Державы: { D4: 1200 - 15 + 30, D5: 800 - 10 + 25, F4: 58, F5: 74 } }],
  ['Korean', KOREAN, { 국가: { B4: 100 + 30 - 12, B5: 80 + 25 - 5, E4: 57, E5: 79 } }],
  ['French', FRENCH, { Royaumes: { C2: 118, C3: 75 }, Greniers: { B2: 44, B3: 17 } }],
])('a sheet in %s stays as it is, and a turn changes only its stocks', (_, tabs, changed) => {
  const [book, expected] = [sheetOf(tabs), sheetOf(tabs)];
  const titles = Object.keys(tabs);
  const before = stateOf(book, titles);
  adopted(book);
  expect(stateOf(book, titles)).toEqual(before);
  const { rulebooks, sides } = book.ok({ call: 'status' });
  expect(rulebooks.filter(({ enabled }) => enabled).map(({ id }) => id)).toEqual(['own']);
  expect(sides).toHaveLength(2);

  book.act({ kind: 'advance' });
  for (const [title, cells] of Object.entries(changed))
    for (const [cell, value] of Object.entries(cells)) expected.tab(title).set(cell, value);
  expect(stateOf(book, titles)).toEqual(stateOf(expected, titles));
});

test('a cell that cannot be read is kept, and named in the report', () => {
  const book = sheetOf(ENGLISH);
  book.tab('Factions').set('G6', 'two or so');
  const before = stateOf(book, ['Factions', 'Regions']);
  expect(adopted(book).report).toContain('Factions!G6');
  expect(stateOf(book, ['Factions', 'Regions'])).toEqual(before);
});

test('a spreadsheet that has a game is not adopted again', () => {
  const book = newGame({ start: { kind: 'demo', demo: 'kiero' }, seed: 'test' });
  expect(book.call({ call: 'surveySheet' }).title).toContain('has a game already');
});

test('a tab’s name enables no rulebook beside the one that is chosen', () => {
  const book = sheetOf(ENGLISH);
  const before = stateOf(book, ['Factions', 'Regions']);
  book.ok({ call: 'newGame', start: { kind: 'game', rulebooks: ['diaspora'], players: ['Ann'] } });
  const { rulebooks } = book.ok({ call: 'status' });
  expect(rulebooks.filter(({ enabled }) => enabled).map(({ id }) => id)).toEqual(['diaspora']);
  expect(stateOf(book, ['Factions', 'Regions'])).toEqual(before);
});
