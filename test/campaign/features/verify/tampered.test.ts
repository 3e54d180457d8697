import { ADVANCE, demo, headOf, NEW_DICE, SURVEY } from '../../actions/gm';
import { forged, rowOfEntry, verified, withData } from './auditor';

// Entries: 1 setup, 2 survey, 3 turn 1, 4 turn 2, 5 undo with new dice, 6 turn 2 again.
let honest;
beforeAll(() => (honest = demo('kiero', SURVEY, ADVANCE, ADVANCE, NEW_DICE, ADVANCE)), 120_000);

function failuresIn(book) {
  const { passed, failure } = verified(book);
  expect(passed).toBe(false);
  return failure.join('\n');
}

const OTHER = 'ab'.repeat(32);
const rollOf = ({ log }, rule) => log.rolls.find((roll) => roll.rule === rule);
const nudge = (roll) => {
  const by = roll.faces[0] > 1 ? -1 : 1;
  roll.faces[0] += by;
  roll.total += by;
};
const reword = (event, from, to) => {
  for (const language of Object.keys(event.text)) {
    event.text[language] = event.text[language].replace(from, to);
  }
};
const eventOf = ({ log }, words) => log.events.find(({ text }) => text.en.includes(words));

describe('an entry that is changed and packed again', () => {
  test.each([
    [
      'a public roll',
      3,
      (entry) => nudge(rollOf(entry, 'kiero/quality')),
      /kiero\/quality .* not what its seed gives/,
    ],
    [
      'a sealed roll',
      3,
      (entry) => nudge(rollOf(entry, 'kiero/stewardship')),
      /kiero\/stewardship .* not what its seed gives/,
    ],
    ['a menu command’s roll', 2, (entry) => nudge(entry.log.rolls[0]), /not what its seed gives/],
    ['an undone turn’s roll', 4, (entry) => nudge(entry.log.rolls[0]), /not what its seed gives/],
    ['a roll left out', 3, (entry) => entry.log.rolls.pop(), /another result in Rolls/],
    [
      'a roll passed off as by hand',
      3,
      (entry) => (entry.log.rolls[0].fromTable = true),
      /was not in Table dice/,
    ],
    [
      'a modifier',
      3,
      (entry) => rollOf(entry, 'kiero/quality').modifier++,
      /another result in Rolls/,
    ],
    [
      'the open seed',
      3,
      (entry) => (entry.seeds.open = OTHER),
      /not the ones that this turn was due/,
    ],
    [
      'the sealed seed',
      3,
      (entry) => (entry.seeds.sealed = OTHER),
      /not the ones that this turn was due/,
    ],
    [
      'the revealed seed',
      3,
      (entry) => reword(eventOf(entry, 'came from the seed'), /\w{64}/, OTHER),
      /does not give the seed/,
    ],
    [
      'a published hash',
      1,
      (entry) => reword(eventOf(entry, 'already fixed'), /\w{64}/, OTHER),
      /hash published for turn 1/,
    ],
    ['a result', 3, ({ result }) => result['kiero.domains'][0].food++, /another result in Domains/],
    [
      'a menu command’s result',
      2,
      ({ result }) => result['kiero.hexes'].pop(),
      /another result in Hexes/,
    ],
    ['an input', 3, ({ inputs }) => inputs['kiero.domains'][0].food++, /another result in Domains/],
    ['a ledger line', 3, ({ log }) => log.ledger[0].change++, /another result in Ledger/],
    ['an order', 3, ({ log }) => (log.orders[0].typed = 'pass'), /another result in Orders/],
    [
      'a figure in the report',
      3,
      ({ log }) =>
        reword(
          log.events.find(({ rule }) => rule === 'kiero/yield'),
          /\d/,
          '77',
        ),
      /another result in Report/,
    ],
    ['dice taken quietly', 3, ({ head }) => head.newDice.push(1), /does not follow/],
    ['a secret changed quietly', 3, ({ head }) => (head.secret = 'another'), /secret changed/],
    [
      'the mark of a rerun',
      6,
      ({ log }) => (log.events = log.events.filter(({ rule }) => rule !== 'campaign/rerun')),
      /did not say so/,
    ],
    ['its shape', 3, (entry) => delete entry.log, /cannot be read/],
  ])('fails: %s', (_, revision, change, expected) => {
    const failures = failuresIn(forged(honest.saved(), revision, change));
    expect(failures).toMatch(new RegExp(`^Entry ${revision} .*${expected.source}`, 'm'));
  });

  test('fails in a copy, where a seed has only its hash to answer to', () => {
    const copy = forged(honest.copy(), 3, (entry) => (entry.seeds.open = OTHER));
    expect(failuresIn(copy)).toMatch(/^Entry 1 .*hash published for turn 1/m);
  });

  test('is pointed out if a sentence is in other words, as an older release might have it', () => {
    const book = forged(honest.saved(), 3, ({ log }) => (log.events[0].text.en = 'All was well.'));
    expect(verified(book)).toMatchObject({
      verdict: expect.stringContaining('could not check everything'),
      unchecked: [expect.stringMatching(/^Entry 3 .* All was well\.$/)],
    });
  });
});

describe('cells that are changed by hand', () => {
  test.each([
    ['data', 'G', 'AAAA'],
    ['checksum', 'F', 'sha256:0000000000000000'],
    ['turn', 'B', 9],
  ])('fail: an entry’s %s', (_, column, value) => {
    const book = honest.saved();
    book.tab('History').set(`${column}${rowOfEntry(book, 3)}`, value);
    expect(failuresIn(book)).toBe('Entry 3 — It has been changed or damaged, and cannot be read.');
  });

  test('fail: nonsense under a checksum that fits', () => {
    expect(failuresIn(withData(honest.saved(), 3, 'nonsense'))).toMatch(
      /^Entry 3 .*cannot be read/,
    );
  });

  test.each([
    [[4, 5], '4–5'],
    [[6], '6'],
  ])('fail: the loss of entries %j', (revisions, named) => {
    const book = honest.saved();
    for (const each of revisions) book.tab('History').set(`A${rowOfEntry(book, each)}`, 'x');
    expect(failuresIn(book)).toBe(`History — Entries are missing: ${named}.`);
  });

  test('fail: other dice in the head', () => {
    const book = honest.saved();
    book.tab('History').set('H1', JSON.stringify({ ...headOf(book), newDice: [2, 3] }));
    expect(failuresIn(book)).toMatch(/Cell H1/);
  });

  test('fail: a total in Rolls, and a seed in Report', () => {
    const book = honest.saved();
    book.tab('Rolls').set('E2', 99);
    book.tab('Report').set('C2', `The seed was ${OTHER}.`);
    const failures = failuresIn(book);
    expect(failures).toContain('Rolls!E2: this is not what was rolled.');
    expect(failures).toContain(`Report shows a seed or hash that History does not have: ${OTHER}`);
  });
});
