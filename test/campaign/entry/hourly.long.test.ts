import { openGame, threadDice } from '../../../src/engine/common/house-rules';
import { OWNER } from '../../../src/local/host';
import { reshare } from '../../../src/local/host/file/access';
import { battlesWait } from '../../../src/rulebooks/empire/battle/pause';
import { ROUND, START, twoArmies } from '../features/contests/armies';
import { HOUR, weekly } from '../features/deadline/game';

const automatic = (when = 'deadline', rulebook?) => weekly({ automatic: when }, rulebook);
const notices = (book) => book.ok({ call: 'status' }).timing.notices.join();

test('a turn is played once, in the hour after its deadline, and a pass is not a missed turn', () => {
  const book = automatic();
  book.order('Ann', 'pass');
  book.wait(2.4);
  expect(book.setting('Turn')).toBe(1);
  book.wait(4);
  expect([book.setting('Turn'), book.setting('Deadline')]).toEqual([2, '2027-01-08 14:30']);
  expect(book.ok({ call: 'status' }).players.map(({ missed }) => missed)).toEqual([0, 1]);
});

test('all are done when each has passed, not when each has sent something', () => {
  const book = automatic('done');
  const [diaspora] = book.tab('Diasporas').raw()[1];
  book.order('Ann', 'pass');
  book.order('Bob', `invest ${diaspora} 100`);
  book.wait(1);
  expect(book.setting('Turn')).toBe(1);
  book.order('Bob', 'pass');
  book.wait(3);
  expect(book.setting('Turn')).toBe(2);
});

test('a game of autopilots waits for the deadline', () => {
  const book = automatic('done');
  for (const player of ['Ann', 'Bob']) book.tab('Players').set([player, 'Autopilot'], true);
  book.wait(2);
  expect(book.setting('Turn')).toBe(1);
});

test('a problem holds the turn back, is named once, and the turn is played when it is mended', () => {
  const book = automatic();
  const money = book.tab('Patrons').value(['Ann', 'Money']);
  const cell = book.tab('Patrons').set(['Ann', 'Money'], 'lots').address(['Ann', 'Money']);
  book.resetStats();
  book.wait(5);
  expect([book.setting('Turn'), book.stats.writes]).toEqual([1, 1]);
  expect(book.setting('Held back')).toContain(`Patrons!${cell}`);
  expect(notices(book)).toContain('Turn 1 was not played by itself.');
  book.tab('Patrons').set(['Ann', 'Money'], money);
  book.wait(1);
  expect([book.setting('Turn'), book.setting('Held back')]).toEqual([2, '']);
});

test('a problem is named before the deadline only if the turn could be played early', () => {
  const [early, punctual] = [automatic('done'), automatic()];
  const money = early.tab('Patrons').value(['Ann', 'Money']);
  for (const book of [early, punctual]) {
    book.tab('Patrons').set(['Ann', 'Money'], 'lots');
    book.wait(1);
  }
  const cell = early.tab('Patrons').address(['Ann', 'Money']);
  expect(early.setting('Held back')).toContain(`Patrons!${cell}`);
  expect(notices(punctual)).not.toContain('Turn 1');
  early.tab('Patrons').set(['Ann', 'Money'], money);
  early.wait(1);
  expect([early.setting('Turn'), early.setting('Held back')]).toEqual([1, '']);
});

test.each([
  ['paused', (book) => book.ok({ call: 'pause' }), 'paused'],
  [
    'in no known zone',
    (book) => book.tab('Campaign').set(['Time zone', 'Value'], 'Paris'),
    'not known',
  ],
  [
    'of no length',
    (book) => book.tab('Campaign').set(['Turn length', 'Value'], null),
    'turn length',
  ],
  ['undone', (book) => [book.act({ kind: 'advance' }), book.act({ kind: 'undo' })], 'You undid it'],
])('a turn that is %s waits, and says so', (_, change, reason) => {
  const book = automatic();
  change(book);
  book.wait(4);
  expect(book.setting('Turn')).toBe(1);
  expect(book.setting('Held back')).toContain(reason);
});

test('the note on an undone turn is not counted as an edit in its rerun', () => {
  const book = automatic();
  book.wait(3);
  book.act({ kind: 'undo' });
  book.wait(1);
  expect(book.act({ kind: 'advance' }).report).not.toContain('Campaign');
});

test.each([
  ['landThenThrow', 2],
  ['landThenKill', 2],
  ['kill', 1],
  ['error', 1],
])('after the write meets %s, the turn is still played just once', (fault, turn) => {
  const book = automatic();
  book.inject(fault, { of: 'write' });
  book.sleep(3 * HOUR);
  expect(book.setting('Turn')).toBe(turn);
  book.wait(2);
  expect(book.setting('Turn')).toBe(2);
});

