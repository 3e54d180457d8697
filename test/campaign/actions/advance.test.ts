import { ADVANCE, cellsOf, demo, refusalOf, reportOf, turnOf } from './gm';

describe('a turn from the menu', () => {
  test('is four reads and one write, and reads no more as History grows', () => {
    const book = demo('diaspora');
    const costs = Array.from({ length: 12 }, () => {
      book.resetStats();
      book.click('Advance turn', ['YES']);
      return book.stats;
    });
    expect(turnOf(book)).toBe(13);
    for (const cost of costs) expect(cost).toMatchObject({ reads: 4, writes: 1 });
    expect(costs[11]!.bytesRead).toBeLessThan(costs[2]!.bytesRead * 1.1);
  });

  test('never reads an old entry', () => {
    const book = demo('diaspora', ADVANCE);
    const spoilt = book.saved();
    spoilt.tab('History').set('G3', 'x'.repeat(40_000));
    const [usual, other] = [book.saved(), spoilt].map((each) => {
      each.click('Advance turn', ['YES']);
      return each.stats.bytesRead;
    });
    expect(other).toBe(usual);
    expect(turnOf(spoilt)).toBe(3);
  });

  test.each(['NO', 'CLOSE'] as const)('%s writes nothing', (answer) => {
    const book = demo('diaspora');
    const before = cellsOf(book);
    expect(book.click('Advance turn', [answer])).toMatchObject([{ title: 'Play turn 1?' }]);
    expect(cellsOf(book)).toBe(before);
  });

  test('lists every bad cell, and asks nothing', () => {
    const book = demo('diaspora');
    book.tab('Patrons').set('B2', 'lots').set('B4', { error: 'REF' });
    const [dialog] = book.click('Advance turn');
    expect(dialog?.text).toMatch(/^2 problems[^]*Patrons!B2[^]*Patrons!B4/);
    expect(turnOf(book)).toBe(1);
  });
});

describe('the confirmation', () => {
  const notesOf = (book: ReturnType<typeof demo>) =>
    book.ok({ call: 'prepare', action: ADVANCE }).notes.join('\n');

  test('names silent players, and rejected, repeated, stale and proposed orders', () => {
    const book = demo('diaspora', ADVANCE);
    book.tab('Orders').fill('A2', [
      ['Silk Guild', 'invest Elves 100'],
      ['Silk Guild', 'invest Elves', '100'],
      ['Silk Guild', 'invest Dragons 100'],
      ['Iron Bank', 'invest Orcs 100', null, null, 1],
      ['Iron Bank', 'invest Orcs 200', null, 'proposed'],
    ]);
    const notes = notesOf(book);
    expect(notes).toContain('2 orders will be carried out.');
    expect(notes).toContain('No answer yet from: Player 3.');
    expect(notes).toMatch(/Orders!B3, Silk Guild: .* listed more than once/);
    expect(notes).toMatch(/Orders!B4, Silk Guild: .*Dragons.* will be rejected/);
    expect(notes).toMatch(/Orders!B5, Iron Bank: .* will be rejected.*turn 1/);
    expect(notes).toContain('1 proposed order waits');
  });

  test('names the sides whose silence repeats their orders', () => {
    const book = demo('diaspora', ADVANCE);
    book.tab('House rules').set(['campaign/silence.repeats', 'Value'], true);
    expect(notesOf(book)).toMatch(/Repeating their last orders: .*Iron Bank/);
  });

  test('counts open decisions', () => {
    const book = demo('diaspora');
    book.tab('Decisions').append({
      Question: 'Play on?',
      Side: 'Iron Bank',
      Turn: 1,
      Rule: 'diaspora/victory',
      Subject: 'Iron Bank',
    });
    expect(notesOf(book)).toContain('1 decision has no answer');
  });

  test('names formulas that may be written over, and Table dice that match nothing', () => {
    const book = demo('kiero');
    book.tab('Domains').set('G2', { formula: '=1200*2', result: 2400 });
    book.tab('Table dice').append([null, 'kiero/survey Z9 food', 7]);
    expect(notesOf(book)).toMatch(/Domains has formulas .*: G2\./);
    expect(notesOf(book)).toContain('Check their labels: kiero/survey Z9 food.');
  });
});

describe('while the dialog is open', () => {
  const meanwhile = (interfere: (book: ReturnType<typeof demo>) => unknown) => {
    const book = demo('diaspora');
    book.tab('Orders').append(['Player 1', 'invest Orcs the rest']);
    const dialogs = book.click('Advance turn', [() => (interfere(book), 'YES')]);
    return { book, told: dialogs[1]?.text };
  };

  test('a second GM plays the turn, and the first is refused', () => {
    const { book, told } = meanwhile((book) => book.click('Advance turn', ['YES']));
    expect(told).toMatch(/a second click, or another GM. It is now turn 2/);
    expect(turnOf(book)).toBe(2);
  });

  test('a turn played and undone still refuses the first click', () => {
    const { book, told } = meanwhile((book) => (book.act(ADVANCE), book.act({ kind: 'undo' })));
    expect(told).toContain('The game moved on');
    expect(turnOf(book)).toBe(1);
  });

  test.each<[string, Parameters<typeof meanwhile>[0]]>([
    ['a value', (book) => book.tab('Patrons').set('B2', 1)],
    ['a late order', (book) => book.tab('Orders').append(['Iron Bank', 'invest Orcs 1'])],
    ['a side’s sequence of orders', (book) => book.tab('Orders').moveRow(7, 6)],
    ['a player’s order above their side’s', (book) => book.tab('Orders').moveRow(9, 2)],
  ])('an edit refuses the turn: %s', (_, edit) => {
    const { book, told } = meanwhile(edit);
    expect(told).toContain('edited while you were confirming');
    expect(turnOf(book)).toBe(1);
  });

  test('a sort or a moved column changes nothing', () => {
    const { book } = meanwhile((book) => {
      book.tab('Patrons').sort('Patron').moveColumn('Money', 'Nicknames');
    });
    const calm = meanwhile(() => undefined).book;
    expect(turnOf(book)).toBe(2);
    expect(reportOf(book)).toBe(reportOf(calm));
    const money = ['Iron Bank', 'Money'] as const;
    expect(book.tab('Patrons').value(money)).toBe(calm.tab('Patrons').value(money));
  });
});

test('a click while another holds the lock changes nothing', () => {
  const book = demo('diaspora');
  let told;
  book.before({ of: 'write' }, () => {
    told = book.run('advanceTurn', [], { answers: ['YES'] }).dialogs[1]?.text;
  });
  book.click('Advance turn', ['YES']);
  expect(told).toContain('already at work');
  expect(turnOf(book)).toBe(2);
});

test('there is no turn to play before New game', () => {
  const book = demo('diaspora');
  for (const title of ['Campaign', 'History']) book.tab(title).delete();
  expect(refusalOf(book, ADVANCE)).toContain('no campaign in this spreadsheet');
});
