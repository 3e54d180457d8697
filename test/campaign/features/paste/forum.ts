/** A game of Diaspora, and its thread as a XenForo page is copied. */
import { newGame } from '../../../support/workbook';

export function game(players = ['Ann', 'Bo', 'Cy']) {
  const book = newGame({
    start: { kind: 'game', rulebooks: ['diaspora'], players },
    seed: 'paste',
  });
  for (const player of players) book.tab('Patrons').set([player, 'Money'], 50_000);
  return book;
}

export const post = (number, author, text) =>
  `${author}\nMember\nNov 21, 2026\n#${number}\n${text}\nLike`;

const request = (posts, more) => ({
  from: 'Ann',
  mode: 'add',
  text: [posts].flat().join('\n'),
  ...more,
});

export const read = (book, posts, more = {}) =>
  book.ok({ call: 'readPost', ...request(posts, more) });

export const filing = (book, posts, more = {}) => ({
  call: 'filePost',
  turn: book.tab('Campaign').value(['Turn', 'Value']),
  ...request(posts, more),
});

export const file = (book, posts, more = {}) => book.ok(filing(book, posts, more));

/** The rows of Orders, without the thousands' commas. */
export const filed = (book) =>
  book
    .rows('Orders')
    .map(({ From, Order, Status }) =>
      `${From}: ${Order}${Status && ` (${Status})`}`.replaceAll(',', ''),
    );

/** The lines that look like orders, as `sender state`. */
export const states = ({ lines }) =>
  lines.filter(({ state }) => state !== 'skipped').map(({ from, state }) => `${from} ${state}`);

export const lineWith = ({ lines }, words) => lines.find(({ typed }) => typed.includes(words));
