import { ADVANCE, reportOf } from '../../actions/gm';
import { file, filed, filing, game, lineWith, read, states } from './forum';

/** Files a post with one choice about the line that has these words. */
function choosing(book, text, words, choice, more = {}) {
  const { key } = lineWith(read(book, text), words);
  return file(book, text, { choices: { [key]: choice }, ...more });
}

const TYPO = 'invest Gobilns 500';

test('a suggestion is shown with its best reading, and filed only once it is accepted', () => {
  const book = game();
  const line = lineWith(read(book, TYPO), TYPO);
  expect(line).toMatchObject({ from: 'Ann', state: 'suggested', understood: 'invest Goblins 500' });
  const { reply } = file(book, `${TYPO}\ninvest Orcs 100`);
  expect(filed(book)).toEqual(['Ann: invest Orcs 100']);
  expect(reply).toContain(`Not understood, so not taken:\n• ${TYPO} — `);

  choosing(book, TYPO, TYPO, { fate: 'now', reading: line.readings[0] });
  expect(filed(book)).toEqual(['Ann: invest Orcs 100', 'Ann: invest Goblins 500']);
});

test('a reading that the line does not have is not filed', () => {
  const book = game();
  const { key } = lineWith(read(book, TYPO), TYPO);
  const choices = { [key]: { fate: 'now', reading: { side: 'Bo', line: 'invest Goblins 500' } } };
  expect(book.call(filing(book, TYPO, { choices })).ok).toBe(false);
});

test('what is stored is the documented syntax, in the campaign’s language', () => {
  const book = game();
  file(book, '30к в гоблинов');
  expect(book.rows('Orders')).toMatchObject([{ From: 'Ann', Order: 'invest Goblins 30,000' }]);
});

test('a rewritten line is filed, and teaches the word that the GM changed', () => {
  const book = game();
  const text = 'invest Snotlings 500';
  const { lines } = choosing(book, text, text, { rewrite: 'invest Goblins 500' });
  expect(filed(book)).toEqual(['Ann: invest Goblins 500']);
  const { lessons } = lines[0].readings[0];
  expect(lessons).toEqual([{ word: 'Snotlings', means: 'Goblins' }]);

  for (const from of ['Bo', 'Cy']) file(book, 'pass', { from, lessons });
  expect(book.rows('Vocabulary')).toEqual([{ Word: 'Snotlings', Means: 'Goblins' }]);
  expect(states(read(book, 'invest Snotlings 900'))).toEqual(['Ann understood']);
});

test('a noted price that is wrong is pointed out, to the GM and in the reply', () => {
  const book = game();
  const { lines, reply } = read(book, 'vote Orcs peace (cost 100)\ninvest Orcs 500 (cost 500)');
  const told = 'The post puts the price at 100, but it is 0.';
  expect(lines.map(({ remark }) => remark)).toEqual([expect.stringContaining(told), '']);
  expect(reply).toContain(told);
});

test('a plan waits in Orders for the next turn', () => {
  const book = game();
  const text = 'Next turn I will invest 9000 in the Goblins';
  expect(lineWith(read(book, text), 'Goblins')).toMatchObject({
    state: 'suggested',
    deferred: 'plan',
  });
  expect(choosing(book, text, 'Goblins', { fate: 'later' }).reply).toContain(
    'It waits for turn 2.',
  );
  expect(book.rows('Orders')).toMatchObject([{ Order: 'invest Goblins 9,000', Turn: 2 }]);
});

test('gm/note: a condition stays in Decisions, with its heading, until the GM is done with it', () => {
  const book = game();
  choosing(book, 'If Bo betrays us:\n- invest Orcs 900', 'Orcs', { fate: 'note' });
  book.act(ADVANCE);
  const [note] = book.ok({ call: 'status' }).decisions;
  expect(note.question).toBe('A note from Ann: “If Bo betrays us: invest Orcs 900”');
  book.ok({ call: 'decide', ...note, answer: 'done' });
  book.act(ADVANCE);
  expect([book.rows('Decisions'), filed(book)]).toEqual([[], []]);
});

describe('gm/free-action', () => {
  const FEAST = 'I hold a feast for the Orcs';
  const referred = () => {
    const book = game();
    expect(choosing(book, FEAST, FEAST, { fate: 'free' }).reply).toContain(
      `Passed to the GM to decide:\n• ${FEAST}`,
    );
    return book;
  };
  const answer = (text) => ({
    call: 'decide',
    rule: 'gm/free-action',
    subject: FEAST,
    answer: text,
  });
  const moneyAfter = (text) => {
    const book = referred();
    book.ok(answer(text));
    book.act(ADVANCE);
    const money = (player) => book.tab('Patrons').value([player, 'Money']);
    return { book, lessThanBo: money('Bo') - money('Ann') };
  };

  test('is paid for and takes effect as a special order does, and the turn verifies', () => {
    const { book, lessThanBo } = moneyAfter('cost money 500, effect money +100, duration 3');
    expect(lessThanBo).toBe(500 - 100);
    expect(book.rows('Effects')).toMatchObject([{ Side: 'Ann', Name: FEAST, 'Turns left': 2 }]);
    expect(book.rows('Decisions')).toEqual([]);
    expect(book.ok({ call: 'verify' }).passed).toBe(true);
  });

  test.each([
    ['цена деньги 700', 700, /succeeds/],
    ['yes', 0, /succeeds/],
    ['no', 0, /does not allow/],
    ['cost money 50001', 0, /is not carried out/],
    ['', 0, /^(?![^]*feast)/],
  ])('answered “%s”, it costs %d', (text, cost, told) => {
    const { book, lessThanBo } = moneyAfter(text);
    expect(lessThanBo).toBe(cost);
    expect(reportOf(book)).toMatch(told);
    expect(book.rows('Decisions')).toHaveLength(text ? 0 : 1);
  });

  test.each(['maybe', 'cost mana 5', 'chance 60'])(
    'the answer “%s” is refused, typed or sent',
    (text) => {
      const book = referred();
      expect(book.call(answer(text)).ok).toBe(false);
      book.tab('Decisions').fill('C2', [[text]]);
      expect(book.ok({ call: 'status' }).problems).toMatchObject([
        { tab: 'Decisions', cell: 'C2' },
      ]);
    },
  );
});

test('the page’s text is kept whole between calls, and leaves nothing behind', () => {
  const book = game();
  const kept = () => Object.keys(book.state.properties.document[book.state.active]);
  const before = kept();
  const noise = (n) => Array.from({ length: n }, (_, at) => Math.sin(at).toString(36)).join('ю');
  const draft = noise(3000);
  expect(book.ok({ call: 'keepDraft', draft })).toEqual({ kept: true });
  expect(book.ok({ call: 'draft' })).toEqual({ draft });
  expect(book.ok({ call: 'keepDraft', draft: noise(30_000) })).toEqual({ kept: false });
  expect(book.ok({ call: 'draft' })).toEqual({ draft: '' });
  expect(kept()).toEqual(before);
});
