import { pack, unpack } from '../../../../src/campaign/storage/history/packing';
import type { Workbook } from '../../../support/workbook';
import * as gm from '../../actions/gm';
import {
  ADVANCE,
  demo,
  entryOf,
  headOf,
  NEW_DICE,
  refusalOf,
  SURVEY,
  UNDO,
} from '../../actions/gm';

const noise = (length: number) =>
  Array.from({ length: length / 64 }, (_, at) => gm.sha256(`${at}`)).join('');

test('packing keeps any text, and notices a lost chunk', () => {
  const data = { names: ['Гоблины', '고블린', '🎲', '\ud800'], noise: noise(128_000) };
  const packed = pack(data);
  expect(unpack(packed)).toEqual(data);
  expect(unpack({ ...packed, chunks: packed.chunks.slice(1) })).toBeUndefined();
});

test('a large entry is cut into chunks of 30,000 characters, and survives a sort', () => {
  const book = demo('diaspora');
  for (let at = 0; at < 600; at++) {
    book.tab('Orders').append(['Iron Bank', gm.sha256(`${at}`) + gm.sha256(`+${at}`), '', '', 9]);
  }
  const before = book.rows('Patrons');
  book.act(ADVANCE);
  const chunks = book.tab('History').raw().slice(2);
  const lengths = chunks.map((row) => `${row[6]}`.length);
  expect(lengths.length).toBeGreaterThan(1);
  expect(Math.max(...lengths)).toBe(30_000);
  book.tab('History').sort('Part', { descending: true });
  book.act(UNDO);
  expect(book.rows('Patrons')).toEqual(before);
});

describe('damage', () => {
  test.each<[string, (book: Workbook) => unknown, string]>([
    ['data', (book) => book.tab('History').set('G4', 'AAAA'), 'turn 2 (revision 3) is damaged'],
    ['a link', (book) => book.tab('History').set('D4', 0), 'turn 2 (revision 3) is damaged'],
    ['a row', (book) => book.tab('History').deleteRows(4), 'Revision 3 has been deleted'],
  ])('to %s stops an undo, but not the game', (_, damage, message) => {
    const book = demo('diaspora', ADVANCE, ADVANCE);
    damage(book);
    expect(refusalOf(book, UNDO)).toContain(message);
    const before = book.rows('Patrons');
    book.act(ADVANCE);
    book.act(UNDO);
    expect(book.rows('Patrons')).toEqual(before);
  });

  test.each(['oops', '{}', null])('to the head (%s) loses nothing', (value) => {
    const book = demo('kiero', ADVANCE, NEW_DICE, SURVEY);
    const whole = book.saved();
    book.tab('History').set('H1', value);
    for (const action of [ADVANCE, UNDO, UNDO]) {
      expect(book.act(action)).toEqual(whole.act(action));
      expect(book.tables()).toEqual(whole.tables());
    }
  });

  test('to the head and the last entry still keeps the revision and the new dice', () => {
    const book = demo('kiero', ADVANCE, NEW_DICE);
    book.tab('History').set('H1', null).set('G4', null);
    book.act(ADVANCE);
    expect(headOf(book)).toMatchObject({ revision: 4, newDice: [1] });
  });

  test('a deleted History is announced, and begun again', () => {
    const book = demo('diaspora', ADVANCE);
    const before = book.rows('Patrons');
    book.tab('History').delete();
    expect(refusalOf(book, UNDO)).toContain('The History tab is missing or empty');
    expect(book.act(ADVANCE).notes.join()).toContain('History is missing');
    book.act(UNDO);
    expect(book.rows('Patrons')).toEqual(before);
  });
});

describe('format 1', () => {
  const fields = (value: object) => Object.keys(value).sort().join(' ');

  test('has the fields that docs/storage.md gives', () => {
    const book = demo('kiero', ADVANCE);
    const entry = entryOf(book, 2);
    const { events, ledger, rolls, orders } = entry.log;
    expect(entry.head).toEqual(headOf(book));
    expect([entry, entry.head, events[0], ledger[0], rolls[0], orders[0]].map(fields)).toEqual([
      'action attempt autopilot follows format head inputs language log result revision rulebooks rules seeds shownBefore spellings time title turn',
      'columns format logRows newDice played revision secret shown stamp switchedOff top undone',
      'audience rule section text turn',
      'after audience before change column item key percent rule table turn working',
      'audience dice faces fromTable label modifier outcome rule subject total turn',
      'audience outcome sides source state typed understood',
    ]);
  });

  test('a later format is never written over, whatever the Campaign tab says', () => {
    const book = demo('diaspora', ADVANCE);
    book.tab('History').set('H1', '{"format":2}');
    for (const action of [ADVANCE, UNDO]) expect(refusalOf(book, action)).toContain('in format 2');
    expect(book.call({ call: 'repair' })).toMatchObject({ ok: false });
  });
});
