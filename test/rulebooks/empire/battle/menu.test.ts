import { ADVANCE, reportOf, UNDO } from '../../../campaign/actions/gm';
import { workbook } from '../../../support/workbook';

const staged = workbook();
const start = { kind: 'game', rulebooks: ['empire'], players: ['Arden', 'Brenn'] };
staged.ok({ call: 'newGame', start, preset: 'thread', seed: 'battle' });
const { Region } = staged.rows('Regions')[0];
for (const [Faction, Count] of [
  ['Arden', 24],
  ['Brenn', 20],
]) {
  staged.tab('Armies').append({ Faction, Army: 7, Region, Morale: 300, Food: 9000 });
  staged.tab('Troops').append({ Faction, Army: 7, Unit: 'Spearmen', Count });
}
staged.tab('Battles').append({
  Attacker: 'Arden',
  'Attacking army': 7,
  Defender: 'Brenn',
  'Defending army': 7,
  Region,
});

const ROUND = { kind: 'errand', rulebook: 'empire', errand: 'round' };
const field = (book) => [
  // A blank counts as 0.
  book.rows('Battles').map((row) => ({ ...row, 'Rounds this turn': +row['Rounds this turn'] })),
  book.rows('Troops').filter(({ Army }) => Army === 7),
];

function withOwnDice() {
  const book = staged.saved();
  book.tab('House rules').set(['campaign/dice.thread', 'Value'], null);
  return book;
}

test('empire/battle: the menu plays one round, which has its own undo', () => {
  const book = withOwnDice();
  book.click(['Empire', 'Battle round'], ['YES']);
  const afterOne = field(book);
  expect(reportOf(book)).toContain(`Battle of ${Region}, round 1.`);
  book.act(ROUND);
  expect(book.rows('Battles')[0]['Rounds this turn']).toBe(2);
  book.act(UNDO);
  expect(field(book)).toEqual(afterOne);
});

test('empire/battle: rounds played from the menu leave what Advance turn alone would', () => {
  const [byRounds, atOnce] = [withOwnDice(), withOwnDice()];
  for (const action of [ROUND, ROUND, ADVANCE]) byRounds.act(action);
  atOnce.act(ADVANCE);
  expect(reportOf(atOnce)).toContain('round 5.');
  expect(field(byRounds)).toEqual(field(atOnce));
});

test('empire/round-dice: one pasted post plays a round, and its unused dice are dropped', () => {
  const book = staged.saved();
  const { token } = book.ok({ call: 'prepare', action: ROUND });
  const { lines } = book.call({ call: 'commit', action: ROUND, token }).dice;
  const text = lines.join('\n').replace(/\.dice (\d+) \d+\./g, '$& = $1');
  expect(book.ok({ call: 'fileDice', action: ROUND, text }).unread).toEqual([]);
  book.act(ROUND);
  expect(reportOf(book)).toMatch(/Fire phase[^]*Morale damage: 25/);
  expect(book.rows('Table dice')).toEqual([]);
});

test('empire/round-dice: a bot that takes a roll a message is asked for no spare ones', () => {
  const book = staged.saved();
  book.ok({ call: 'chooseDiceSyntax', syntax: 'avrae' });
  expect(() => book.act(ROUND)).toThrow('The thread has 1 roll to make first');
});

test('empire/battle: in a thread game a round waits for the thread’s dice', () => {
  // The phase, the environment's two dice, and either side's morale damage.
  expect(() => staged.saved().act(ROUND)).toThrow('The thread has 5 rolls to make first');
});
