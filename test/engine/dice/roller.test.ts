import { range } from '../../../src/engine/collections';
import { tableDice } from '../../../src/engine/common/table-dice';
import { Roller } from '../../../src/engine/dice/roller';
import { between, dice } from '../../../src/engine/numbers/dice';
import { diaspora } from '../../../src/rulebooks/diaspora';
import { game, scriptedDice } from '../../support/game';
import { fair } from '../fair';

const roller = (source) => new Roller(source, new Map(), (name) => name);
const luck = { rule: 'luck', subject: [] };
const totals = ({ outcome }) =>
  Object.fromEntries(outcome.rolls.map(({ label, total }) => [label, total]));

describe('a chance', () => {
  /** Of the 10,000 ways in which two d100 can fall. */
  function successes(probability) {
    const wins = (first, second) =>
      roller((label) => [label === 'luck' ? first : second]).chance(probability, luck);
    return range(1, 100).flatMap((first) => range(1, 100).filter((second) => wins(first, second)))
      .length;
  }

  test.each([
    [0.07, 700],
    [0.125, 1250],
    [0.0001, 1],
    [0.9999, 9999],
    [-0.2, 0],
    [1.5, 10_000],
  ])('of %d succeeds in exactly %d of 10,000 cases', (probability, count) => {
    expect(successes(probability)).toBe(count);
  });

  test('logs the roll that a fraction leaves undecided, and the one that settles it', () => {
    const dice = roller(scriptedDice({ luck: 13, 'luck #2': 50 }));
    expect(dice.chance(0.125, luck)).toBe(true);
    expect(dice.rolls.map(({ threshold, outcome }) => [threshold, outcome.en])).toEqual([
      [12.5, 'rolled again'],
      [50, 'success'],
    ]);
  });
});

test('a range is logged as the number that it came to', () => {
  expect(roller(() => [1]).roll(between(-100, 100), luck)).toMatchObject({
    dice: '-100~100',
    faces: [-100],
    total: -100,
  });
});

test('a lot is the item at the place rolled', () => {
  expect(roller(() => [3]).draw(['a', 'b', 'c'], luck)).toBe('c');
});

test('only a roll declared public comes from the open seed', () => {
  const source = jest.fn(() => [1]);
  for (const audience of [undefined, { sides: ['Pies'] }, 'public']) {
    roller(source).roll(dice(1, 6), { ...luck, audience });
  }
  expect(source.mock.calls.map(([, , isPublic]) => isPublic)).toEqual([false, false, true]);
});

describe('a label', () => {
  test('counts occurrences within its rule and subject alone', () => {
    const played = fair().order('Pies', 'juggle 1', 'juggle 1').order('Toys', 'juggle 1').advance();
    expect(Object.keys(totals(played))).toEqual([
      'fair/crowd',
      'fair/juggle Pies',
      'fair/juggle Pies #2',
      'fair/juggle Toys',
    ]);
  });

  test('gives the same roll whatever anyone else has ordered', () => {
    const alone = fair().order('Toys', 'juggle 1').advance();
    const crowded = fair()
      .order('Pies', 'juggle 1', 'juggle 2')
      .order('Toys', 'juggle 1')
      .advance();
    expect(totals(crowded)).toMatchObject(totals(alone));
  });

  test('names starter content the same in every language', () => {
    const rolled = ['Goblins', 'Гоблины', '고블린', 'Gobelins'].map((race) =>
      totals(
        game(diaspora).run((turn) =>
          turn.dice.roll(dice(1, 1e6), { rule: 'luck', subject: [race] }),
        ),
      ),
    );
    expect(Object.keys(rolled[1])).toEqual(['luck Goblins']);
    for (const each of rolled) expect(each).toEqual(rolled[0]);
  });
});

describe('Table dice', () => {
  const juggling = () => fair().order('Pies', 'juggle 1');

  test('replace their roll, are marked, and are cleared', () => {
    const played = juggling().with(tableDice, { label: 'FAIR/juggle pies', result: 42 }).advance();
    expect(played.outcome.rolls[1]).toMatchObject({ total: 42, faces: [], fromTable: true });
    expect(played.rows(tableDice)).toEqual([]);
  });

  test('wait for their turn, and replace an opening roll that has been shown', () => {
    const first = fair()
      .with(tableDice, { turn: 2, label: 'fair/crowd', result: 18 })
      .advance({ 'fair/crowd': 3 });
    expect(totals(first)).toEqual({ 'fair/crowd': 3 });
    expect(first.outcome.opening.rolls[0].total).toBe(18);
    expect(first.rows(tableDice)).toHaveLength(1);
    expect(totals(first.advance())).toEqual({ 'fair/crowd': 18 });
  });

  test.each([2, 19])('stop the turn over %d on 3d6', (result) => {
    expect(() => fair().with(tableDice, { label: 'fair/crowd', result }).advance()).toThrow(
      `The roll fair/crowd is 3d6, which gives 3 to 18, not ${result}.`,
    );
  });

  test('are not used up by a rejected order', () => {
    const played = fair()
      .order('Pies', 'juggle 11')
      .with(tableDice, { label: 'fair/juggle Pies', result: 42 })
      .advance();
    expect(played.rows(tableDice)).toHaveLength(1);
  });

  test('may not give one roll two results', () => {
    const twice = fair().with(
      tableDice,
      { label: 'fair/crowd', result: 5 },
      { turn: 1, label: 'fair/crowd', result: 6 },
    );
    expect(twice.problems()).toEqual([
      'The roll fair/crowd has two results for this turn. Keep one.',
    ]);
  });
});
