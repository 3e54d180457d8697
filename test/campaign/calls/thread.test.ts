import { workbook } from '../../support/workbook';

const ADVANCE = { kind: 'advance' } as const;
const SURVEY = { kind: 'errand', rulebook: 'kiero', errand: 'survey' } as const;
const THREAD = ['campaign/dice.thread', 'Value'] as const;

let demo;
beforeAll(() => {
  demo = workbook();
  demo.ok({ call: 'newGame', start: { kind: 'demo', demo: 'kiero' }, seed: 'tests' });
});

function threadGame(rules = 'kiero/quality') {
  const book = demo.saved();
  book.tab('House rules').set(THREAD, rules);
  return book;
}

function commit(book, action = ADVANCE) {
  const { token } = book.ok({ call: 'prepare', action });
  return book.call({ call: 'commit', action, token });
}
const rollsIn = (lines) => lines.filter((line) => line.includes('.dice'));
/** As a forum prints these lines, every die a 2. */
const rolled = (lines) => lines.join('\n').replace(/\.dice \S+ \d+\./g, '$& = 2');
const file = (book, text, action = ADVANCE) => book.ok({ call: 'fileDice', action, text });
const turnOf = (book) => book.ok({ call: 'status' }).turn;
const totals = (book, rule) =>
  book
    .rows('Rolls')
    .filter((row) => row.Label.startsWith(rule))
    .map((row) => row.Total);

describe('campaign/dice.thread', () => {
  test('stops with nothing changed, keeps each paste, and plays on those results', () => {
    const book = threadGame();
    const before = JSON.stringify(book.file);
    const { dice } = commit(book);
    expect(JSON.stringify(book.file)).toBe(before);

    const [first, ...rest] = rollsIn(dice.lines);
    expect(file(book, rolled([first])).understood).toEqual([expect.stringMatching(/: 3d6 = 6$/)]);
    const later = book.saved();
    expect(rollsIn(commit(later).dice.lines)).toEqual(rest);
    file(later, rolled(rest));
    expect(commit(later).ok).toBe(true);
    expect(totals(later, 'kiero/quality')).toEqual(Array(dice.count).fill(6));
    expect(later.rows('Table dice')).toEqual([]);
  });

  test('the whole thread can be pasted again, with results that are kept already', () => {
    const book = threadGame();
    const { lines, count } = commit(book).dice;
    file(book, rolled(rollsIn(lines).slice(0, 1)));
    const { understood, unread } = file(book, rolled(lines));
    expect([understood.length, unread]).toEqual([count - 1, []]);
  });

  test('campaign/dice.syntax is picked once, and kept in House rules', () => {
    const book = threadGame();
    book.ok({ call: 'chooseDiceSyntax', syntax: 'smf' });
    expect(book.tab('House rules').value(['campaign/dice.syntax', 'Value'])).toBe('SMF');
    const { dice } = commit(book.saved());
    expect(dice.syntax).toBe('smf');
    expect(dice.lines).toContainEqual(expect.stringMatching(/: \[roll\]3d6\[\/roll\]$/));
  });

  test('the lines do not depend on the secret', () => {
    const book = threadGame('Kiero');
    expect(commit(book.copy()).dice).toEqual(commit(book).dice);
  });

  test('an unused result is cleared by its own action, and not by another', () => {
    const book = threadGame();
    const stray = { Turn: 1, Label: 'kiero/quality Nowhere food', Result: 9 };
    book.tab('Table dice').append({ ...stray, 'Asked for': 'advance' });
    book
      .tab('Table dice')
      .append({ ...stray, Label: 'kiero/survey Z9 food', 'Asked for': 'kiero/survey' });
    book.tab('Hexes').set([book.rows('Hexes')[0].Hex, 'Food potential'], null);
    book.act(SURVEY);
    expect(book.rows('Table dice')).toMatchObject([stray]);
    book.act({ ...ADVANCE, rollRest: true });
    expect(book.rows('Table dice')).toEqual([]);
  });

  test('a menu command waits for the thread too', () => {
    const book = threadGame('kiero/survey');
    const hex = book.rows('Hexes')[0].Hex;
    book.tab('Hexes').set([hex, 'Food potential'], null);
    const asked = rollsIn(commit(book, SURVEY).dice.lines).join('\n');
    expect(asked).toContain(`kiero/survey ${hex} food: .dice`);
    const highest = asked.replace(/\.dice \S+ (\d+)\./g, '$& = $1');
    expect(file(book, highest, SURVEY).unread).toEqual([]);
    expect(commit(book, SURVEY).ok).toBe(true);
    expect(book.tab('Hexes').value([hex, 'Food potential'])).toEqual(expect.any(Number));
  });

  test('undo brings back the results of each turn, unless there are to be new dice', () => {
    const book = threadGame();
    for (let turn = 1; turn <= 2; turn++) {
      file(book, rolled(commit(book).dice.lines));
      book.act(ADVANCE);
    }
    book.act({ kind: 'undo', turns: 2 });
    expect([commit(book).ok, commit(book).ok]).toEqual([true, true]);
    book.act({ kind: 'undo', newDice: true });
    expect(book.rows('Table dice')).toEqual([]);
    expect(commit(book).dice.count).toBeGreaterThan(0);
  });

  test('a turn in which the thread has no roll is four reads and one write', () => {
    const book = threadGame('kiero/raid');
    book.resetStats();
    book.act(ADVANCE);
    expect(book.stats).toMatchObject({ reads: 4, writes: 1 });
  });

  test('a rule that other players may not see is rolled, with a warning', () => {
    const { notes } = threadGame('kiero/stewardship').act(ADVANCE);
    expect(notes).toContainEqual(expect.stringMatching(/not every player.*kiero\/stewardship/));
  });

  test('a mistyped id names its cell and the nearest', () => {
    const book = threadGame('kiero/survey, kiero/qualty');
    expect(book.call({ call: 'check' }).troubles).toMatchObject([
      {
        cell: book.tab('House rules').address(THREAD),
        text: expect.stringContaining('kiero/quality'),
      },
    ]);
  });
});

describe('from the menu', () => {
  test('asks again for a paste that it cannot read, and shows what it understood', () => {
    const book = threadGame();
    const text = rolled(commit(book).dice.lines).replace(/\n/g, ' ');
    const dialogs = book.click('Advance turn', ['YES', 'YES', { text: 'soon' }, { text }, 'YES']);
    expect(dialogs[1].text).toContain('.dice 1 6.');
    expect(dialogs[3].text).toContain('No result was found');
    expect(dialogs[4].text).toContain('3d6 = 6');
    expect(turnOf(book)).toBe(2);
  });

  test.each([
    [['CANCEL'], 1],
    [['NO', 'NO'], 1],
    [['NO', 'YES'], 2],
  ])('rolls the rest only when told twice: %j', (answers, turn) => {
    const book = threadGame();
    book.click('Advance turn', ['YES', ...answers]);
    expect(turnOf(book)).toBe(turn);
  });
});
