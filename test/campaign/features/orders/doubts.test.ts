import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parseState } from '../../../../src/local/host';
import { workbook } from '../../../support/workbook';
import { ADVANCE, UNDO } from '../../actions/gm';
import { filed, game } from '../paste/forum';

const doubtsIn = (book) => book.ok({ call: 'status' }).doubts;
const accepting = ({ from, typed, readings: [best] }) => ({
  call: 'acceptReading',
  from,
  typed,
  ...best,
});

test('a doubtful row is listed with its readings, and one call rewrites it and keeps the word', () => {
  const book = game();
  for (const row of [
    ['Ann', 'invest', 'Gobilns 500'],
    ['Ann', 'invest Orcs 1'],
    ['Bo', 'hello'],
  ]) {
    book.tab('Orders').append(row);
  }
  const doubts = doubtsIn(book);
  expect(doubts).toMatchObject([{ from: 'Ann', typed: 'invest Gobilns 500', cell: 'B2' }]);
  book.ok({ ...accepting(doubts[0]), lessons: [{ word: 'Gobilns', means: 'Goblins' }] });
  expect(book.rows('Orders')[0]).toMatchObject({ Order: 'invest Goblins 500', Details: '' });
  expect(book.rows('Vocabulary')).toEqual([{ Word: 'Gobilns', Means: 'Goblins' }]);
  expect(book.call(accepting(doubts[0])).ok).toBe(false);
});

test('a row with two orders becomes two rows, in its place', () => {
  const book = game();
  book.tab('Orders').append(['Ann', 'invest Gobilns 500; invest Elves 300']);
  book.tab('Orders').append(['Ann', 'invest Orcs 1']);
  book.ok(accepting(doubtsIn(book)[0]));
  expect(filed(book)).toEqual(
    ['Goblins 500', 'Elves 300', 'Orcs 1'].map((each) => `Ann: invest ${each}`),
  );
});

describe('a campaign saved in Russian, without Vocabulary', () => {
  const saved = () => {
    const json = gunzipSync(
      readFileSync(join(__dirname, '../../../saves/format-1/diaspora.json.gz')),
    );
    return workbook(parseState(JSON.parse(json.toString()).state));
  };

  test('gains no tab by playing, and gets one to type in when the GM asks', () => {
    const book = saved();
    book.act(ADVANCE);
    expect(book.titles()).not.toContain('Словарь');
    book.ok({ call: 'openVocabulary' });
    expect(book.tab('Словарь').raw()).toEqual([['Слово', 'Означает']]);
  });

  test('gets the tab with the first word, which undo and verify leave alone', () => {
    const book = saved();
    book.act(ADVANCE);
    const { turn, players } = book.ok({ call: 'status' });
    const lessons = [{ word: 'pls', means: '' }];
    book.ok({ call: 'filePost', from: players[0].name, text: 'pass', mode: 'add', turn, lessons });
    book.act(ADVANCE);
    book.tab('Словарь').append(['greenskins', 'Orcs']);
    expect(book.act({ ...UNDO, turns: 2 }).notes.join()).not.toContain('Словарь');
    expect(book.rows('Словарь').map((row) => row['Слово'])).toEqual(['pls', 'greenskins']);
    expect(book.ok({ call: 'verify' }).passed).toBe(true);
  });
});

test('a blank tab of that name stops nothing, and is used', () => {
  const book = game();
  book.tab('Vocabulary').delete();
  book.addTab('Vocabulary');
  expect(book.ok({ call: 'status' }).problems).toEqual([]);
  book.ok({ call: 'openVocabulary' });
  expect(book.tab('Vocabulary').raw()).toEqual([['Word', 'Means']]);
});
