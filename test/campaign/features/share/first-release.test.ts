/**
 * The first release wrote this save: a board, files for Ann and Bob, and two collected orders of
 * Ann's about Bob's side, which was then renamed Marsh. It is never made again.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parseState } from '../../../../src/local/host';
import { workbook } from '../../../support/workbook';
import { ADVANCE } from '../../actions/gm';
import { boardOf, emailOf, fileOf, order, ordersOf, textOf } from './table';

const json = gunzipSync(readFileSync(join(__dirname, 'first-release.json.gz'))).toString();

test.each([true, false])('its files go on working, with Drive knowing them: %s', (isKnown) => {
  const book = workbook(parseState(JSON.parse(json)));
  if (!isKnown) for (const sharing of Object.values(book.state.sharing)) delete sharing.madeFor;
  const ann = order(fileOf(book, 'Ann'), [null]);
  expect(book.ok({ call: 'collect' }).failed).toEqual([]);
  expect(ordersOf(book)).toEqual(['Ann: offer trade Marsh']);

  expect(book.act(ADVANCE).report).not.toContain('shared files');
  for (const file of [ann, boardOf(book)])
    expect(textOf(file, 'Report')).toContain('Before turn 2');
  expect(book.ok({ call: 'share', playerFiles: false }).failed).toEqual([]);
  expect(() => book.openAs(emailOf('Ann'), ann.id)).toThrow('permission');
});