test('a turn that the GM plays as the check begins is not followed by another', () => {
  const book = automatic();
  book.wait(2.9);
  book.before({ of: 'Lock.tryLock' }, () => book.run('advanceTurn', [], { answers: ['YES'] }));
  book.wait(2);
  expect(book.setting('Turn')).toBe(2);
});

test('switched off, the trigger goes; in a copy, the console says that there is none', () => {
  const book = automatic();
  expect(notices(book)).toBe('');
  expect(notices(book.copy())).toContain('no hourly check');
  book.click('Advance by itself…', [{ text: 'never' }]);
  book.wait(4);
  expect([book.setting('Turn'), book.state.triggers]).toEqual([1, []]);
});

test('a misspelt setting is reported, and does not switch the check off', () => {
  const book = automatic();
  book.tab('Campaign').set(['Advance by itself', 'Value'], 'sometimes');
  book.wait(4);
  expect([book.setting('Turn'), book.state.triggers.length]).toEqual([1, 1]);
  expect(book.setting('Held back')).toContain('sometimes');
});

test('a turn that needs the thread’s dice waits for them', () => {
  const book = automatic('deadline', 'kiero');
  book.tab('House rules').set([threadDice.id, 'Value'], 'kiero/quality');
  book.tab('House rules').set([openGame.id, 'Value'], true);
  book.wait(4);
  expect(book.setting('Turn')).toBe(1);
  expect(book.setting('Held back')).toContain('thread');
});

test('a battle that waits for the GM holds the turn back until its rounds are played', () => {
  const book = twoArmies();
  book.tab('House rules').set([battlesWait.id, 'Value'], true);
  book.act(START);
  book.ok({ call: 'extend', by: '1 hour' });
  book.ok({ call: 'reschedule', schedule: { turnLength: '7', automatic: 'deadline' } });
  book.sleep(4 * HOUR);
  expect(notices(book)).toContain('Turn 1 was not played by itself. A battle waits');
  while (book.act(ROUND).report);
  book.sleep(HOUR);
  expect(book.ok({ call: 'status' }).turn).toBe(2);
});

