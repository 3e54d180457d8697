/** A game whose players have files, for the tests of sharing. */
import { columnLetters } from '../../../../src/engine/maps/spots';
import { workbook, type Workbook } from '../../../support/workbook';

export const DONE = 'A7';
/** The first row of an order form that a player may fill in. */
const FIRST = 9;

export const emailOf = (name: string) => `${name.toLowerCase().replace(/\W/g, '')}@example.com`;

export function setPlayer(book: Workbook, name: string, column: string, value: string) {
  book.tab('Players').set([name, column], value);
}

function giveAddresses(book: Workbook) {
  const rows = book.rows('Players');
  const column = columnLetters(Object.keys(rows[0] ?? {}).indexOf('E-mail'));
  rows.forEach(({ Player }, at) =>
    book.tab('Players').set(`${column}${at + 2}`, emailOf(`${Player}`)),
  );
}

/** Diaspora, in which each player is a patron of their own name. */
export function game(players = ['Ann', 'Bob', 'Cy']) {
  const book = workbook();
  const start = { kind: 'game', rulebooks: ['diaspora'], players } as const;
  book.ok({ call: 'newGame', start, name: 'Harbour', seed: 'share' });
  giveAddresses(book);
  return book;
}

export function shared(book = game()) {
  expect(book.ok({ call: 'share', board: true, playerFiles: true }).failed).toEqual([]);
  return book;
}

export function idOf(book: Workbook, name: string) {
  return `${book.ok({ call: 'sharing' }).players.find((each) => each.name === name)?.id}`;
}

export const boardOf = (book: Workbook) =>
  book.openAs(undefined, `${book.ok({ call: 'sharing' }).board.id}`);

export const fileOf = (book: Workbook, name: string) =>
  book.openAs(emailOf(name), idOf(book, name));

export type Guest = ReturnType<typeof fileOf>;

/** Types over the first rows of an order form. A line is an order, or its cells. */
export function order(file: Guest, lines: (string | null | string[])[], tab = 'Orders') {
  return file.edit(tab, (form) =>
    form.fill(
      `A${FIRST}`,
      lines.map((line) => [line].flat()),
    ),
  );
}

export const replyTo = (file: Guest, line: number, tab = 'Orders') =>
  file.tab(tab).value(`D${FIRST + line}`) ?? '';

export const typedIn = (file: Guest, line: number, tab = 'Orders') =>
  file.tab(tab).value(`A${FIRST + line}`) ?? '';

export const textOf = (file: Guest, tab: string) => file.tab(tab).raw().flat().join('\n');

export const ordersOf = (book: Workbook) =>
  book.rows('Orders').map(({ From, Order }) => `${From}: ${Order}`);
