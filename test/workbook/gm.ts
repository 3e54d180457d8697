/** What the tests of the workbook share: a demo, and the questions that a GM would ask of it. */
import type { CallRequest } from '../../src/campaign/protocol';
import { newGame, type Workbook } from '../support/workbook';

export function demo(rulebooks = 'diaspora', language: CallRequest<'newGame'>['language'] = 'en') {
  return newGame({ start: { kind: 'demo', demo: rulebooks }, language, seed: 'seed' });
}

export const advance = (book: Workbook) => book.act({ kind: 'advance' });

/** The texts of a refusal, which must leave the spreadsheet as it was. */
export function refusal(book: Workbook, request: CallRequest = { call: 'check' }) {
  const before = JSON.stringify(book.file);
  book.sleep(60_000);
  const reply = book.call(request);
  if (reply.ok) throw new Error('It was not refused.');
  expect(JSON.stringify(book.file)).toBe(before);
  return { title: reply.title, texts: reply.troubles.map(({ text }) => text) };
}
