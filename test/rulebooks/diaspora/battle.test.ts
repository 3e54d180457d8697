import fc from 'fast-check';
import { lossOf } from '../../../src/rulebooks/diaspora/battle';
import { battleLoss, flatLoss } from '../../../src/rulebooks/diaspora/house-rules';
import { diasporas } from '../../../src/rulebooks/diaspora/tables';
import { city, cityWith, money, population } from './city';

const losses = (rules, a, b) => [lossOf(rules, a, b).heads, lossOf(rules, b, a).heads];
const force = (heads, coefficient = 1) => ({ heads, coefficient });

/** Vasya holds each attacker outright. */
const wars = (...pairs) =>
  cityWith(...pairs.map(([race]) => [race, 'Vasya', 1])).order(
    'Vasya',
    ...pairs.map(([race, target]) => `vote ${race} attack ${target}`),
  );
const fallen = (played) =>
  Object.fromEntries(played.ledger('diaspora/battle').map(({ key, change }) => [key, -change]));

describe('diaspora/battle', () => {
  test('the rulebook’s example: 10,000 orcs and 22,500 goblins fall, and the rest grow and pay', () => {
    const played = wars(['Orcs', 'Goblins']).advance();
    expect(fallen(played)).toEqual({ Orcs: 10_000, Goblins: 22_500 });
    expect([population(played, 'Orcs'), population(played, 'Goblins')]).toEqual([101_250, 89_125]);
    expect(money(played, 'Vasya')).toBe(50_000 + 37_968);
  });

  test('a weaker attacker loses more', () => {
    // 90,000 against 120,000: 16,000 of strength at 90% a head, and 12,000 at 120%.
    expect(fallen(wars(['Goblins', 'Dwarves']).advance())).toEqual({
      Goblins: 17_777,
      Dwarves: 10_000,
    });
  });

  test.each([
    // stronger, weaker, the stronger's loss, the same with the flat switch, the weaker's loss
    [1000, 1000, 100, 100, 100],
    [120_000, 90_000, 12_000, 12_000, 16_000],
    [30_000, 10_000, 3000, 3000, 9000],
    [40_000, 10_000, 2500, 4000, 10_000],
    [100_000, 10_000, 1000, 10_000, 10_000],
    [200_000, 10_000, 500, 500, 10_000],
    [1000, 0, 0, 0, 0],
  ])('%d against %d lose %d (flat: %d) and kill %d', (strong, weak, lost, flat, killed) => {
    expect(losses(city(), force(strong), force(weak))).toEqual([lost, killed]);
    expect(losses(city().houseRule(flatLoss, true), force(strong), force(weak))).toEqual([
      flat,
      killed,
    ]);
  });

  test('a house rule sets the rate of loss', () => {
    expect(losses(city().houseRule(battleLoss, 0.2), force(2000), force(1000))).toEqual([400, 800]);
  });

  test('any two forces lose what the rule gives in whole-number arithmetic', () => {
    const side = fc.tuple(fc.integer({ min: 1, max: 1e6 }), fc.integer({ min: 50, max: 200 }));
    const rules = city();
    fc.assert(
      fc.property(side, side, (a, b) => {
        const [[S, strong], [W, weak]] = [a, b]
          .map(([heads, percent]) => [BigInt(heads * percent), BigInt(percent), heads])
          .sort(([x], [y]) => Number(y - x));
        // The weaker loses min(W, S x S / 10W), and the stronger that x W / S.
        const top = S * S < 10n * W * W ? S * S : 10n * W * W;
        const expected = [top / (10n * S * strong), top / (10n * W * weak)].map(Number);
        const forces = [
          force(Number(S / strong), Number(strong) / 100),
          force(Number(W / weak), Number(weak) / 100),
        ];
        expect(losses(rules, ...forces)).toEqual(expected);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('attackers fight in turn order, each with the numbers left', () => {
    // After the orcs, 77,500 goblins attack with 69,750 against the hobbits' 90,000:
    // they lose 9,000 x 90,000 / 69,750 / 90% = 12,903.
    const played = wars(['Goblins', 'Hobbits'], ['Orcs', 'Goblins']).advance();
    expect(fallen(played)).toEqual({ Orcs: 10_000, Goblins: 22_500 + 12_903, Hobbits: 10_000 });
  });

  test('with an extinct side there is no battle and no loss', () => {
    const game = wars(['Orcs', 'Goblins'], ['Goblins', 'Elves'], ['Humans', 'Goblins']);
    const played = game.edit(diasporas, 'Goblins', { population: 15_000 }).advance();
    // 120,000 against 12,000: the orcs lose 1,200 of strength.
    expect(fallen(played)).toEqual({ Orcs: 1000, Goblins: 15_000 });
    expect(
      played.told('diaspora/battle').filter((line) => line.startsWith('There is no battle')),
    ).toHaveLength(2);
  });
});

describe('diaspora/battle in the report', () => {
  test('names the attacker first, and works each loss from that race’s own coefficient', () => {
    const played = wars(['Orcs', 'Goblins']).advance();
    expect(played.told('diaspora/battle')).toEqual([
      'Orcs attack Goblins, strength 120,000 against 80,000. Orcs lose 10,000; Goblins lose 22,500.',
    ]);
    expect(played.ledger('diaspora/battle').map(({ working }) => working)).toContain(
      '10% x 120,000 x 120,000 / 80,000 / 80%',
    );
  });

  test.each([
    ['Orcs', 'Goblins'],
    ['Goblins', 'Orcs'],
  ])(
    'when %s attack %s, tells once that the goblins are gone, and then never names them',
    (...war) => {
      const played = wars(war).edit(diasporas, 'Goblins', { population: 15_000 }).advance();
      expect(played.told().filter((line) => line.includes('are no more'))).toEqual([
        'Goblins are no more, and all shares in them are void.',
      ]);
      expect(played.advance().told().join()).not.toContain('Goblins');
    },
  );
});
