import { createHmac } from 'node:crypto';
import * as gm from './gm';
import { ADVANCE, demo, NEW_DICE, pledgeOf, reportOf, seedOf, sha256, SURVEY, UNDO } from './gm';

const hmac = (key: string, text: string) => createHmac('sha256', key).update(text).digest();
/** `--seed test` makes this the secret. */
const SECRET = sha256('test');

test('the revealed seed has the hash published before, and gives the public rolls', () => {
  const book = demo('kiero');
  const pledge = pledgeOf(book, 1);
  book.act(ADVANCE);
  const seed = seedOf(book);
  expect(seed).toBe(hmac(SECRET, 'open 1 0').toString('hex'));
  expect(sha256(seed)).toBe(pledge);

  const label = 'kiero/survey A4 goods';
  const faces = [0, 4, 8].map((at) => (hmac(seed, `${label}/0`).readUInt32BE(at) % 6) + 1);
  expect(book.tab('Rolls').value([label, 'Faces'])).toBe(faces.join(' '));
});

test('neither the secret nor a coming seed is in any cell or entry', () => {
  const book = demo('kiero', ADVANCE, UNDO, SURVEY, ADVANCE);
  const stored = gm.cellsOf(book) + JSON.stringify([1, 2, 3, 4, 5].map((n) => gm.entryOf(book, n)));
  expect(JSON.stringify(book.state)).toContain(SECRET);
  expect(stored).not.toContain(SECRET);
  for (const kind of ['open', 'sealed']) {
    expect(stored).not.toContain(hmac(SECRET, `${kind} 2 0`).toString('hex'));
  }
});

test('Preview writes nothing, and does not so much as read the secret', () => {
  const book = demo('kiero');
  const before = JSON.stringify(book.state);
  const { dialogs, calls } = book.run('preview');
  expect(dialogs[0]?.text).toContain('practice dice');
  expect(dialogs[0]?.text).not.toMatch(/\w{64}/);
  expect(calls.filter((name) => /Propert|batchUpdate/.test(name))).toEqual([]);
  expect(JSON.stringify(book.state)).toBe(before);
});

describe('a rerun', () => {
  test('has the same dice, and says so', () => {
    const book = demo('kiero', ADVANCE);
    const rolls = book.rows('Rolls');
    book.tab('Table dice').append([null, 'kiero/stewardship Ashford', 9]);
    book.tab('Orders').append(['Ashford', 'pass']);
    book.act(UNDO);
    book.tab('Domains').moveColumn('Food', 'Families').sort('Domain');
    const { notes, report } = book.act(ADVANCE);
    expect(book.rows('Rolls')).toEqual(rolls);
    expect(notes.join()).toContain('mark it as a rerun');
    expect(report).toMatch(/with the same dice.\n\[GM\] No table or order has changed/);
    expect(book.act(ADVANCE).report).not.toContain('played again');
  });

  test('tells the GM alone what changed', () => {
    const book = demo('diaspora', ADVANCE, UNDO);
    book.tab('Patrons').set('B2', 60_000);
    book.tab('Orders').append(['Iron Bank', 'invest Orcs 5']);
    book.act(ADVANCE);
    const told = book.rows('Report').filter(({ Rule }) => Rule === 'campaign/rerun');
    expect(told.map((row) => [row.For, row['What happened']])).toEqual([
      ['everyone', 'Turn 1 was undone and has been played again, with the same dice.'],
      ['GM', expect.stringMatching(/: (Patrons, )?the orders from Iron Bank(, Patrons)?\.$/)],
    ]);
    expect(told[1]?.['What happened']).toContain('Patrons');
  });
});

