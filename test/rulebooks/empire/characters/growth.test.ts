import { decisions } from '../../../../src/engine/common/decisions';
import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { storyWaits } from '../../../../src/rulebooks/empire/tables/systems';
import { rollsOf } from '../../../support/game';
import { toldTo } from '../../audiences';
import { CALM, changeBy } from '../realm';
import { play, royalCourt } from './court';

const otto = (game) => game.get(characters, 'Otto');

describe('empire/grow-skill', () => {
  const rule = 'empire/grow-skill';

  test.each([
    [1, 35],
    [2, 30],
    [3, 25],
    [4, 20],
    [5, 15],
  ])('from %i the chance is %i in 100, and 150 is paid, win or lose', (diplomatic, chance) => {
    const [won, lost] = [chance, chance + 1].map((roll) =>
      play(royalCourt({ diplomatic }), 'train Otto diplomacy', { [rule]: roll }),
    );
    expect([otto(won).diplomatic, otto(lost).diplomatic]).toEqual([diplomatic + 1, diplomatic]);
    expect(changeBy(won, rule, 'Arden', 'prosperity')).toBe(-150);
    expect(changeBy(lost, rule, 'Arden', 'prosperity')).toBe(-150);
  });

  test.each([
    ['at the cap', royalCourt({ military: 6 }), /cap of 6/],
    ['without the price', royalCourt({}, {}, { prosperity: 149 }), /Not enough/],
    ['for the dead', royalCourt({ role: 'dead' }), /Otto is dead/],
    ['for a foreigner', royalCourt({ faction: 'Brenn' }), /Otto/],
  ])('an attempt %s is rejected, with no cost and no roll', (_, before, reason) => {
    const after = play(before, 'train Otto military');
    expect(after.rejections()).toEqual([expect.stringMatching(reason)]);
    expect([...after.ledger(rule), ...rollsOf(after, rule)]).toEqual([]);
  });
});

describe('empire/grow-power', () => {
  const rule = 'empire/grow-power';

  test.each([
    [69, 100, 0, 69],
    [69, 100, 5, 74],
    [70, 50, 3, 73],
    [70, 51, 3, 70],
    [98, 1, 5, 100],
  ])('from %i, with a test of %i and a gain of %i, it comes to %i', (magic, test, gain, result) => {
    const after = play(royalCourt({ magic }), 'train Otto magic', {
      [`${rule} Arden Otto magic`]: test,
      [`${rule} Arden Otto magic gain`]: gain,
    });
    expect(otto(after).magic).toBe(result);
    expect(changeBy(after, rule, 'Arden', 'prosperity')).toBe(-100);
  });

  test('an attempt at 100 is rejected', () => {
    const after = play(royalCourt({ martial: 100 }), 'train Otto martial');
    expect(after.rejections()).toEqual([expect.stringMatching(/cap of 100/)]);
  });
});

describe('empire/grow-mage', () => {
  const rule = 'empire/grow-mage';

  test.each([
    [0, 200, 60],
    [1, 250, 60],
    [2, 500, 30],
  ])('with magic 60, from level %i it costs %i, at %i in 100', (mage, price, chance) => {
    const [won, lost] = [chance, chance + 1].map((roll) =>
      play(royalCourt({ mage, magic: 60 }), 'train Otto mage level', { [rule]: roll }),
    );
    expect([otto(won).mage, otto(lost).mage]).toEqual([mage + 1, mage]);
    expect(changeBy(lost, rule, 'Arden', 'prosperity')).toBe(-price);
  });

  test('an attempt at level 3 is rejected', () => {
    const after = play(royalCourt({ mage: 3 }), 'train Otto mage');
    expect(after.rejections()).toEqual([expect.stringMatching(/cap of 3/)]);
  });

  test('at magic 100, the first level is certain and needs no roll', () => {
    const after = play(royalCourt({ magic: 100 }), 'train Otto mage level');
    expect([otto(after).mage, rollsOf(after, rule)]).toEqual([1, []]);
  });
});

describe('empire/grow-tactic', () => {
  const rule = 'empire/grow-tactic';
  const FOUR = ['Volley', 'Wedge', 'Envelopment', 'Shield wall'];
  const earn = (before) => play(before, 'train Otto tactic', { [rule]: 1 });
  const answer = (game, text) => game.edit(decisions, [rule, 'Otto'], { answer: text });

  test.each([
    [0, 100, 50, 40],
    [1, 150, 75, 40],
    [2, 200, 100, 20],
    [3, 200, 100, 20],
  ])('with military 4 and %i known it costs %i + %i, at %i in 100', (n, cost, points, chance) => {
    const before = royalCourt({ military: 4, tactics: FOUR.slice(0, n) });
    const [won, lost] = [chance, chance + 1].map((roll) =>
      play(before, 'train Otto tactic', { [`${rule} Arden Otto`]: roll }),
    );
    expect([won, lost].map((game) => game.where(decisions, 'rule', rule).length)).toEqual([1, 0]);
    expect(changeBy(lost, rule, 'Arden', 'prosperity')).toBe(-cost);
    expect(changeBy(lost, rule, 'Arden', 'military')).toBe(-points);
  });

  test('the suggestion is one that they lack, and stands if the GM is silent', () => {
    const asked = earn(royalCourt({ tactics: ['Ambush'] }));
    expect(otto(asked.advance(CALM)).tactics).toEqual(['Ambush', 'Arcane barrage']);
  });

  test('the GM may pick another', () => {
    expect(otto(answer(earn(royalCourt()), 'Wedge').advance(CALM)).tactics).toEqual(['Wedge']);
  });

  test('picking one that they know stops the turn, so that the tactic is not lost', () => {
    const asked = answer(earn(royalCourt({ tactics: ['Wedge'] })), 'Wedge');
    expect(() => asked.advance(CALM)).toThrow('Otto already knows Wedge');
  });

  test('no second attempt is paid for while the first awaits the GM', () => {
    const again = earn(earn(royalCourt().houseRule(storyWaits, true)));
    expect(again.rejections()).toEqual([expect.stringMatching(/has yet to pick/)]);
    expect(again.ledger(rule)).toEqual([]);
  });

  test('the faction alone is told what was learnt', () => {
    expect(toldTo(earn(royalCourt()).advance(CALM), rule)).toEqual(['Arden']);
  });

  test('none is added if the GM has typed a fourth meanwhile', () => {
    const asked = answer(earn(royalCourt()), 'Ambush').edit(characters, 'Otto', { tactics: FOUR });
    expect(otto(asked.advance(CALM)).tactics).toEqual(FOUR);
  });

  test('a fifth is rejected', () => {
    const after = earn(royalCourt({ tactics: FOUR }));
    expect(after.rejections()).toEqual([expect.stringMatching(/cap of 4/)]);
  });
});
