import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { game } from './forum';

const cases = JSON.parse(readFileSync(join(__dirname, '../../../cases/posts.json'), 'utf8'));

test.each(cases.filter(({ kind }) => kind === 'paste'))('$name', ({ from, input, expected }) => {
  const book = game(['Player 1', 'Player 2']);
  book.call({ call: 'filePost', from, text: input, mode: 'add', turn: 1 });
  const theirs = book.rows('Orders').filter(({ From }) => From === from);
  expect(theirs.map(({ Order }) => Order)).toEqual(expected.filed);
});
