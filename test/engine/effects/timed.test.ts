import { effects } from '../../../src/engine/common/effects';
import { city, money } from '../../rulebooks/diaspora/city';

const under = (...terms) =>
  city().with(
    effects,
    ...terms.map((effect, index) => ({ side: 'Vasya', name: `E${index + 1}`, effect })),
  );

describe('gm/effect', () => {
  test('changes its side’s stock in each turn that it lasts, then ends', () => {
    const first = under('money +100').edit(effects, ['Vasya', 'E1'], { turns: 2 }).advance();
    const second = first.advance();
    expect(first.ledger('gm/effect')).toMatchObject([
      { key: ['Vasya'], change: 100, working: 'E1' },
    ]);
    expect([first.told('gm/effect'), second.told('gm/effect')]).toEqual([
      [],
      ['“E1” has run its course.'],
    ]);
    expect(money(second.advance(), 'Vasya')).toBe(50_200);
  });

  test('never ends while Turns left is blank', () => {
    expect(money(under('money +100').advance().advance().advance(), 'Vasya')).toBe(50_300);
  });

  test.each([
    [['money +10%', 'money +10%'], 60_000],
    [['money +1000', 'money +10%'], 56_000],
    [['money -60k', 'money +30k'], 20_000],
    [['money -60k'], 0],
    [['money +0.5', 'money +0.75'], 50_001],
  ])('%j act as one change, in any sequence, and leave %d', (terms, after) => {
    for (const each of [terms, [...terms].reverse()])
      expect(money(under(...each).advance(), 'Vasya')).toBe(after);
  });

  test('a mistyped one is a problem before the turn', () => {
    expect(under('mony +1').problems()).toEqual([
      '“mony” is nothing that an effect can change. Did you mean “Money”?',
    ]);
  });
});