describe('new dice', () => {
  test('are offered by the menu, pledged, used, and never undone', () => {
    const book = demo('kiero', ADVANCE);
    book.click('Undo', ['YES', 'YES']);
    const seed = hmac(SECRET, 'open 1 1').toString('hex');
    expect(pledgeOf(book, 1)).toBe(sha256(seed));
    expect(book.act(ADVANCE).report).toContain('with new dice');
    expect(seedOf(book)).toBe(seed);
    book.click('Undo', ['YES', 'NO']);
    book.act(ADVANCE);
    expect(seedOf(book)).toBe(seed);
  });

  test('Cancel at the question undoes nothing', () => {
    const book = demo('kiero', ADVANCE);
    book.click('Undo', ['YES', 'CANCEL']);
    expect(gm.turnOf(book)).toBe(2);
  });

  test('leave an earlier turn its own', () => {
    const book = demo('kiero', ADVANCE, ADVANCE, NEW_DICE, UNDO, ADVANCE);
    expect(seedOf(book)).toBe(hmac(SECRET, 'open 1 0').toString('hex'));
    expect(pledgeOf(book, 2)).toBe(sha256(hmac(SECRET, 'open 2 1').toString('hex')));
  });

  test('keep their hash on show when a further undo brings back an older report', () => {
    const book = demo('kiero', SURVEY, ADVANCE, NEW_DICE, UNDO);
    expect(pledgeOf(book, 1)).toBe(sha256(hmac(SECRET, 'open 1 1').toString('hex')));
  });
});

describe('a copy of the file', () => {
  test('gets a new secret, says so once, and does not claim the same dice', () => {
    const copy = demo('kiero', ADVANCE, UNDO).copy();
    const { report } = copy.act(ADVANCE);
    expect(report).toContain('a new one was made');
    expect(report).toContain('with new dice');
    expect(copy.act(ADVANCE).report).not.toContain('a new one was made');
  });

  test('publishes a new hash if its first action is not a turn', () => {
    const copy = demo('kiero').copy();
    copy.act(SURVEY);
    const pledge = pledgeOf(copy, 1);
    copy.act(ADVANCE);
    expect(sha256(seedOf(copy))).toBe(pledge);
  });
});

describe('Table dice', () => {
  const label = 'kiero/stewardship Ashford';

  test('replace the roll, are marked and cleared, and come back with an undo', () => {
    const book = demo('kiero');
    book.tab('Table dice').append([null, label, 4]).append([3, label, 5]);
    const typed = book.rows('Table dice');
    book.act(ADVANCE);
    expect(book.rows('Rolls')).toContainEqual(
      expect.objectContaining({ Label: label, Total: 4, Faces: 'Table dice' }),
    );
    expect(book.rows('Table dice')).toEqual(typed.slice(1));
    book.act(UNDO);
    expect(book.rows('Table dice')).toEqual(typed);
  });

  test('out of range stop the turn at their cell', () => {
    const book = demo('kiero');
    book.tab('Table dice').append([null, label, 19]);
    expect(gm.refusalOf(book, ADVANCE)).toMatch(/'Table dice'!C2: .*3 to 18, not 19/);
  });
});

describe('Survey hexes', () => {
  test('does not advance, has the turn’s dice, and has its own undo', () => {
    const book = demo('kiero');
    const before = book.tables();
    book.click('Survey hexes', ['YES']);
    expect(gm.turnOf(book)).toBe(1);
    expect(book.rows('Orders')).toEqual(before.Orders);
    expect(book.rows('Rolls').length).toBeGreaterThanOrEqual(3);
    expect(demo('kiero', ADVANCE).rows('Rolls')).toEqual(
      expect.arrayContaining(book.rows('Rolls')),
    );
    expect(reportOf(book)).not.toContain('came from the seed');
    expect(book.click('Undo', ['YES'])[0]?.title).toBe('Undo “Survey hexes”?');
    expect(book.tables()).toEqual(before);
  });

  test('with nothing to survey asks nothing and writes nothing', () => {
    const book = demo('kiero', SURVEY).saved();
    expect(book.click('Survey hexes')).toHaveLength(1);
    expect(book.stats.writes).toBe(0);
  });
});
