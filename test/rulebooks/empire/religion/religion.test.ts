import { effects } from '../../../../src/engine';
import { decisions } from '../../../../src/engine/common/decisions';
import { SYSTEMS } from '../../../../src/rulebooks/empire/tables/systems';
import { CALM, changeBy, twoRealms } from '../realm';

const RULE = 'empire/religion';
const faith = (before) => changeBy(before.advance(CALM), RULE, 'Arden', 'faith');
const open = (world) => world.where(decisions, 'rule', RULE);

describe('empire/religion', () => {
  test.each([
    [-20, 0],
    [9, 0],
    [10, 1],
    [59, 5],
    [100, 10],
  ])('unity %i gives %i faith', (unity, expected) => {
    expect(faith(twoRealms({ unity, faith: 5 }))).toBe(expected);
  });

  test('bonuses to faith apply to the full tens', () => {
    const effect = 'faith income +2; faith income +50%';
    const blessed = twoRealms({ unity: 49 }).with(effects, {
      side: 'Arden',
      name: 'Relic',
      effect,
    });
    expect(faith(blessed)).toBe(9);
  });

  test.each([
    [30, 1],
    [31, 0],
  ])('at unity -30, a roll of %i makes %i revolts', (roll, revolts) => {
    expect(open(twoRealms({ unity: -30 }).advance({ ...CALM, [RULE]: roll }))).toHaveLength(
      revolts,
    );
  });

  test('at unity 0 nothing is rolled', () => {
    const { rolls } = twoRealms().advance(CALM).outcome;
    expect(rolls.filter(({ rule }) => rule === RULE)).toEqual([]);
  });

  test('a revolt takes its suggestion, or the GM’s answer', () => {
    const risen = twoRealms({ unity: -30 }).advance({ ...CALM, [RULE]: 1 });
    const settled = risen.advance({ ...CALM, [RULE]: 100 });
    expect(changeBy(settled, RULE, 'Oakvale', 'control')).toBe(-20);
    expect(changeBy(settled, RULE, 'Arden', 'unity')).toBe(10);

    const rewritten = risen
      .edit(decisions, [RULE, 'Arden'], { answer: 'stability -1' })
      .advance({ ...CALM, [RULE]: 100 });
    expect(changeBy(rewritten, RULE, 'Arden', 'stability')).toBe(-1);
    expect(changeBy(rewritten, RULE, 'Oakvale', 'control')).toBe(0);
  });

  test('no faith and no revolt while religion is off', () => {
    const after = twoRealms({ unity: 50 }, { unity: -100 })
      .houseRule(SYSTEMS.religion, false)
      .advance(CALM);
    expect([...after.ledger(RULE), ...open(after)]).toEqual([]);
  });
});
