import { Halt } from '../../../src/engine/problem';
import { diasporas, patrons } from '../../../src/rulebooks/diaspora/tables';
import { city } from '../../rulebooks/diaspora/city';
import { fair, fairRules, plain, stalls } from '../fair';

const cause = { rule: 'fair/gift', working: plain('') };
const gift = (coins) => (turn) => turn.add(stalls, turn.get(stalls, 'Pies'), 'coins', coins, cause);

test('a turn changes nothing that it is given, and gives the same result twice', () => {
  const game = city()
    .order('Vasya', 'every turn invest Orcs 100')
    .order('GM', 'adjust Petya money +1 gift');
  const before = JSON.stringify(game.position);
  expect(game.advance().position).toEqual(game.advance().position);
  expect(JSON.stringify(game.position)).toBe(before);
});

test('the ledger has a line per stock and rule, each opening where the last closed', () => {
  const played = city().order('Vasya', 'invest Goblins 20k', 'invest Goblins 25k').advance();
  // 45,000 of 50,000 buys 45%, which pays 25,875 of 57,500.
  expect(played.ledger().filter(({ column }) => column === 'money')).toMatchObject([
    {
      rule: 'diaspora/invest',
      before: 50_000,
      change: -45_000,
      after: 5000,
      working: '20,000 → Goblins; 25,000 → Goblins',
    },
    { rule: 'diaspora/income', before: 5000, change: 25_875, after: 30_875 },
  ]);
});

test('the opening rolls shown after a turn are the ones that the next turn makes', () => {
  const first = fair().advance();
  expect(first.outcome.opening.rolls).toHaveLength(1);
  expect(first.advance().outcome.rolls).toEqual(first.outcome.opening.rolls);
});

test('rules meet rows by key, with A2 before A10', () => {
  const game = fair().with(stalls, ...['A10', 'a2'].map((stall) => ({ stall, coins: 0 })));
  expect(game.rows(stalls).map(({ stall }) => stall)).toEqual(['a2', 'A10', 'Pies', 'Toys']);
});

test('a row that leaves play accounts for its stocks', () => {
  const closed = (...why) =>
    fair().run((turn) => turn.remove(stalls, turn.get(stalls, 'Toys'), ...why));
  expect(closed(cause).ledger()).toMatchObject([{ before: 10, change: -10, after: 0 }]);
  expect(() => closed()).toThrow('unexplained');
});

test('a side that joins during an action can be named at once', () => {
  const named = [];
  fair().run((turn) => {
    named.push(turn.names('side').named('hats'));
    turn.insert(stalls, { stall: 'Hats' });
    named.push(turn.names('side').named('hats'));
  });
  expect(named).toEqual([[], ['Hats']]);
});

describe('10^15', () => {
  test('may be reached, but not passed by 1', () => {
    expect(
      fair()
        .run(gift(1e15 - 10))
        .get(stalls, 'Pies').coins,
    ).toBe(1e15);
    expect(() => fair().run(gift(1e15 - 9))).toThrow(Halt);
  });

  test('stops the turn with the name of what would pass it', () => {
    const crowded = city().edit(diasporas, 'Goblins', { population: 9e14 });
    expect(() => crowded.advance()).toThrow('This would take Population of Goblins past 10^15');
  });
});

test('a side may not be called GM, or share a name with a side of another rulebook', () => {
  const game = city(fairRules)
    .with(patrons, { patron: 'гм', money: 0 })
    .with(stalls, { stall: 'VASYA', coins: 0 });
  expect(game.problems()).toEqual([
    'This name stands for the GM in Orders. Give the side another.',
    '“VASYA” is also a side in the tab Patrons. Each side needs a name of its own.',
  ]);
});
