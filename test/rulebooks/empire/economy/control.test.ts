import { decisions } from '../../../../src/engine/common/decisions';
import { unrestKinds } from '../../../../src/rulebooks/empire/economy/unrest-kinds';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { CALM, changeBy, twoRealms } from '../realm';

const at = (control, arden = {}) => twoRealms(arden).edit(regions, 'Oakvale', { control });
const control = (after, region = 'Oakvale') => after.get(regions, region).control;
const rolled = (after, rule) =>
  after.outcome.rolls.filter((roll) => roll.rule === rule && roll.subject[0] === 'Arden');

describe('empire/control-decay', () => {
  const dice = (roll) => ({
    ...CALM,
    'empire/control-decay Arden': roll,
    'empire/control-decay Arden region': 1,
    'empire/control-decay Arden loss': 15,
  });
  const wide = (arden = {}) => twoRealms(arden).with(regions, { region: 'Moor', faction: 'Arden' });

  test('two regions make 4%, and one of them loses the roll', () => {
    const after = wide().advance(dice(4));
    expect([control(after, 'Moor'), control(after)]).toEqual([85, 100]);
    expect(control(wide().advance(dice(5)), 'Moor')).toBe(100);
  });

  test('a colony adds 5%, and is never the one hit', () => {
    const game = twoRealms().with(regions, { region: 'Cape', faction: 'Arden', kind: 'newWorld' });
    const after = game.advance(dice(7));
    expect([control(after), control(after, 'Cape')]).toEqual([85, 100]);
    expect(control(game.advance(dice(8)))).toBe(100);
  });

  test('each administrative level takes 3% off, and no chance needs no roll', () => {
    const rollsAt = (administrativeTech) =>
      rolled(wide({ administrativeTech }).advance(CALM), 'empire/control-decay');
    expect(rollsAt(1)).toMatchObject([{ threshold: 1 }]);
    expect(rollsAt(2)).toEqual([]);
    const three = wide({ administrativeTech: 2 }).with(regions, {
      region: 'Fell',
      faction: 'Arden',
    });
    expect(rolled(three.advance(CALM), 'empire/control-decay')).toEqual([]);
  });

  test('it comes after production, and warns of a region that falls idle', () => {
    const after = at(65).advance(dice(1));
    expect(changeBy(after, 'empire/development', 'Arden', 'food')).toBe(30);
    expect(after.told('empire/control')).toEqual([
      'Oakvale will produce nothing until it is pacified.',
    ]);
    expect(at(66).advance(dice(1)).told('empire/control')).toEqual([]);
  });

  test('control stops at -100', () => {
    expect(control(at(-90).advance(dice(1)))).toBe(-100);
  });
});

describe('empire/unrest', () => {
  const dice = (roll) => ({
    ...CALM,
    'empire/unrest Arden Oakvale': roll,
    'empire/unrest Arden Oakvale kind': 3,
  });
  const asked = (after) => after.where(decisions, 'rule', 'empire/unrest');

  test('control -10 is a chance of 10%, and control 0 is none', () => {
    // The three mildest kinds sort as Bread riot, Protest, Tax strike.
    expect(asked(at(-10).advance(dice(10)))).toMatchObject([
      { side: 'Arden', subject: 'Oakvale', suggested: 'Funds -40' },
    ]);
    expect(asked(at(-10).advance(dice(11)))).toEqual([]);
    expect(rolled(at(0).advance(CALM), 'empire/unrest')).toEqual([]);
  });

  test('the next turn takes the suggestion, or the GM’s answer', () => {
    const stirred = at(-10, { funds: 100 }).advance(dice(1));
    expect(changeBy(stirred.advance(dice(100)), 'empire/unrest', 'Arden', 'funds')).toBe(-40);
    const answered = stirred
      .edit(decisions, 'empire/unrest,Oakvale', { answer: 'wealth -1' })
      .advance(dice(100));
    expect(answered.get(regions, 'Oakvale').wealth).toBe(1);
    expect(answered.get(factions, 'Arden').funds).toBe(100);
  });

  test('with no row that fits, the GM is still asked', () => {
    const game = ['Bread riot', 'Protest', 'Tax strike'].reduce(
      (each, kind) => each.edit(unrestKinds, kind, { from: -50 }),
      at(-10),
    );
    expect(asked(game.advance(dice(1)))).toMatchObject([{ suggested: '—' }]);
  });

  test.each([
    [-14, 'Bread riot'],
    [-15, 'Desertion'],
  ])('a row is drawn at its own control or less: at %i, %s', (level, kind) => {
    // Without the other mild kinds, Desertion (-15) is the second of two, if it is open at all.
    const game = ['Protest', 'Tax strike'].reduce(
      (each, mild) => each.edit(unrestKinds, mild, { from: -50 }),
      at(level),
    );
    const after = game.advance({ ...dice(1), 'empire/unrest Arden Oakvale kind': 2 });
    expect(asked(after)[0].question).toContain(kind);
  });
});

describe('empire/pacify', () => {
  const pacified = (game, roll = 5) =>
    game.order('Arden', 'pacify Oakvale').advance({ ...CALM, 'empire/pacify': roll });

  test('50 administrative points add the roll, in time for production', () => {
    const after = pacified(at(46, { administrative: 50 }));
    expect(control(after)).toBe(51);
    expect(changeBy(after, 'empire/pacify', 'Arden', 'administrative')).toBe(-50);
    expect(changeBy(after, 'empire/development', 'Arden', 'food')).toBe(30);
  });

  test('control stops at 100', () => {
    expect(control(pacified(at(90, { administrative: 50 }), 15))).toBe(100);
  });

  test.each([
    [90, 49, /Not enough/],
    [100, 50, /already under full control/],
  ])('control %i with %i points is rejected, and costs nothing', (from, administrative, reason) => {
    const after = pacified(at(from, { administrative }));
    expect(after.rejections()).toEqual([expect.stringMatching(reason)]);
    expect(after.ledger('empire/pacify')).toEqual([]);
  });
});