describe('with player files', () => {
  function withFiles(when) {
    const book = automatic(when);
    for (const name of ['Ann', 'Bob'])
      book.tab('Players').set([name, 'E-mail'], `${name}@example.com`);
    book.ok({ call: 'share', board: true, playerFiles: true });
    const [ann, bob] = book
      .ok({ call: 'sharing' })
      .players.map(({ id, email }) => book.openAs(email, id));
    return { book, ann, bob };
  }
  test('the turn waits while the permission for Drive is withheld, and Campaign says why', () => {
    const { book } = withFiles('deadline');
    book.withhold('drive.file');
    book.wait(4);
    expect([book.setting('Turn'), book.setting('Held back')]).toEqual([
      1,
      expect.stringContaining('permission'),
    ]);
    book.withhold();
    book.wait(1);
    expect(book.setting('Turn')).toBe(2);
  });

  const formOf = (player) => player.titles().find((title) => title.startsWith('Orders'));
  const tick = (player) =>
    player.edit(formOf(player), (tab) => {
      const row = tab.raw().findIndex((cells) => cells.includes(false));
      tab.set(`${'ABCD'[tab.raw()[row].indexOf(false)]}${row + 1}`, true);
    });

  test('the last tick brings the turn, and the files show it', () => {
    const { book, ann, bob } = withFiles('done');
    const [diaspora] = book.tab('Diasporas').raw()[1];
    tick(ann.type(formOf(ann), 'A9', `invest ${diaspora} 100`));
    book.wait(1);
    expect([book.setting('Turn'), book.rows('Orders').length]).toEqual([1, 1]);
    tick(bob);
    book.wait(3);
    expect(book.setting('Turn')).toBe(2);
    expect(book.rows('Players').map((row) => row['Missed turns'])).toEqual([0, 0]);
    const { revision, board, players } = book.ok({ call: 'sharing' });
    expect([board, ...players].map((file) => file.revision)).toEqual(Array(3).fill(revision));
  });

  test('files that a killed turn left behind catch up within the hour', () => {
    const { book } = withFiles('deadline');
    book.inject('landThenKill', { of: 'write' });
    expect(() => book.act({ kind: 'advance' })).toThrow();
    book.wait(1);
    const { revision, board, players } = book.ok({ call: 'sharing' });
    expect(book.setting('Turn')).toBe(2);
    expect([board, ...players].map((file) => file.revision)).toEqual(Array(3).fill(revision));
  });

  const readsInAnHour = (book) => {
    book.resetStats();
    book.wait(1);
    return book.stats.reads;
  };
  const notOwn = (book) => {
    for (const sharing of Object.values(book.state.sharing)) delete sharing.madeFor;
  };

  test('while nothing is due, only a file that its player has edited is read, and once', () => {
    const { book, ann } = withFiles('deadline');
    book.ok({ call: 'extend', by: '1 day' });
    // The list of the campaign's tabs, and their cells.
    expect(readsInAnHour(book)).toBe(2);
    ann.type('Orders', 'A9', 'invest Goblins 100');
    // And the same of Ann's file, and of the campaign before and after the write.
    expect(readsInAnHour(book)).toBe(8);
    expect(ann.tab('Orders').value('D9')).toMatch(/^invest Goblins 100/);
    expect(readsInAnHour(book)).toBe(2);
    tick(ann);
    expect([readsInAnHour(book), readsInAnHour(book)]).toEqual([8, 2]);
  });

  test('an edit is answered within the hour although a publishing came after it', () => {
    const { book, ann } = withFiles('deadline');
    ann.type('Orders', 'A9', 'invest Goblins 100');
    book.ok({ call: 'extend', by: '1 day' });
    expect(readsInAnHour(book)).toBe(8);
    expect(ann.tab('Orders').value('D9')).toMatch(/^invest Goblins 100/);
  });

  test('a paused game does not read the files every hour, although its deadline has passed', () => {
    const { book } = withFiles('done');
    book.ok({ call: 'pause' });
    book.wait(4);
    // The campaign is read again to keep the note in Held back.
    expect(readsInAnHour(book)).toBe(4);
  });

  test('without word from Drive, files are read as far as the first player who is not done', () => {
    const { book, ann, bob } = withFiles('done');
    book.ok({ call: 'extend', by: '1 day' });
    notOwn(book);
    tick(bob);
    expect(readsInAnHour(book)).toBe(8);
    tick(ann);
    book.wait(1);
    expect(book.setting('Turn')).toBe(2);
  });

  test('a tick that was taken back does not bring the turn', () => {
    const { book, ann, bob } = withFiles('done');
    book.ok({ call: 'extend', by: '1 day' });
    notOwn(book);
    tick(ann);
    book.wait(1);
    ann.type('Orders', 'A7', false);
    tick(bob);
    book.wait(1);
    expect(book.setting('Turn')).toBe(1);
  });

  test.each([
    ['Drive says 403', (book) => book.inject('domainPolicy', { of: 'Drive.Files.get' })],
    ['Drive says 404', notOwn],
    ['the file is in the bin', (book, ann) => book.bin(ann.id)],
  ])('the turn is played with the orders although %s', (_, meddle) => {
    const { book, ann } = withFiles('deadline');
    book.wait(2.5);
    ann.type('Orders', 'A9', 'invest Goblins 123');
    meddle(book, ann);
    book.wait(1);
    expect(book.setting('Turn')).toBe(2);
    expect(book.rows('Ledger').map(({ Change }) => Change)).toContain(-123);
  });

  test('files that another account made hold the turn back', () => {
    const { book } = withFiles('deadline');
    const account = 'second@example.com';
    reshare(book.state, book.state.active, { guests: { [account]: 'editor' } });
    book.state.triggers = book.state.triggers.map((trigger) => ({ ...trigger, account }));
    book.wait(4);
    expect(book.setting('Turn')).toBe(1);
    expect(book.setting('Held back')).toContain(`Ann: The file belongs to ${OWNER}`);
  });

  test('a tab of orders that has lost its shape holds the turn back until it is made again', () => {
    const { book, ann } = withFiles('deadline');
    book.openAs(OWNER, ann.id).edit('Orders', (tab) => tab.insertColumns('A'));
    book.wait(4);
    expect(book.setting('Held back')).toContain('Ann: This turn’s Orders tab');
    book.ok({ call: 'remake', player: 'Ann' });
    book.wait(1);
    expect(book.setting('Turn')).toBe(2);
  });

  test('a deleted file holds nothing up', () => {
    const { book, ann } = withFiles('deadline');
    book.destroy(ann.id);
    book.wait(3);
    expect(book.setting('Turn')).toBe(2);
  });

  test('a file that Google fails to give holds the turn for an hour', () => {
    const { book } = withFiles('deadline');
    book.wait(2.5);
    book.inject('error', { of: 'Drive.Files.get' });
    book.wait(1);
    expect([book.setting('Turn'), book.setting('Held back')]).toEqual([
      1,
      expect.stringContaining('Ann'),
    ]);
    book.wait(1);
    expect(book.setting('Turn')).toBe(2);
  });
});
