/** History is hidden, but a GM can still delete it, clear it or push its columns about. */
import { ADVANCE, demo, headOf, NEW_DICE, pledgeOf, seedOf, sha256, UNDO } from '../../actions/gm';
import { boardOf } from '../../features/share/table';
import { verified } from '../../features/verify/auditor';

const deleted = (book) => book.tab('History').delete();
const cleared = (book) =>
  book.tab('History').fill(
    'A1',
    book
      .tab('History')
      .raw()
      .map((row) => row.map(() => null)),
  );

describe.each([
  ['deleted', deleted],
  ['cleared', cleared],
])('History is %s', (_, lose) => {
  test('the turn is played on the dice that were promised, and marked as a rerun', () => {
    const book = demo('kiero', ADVANCE, NEW_DICE);
    const pledge = pledgeOf(book, 1);
    lose(book);
    const { notes, report } = book.act(ADVANCE);
    expect(notes.join()).toContain('History is missing');
    expect(sha256(seedOf(book))).toBe(pledge);
    expect(report).toContain('played again, with new dice');
    expect(headOf(book)).toMatchObject({ revision: 4, newDice: [1] });
  });

  test('Verify fails, and still does after the next turn', () => {
    const book = demo('diaspora', ADVANCE);
    lose(book);
    const failure = ['History — Entries are missing: 1–2.'];
    expect(verified(book)).toMatchObject({ passed: false, failure });
    book.act(ADVANCE);
    expect(verified(book)).toMatchObject({ passed: false, failure });
  });
});

test('a campaign with no backup of its head finds its dice by the hash in the Report', () => {
  const book = demo('kiero', ADVANCE, NEW_DICE);
  const pledge = pledgeOf(book, 1);
  deleted(book);
  delete book.state.properties.document[book.state.active].head;
  book.act(ADVANCE);
  expect(sha256(seedOf(book))).toBe(pledge);
  expect(verified(book).passed).toBe(false);
});

test('a copy without its History does not pass Verify either', () => {
  const copy = demo('diaspora', ADVANCE).copy();
  deleted(copy);
  expect(verified(copy).passed).toBe(false);
  copy.act(ADVANCE);
  expect(verified(copy).passed).toBe(false);
});

test('a new game in the same file does not get the dice of the last', () => {
  const book = demo('kiero', ADVANCE);
  const seen = seedOf(book);
  book.addTab('Blank');
  for (const title of book.titles().filter((each) => each !== 'Blank')) book.tab(title).delete();
  book.ok({ call: 'newGame', start: { kind: 'demo', demo: 'kiero' } });
  expect(pledgeOf(book, 1)).not.toBe(sha256(seen));
  book.act(ADVANCE);
  expect(verified(book).passed).toBe(true);
});

test('the board keeps the Chronicle of the lost turns, and still drops one that is undone', () => {
  const book = demo('diaspora', ADVANCE, ADVANCE);
  book.ok({ call: 'share', board: true });
  const chapters = () =>
    boardOf(book)
      .tab('Chronicle')
      .raw()
      .flatMap(([text]) => /^Turn \d$/.exec(`${text}`) ?? []);
  deleted(book);
  book.ok({ call: 'publish' });
  expect(chapters()).toEqual(['Turn 2', 'Turn 1']);
  book.act(ADVANCE);
  expect(chapters()).toEqual(['Turn 3', 'Turn 2', 'Turn 1']);
  book.act(UNDO);
  expect(chapters()).toEqual(['Turn 2', 'Turn 1']);
});

test.each(['A', 'D', 'H'])('a column inserted before %s changes nothing', (column) => {
  const book = demo('diaspora', ADVANCE);
  const whole = book.saved();
  book.tab('History').insertColumns(column);
  for (const action of [ADVANCE, UNDO, UNDO]) expect(book.act(action)).toEqual(whole.act(action));
  expect(book.tables()).toEqual(whole.tables());
  expect(verified(book)).toEqual(verified(whole));
});
