import { decisions } from '../../../../src/engine';
import { assault } from '../../../../src/rulebooks/empire/espionage/assault';
import { armies, troops } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { CALM, changeBy } from '../realm';
import { facing, hosts, powers, rollOf, rollsOf, round } from './combat';

const FEAT = { [rollOf('heroics', 'Arden')]: 1 };
const rivals = (brenn = {}, martial = 60) =>
  facing({ ada: { martial: 40 }, bram: { martial }, arden: { duels: 'challenge' }, brenn });
/** Ada's roll and Bram's, for each round of the duel. */
const bouts = (...rolls) => ({
  ...FEAT,
  ...Object.fromEntries(
    rolls.flatMap(([ada, bram], at) => [
      [rollOf('duel', 'Arden', at + 1), ada],
      [rollOf('duel', 'Brenn', at + 1), bram],
    ]),
  ),
});

describe('empire/duel', () => {
  test.each([
    ['without a feat', rivals(), {}],
    ['of an equal', rivals({}, 40), FEAT],
    ['of an army with no commander', rivals({ commander: null }), FEAT],
    ['unless it is commanded', rivals().edit(armies, ['Arden', 1], { duels: 'accept' }), FEAT],
  ])('there is no challenge %s', (_, game, script) => {
    expect(round(game, script).told('empire/duel')).toEqual([]);
  });

  test('refusing costs 25 morale, and 15% of the round’s power', () => {
    const after = round(rivals({ duels: 'refuse' }), FEAT);
    expect(changeBy(after, 'empire/duel', ['Brenn', 1], 'morale')).toBe(-25);
    expect(powers(after)).toEqual([120, 85]);
    expect(rollsOf(after, 'duel')).toEqual([]);
  });

  test('the higher attack deals the difference, equal ones nothing, and 0 hit points loses', () => {
    const after = round(rivals(), bouts([70, 20], [20, 0], [60, 10]));
    expect(after.told('empire/duel').slice(0, 5)).toEqual([
      'Ada challenges Bram, who accepts.',
      'Duel, round 1: Ada 110 (70 + 40) against Bram 80 (20 + 60). Bram takes 30, and has 30 left.',
      'Duel, round 2: Ada 60 (20 + 40) against Bram 60 (0 + 60). Neither is hurt.',
      'Duel, round 3: Ada 100 (60 + 40) against Bram 70 (10 + 60). Bram takes 30, and has 0 left.',
      'Bram loses a duel to Ada. Brenn army 1: morale -25, and no commander.',
    ]);
    expect(changeBy(after, 'empire/duel', ['Brenn', 1], 'morale')).toBe(-25);
    expect(after.get(armies, 'Brenn', 1).commander).toBeNull();
  });

  test('a challenger who loses is the foe’s to hold', () => {
    const after = round(rivals(), bouts([0, 20]));
    expect(after.told('empire/duel')[1]).toContain('Ada takes 40, and has 0 left.');
    expect(after.rows(decisions)).toMatchObject([{ subject: 'Ada', side: 'Brenn' }]);
  });

  test('the defender’s hero may challenge too, and a refusal costs no more morale than there is', () => {
    const game = facing({
      ada: { martial: 60 },
      bram: { martial: 40 },
      arden: { duels: 'refuse', morale: 10 },
      brenn: { duels: 'challenge' },
    });
    const after = round(game, { [rollOf('heroics', 'Brenn')]: 1 });
    expect(changeBy(after, 'empire/duel', ['Arden', 1], 'morale')).toBe(-10);
  });

  test('with both standing after five rounds it is a draw', () => {
    const after = round(rivals(), bouts([79, 0], [0, 19], [20, 0], [20, 0], [20, 0]));
    expect(after.told('empire/duel').at(-1)).toBe('The duel is a draw.');
    expect(rollsOf(after, 'duel')).toHaveLength(10);
    expect(after.rows(decisions)).toEqual([]);
  });

  test.each([
    ['', { faction: 'Brenn', role: 'commander', martial: 50 }],
    ['escapes', { faction: 'Brenn', role: 'commander', martial: 60 }],
    ['captured', { faction: 'Arden', role: 'courtier' }],
    ['dies', { role: 'dead' }],
  ])('the GM’s answer “%s” is the loser’s fate', (answer, becomes) => {
    const after = round(rivals(), bouts([100, 0]))
      .edit(decisions, ['empire/duel', 'Bram'], { answer })
      .advance({ ...CALM, 'empire/heroics': 100, 'empire/phase': 1, 'empire/clash': 25 });
    expect(after.get(characters, 'Bram')).toMatchObject(becomes);
  });

  test('a loser who is put back before the GM has decided does not command', () => {
    const fallen = round(rivals(), bouts([100, 0]));
    const after = round(fallen.edit(armies, ['Brenn', 1], { commander: 'Bram' }));
    expect(after.rows(battles)).toHaveLength(1);
    expect(rollsOf(after, 'heroics').map(({ subject }) => subject[0])).toEqual(['Arden']);
  });
});

describe('empire/commands: a commander who is lost', () => {
  test('with a destroyed army, is the GM’s to decide, and the victor’s to hold', () => {
    const after = round(
      facing()
        .edit(troops, ['Brenn', 1, 'Company'], { count: 1 })
        .edit(troops, ['Arden', 1, 'Company'], { count: 15 }),
    );
    expect(after.find(armies, 'Brenn', 1)).toBeUndefined();
    expect(after.rows(decisions)).toMatchObject([
      { subject: 'Bram', side: 'Arden', suggested: 'wounded' },
    ]);
  });

  test.each(['kill Ada', 'kidnap Ada'])(
    'to the plot “%s”, leaves the army leaderless',
    (target) => {
      const plot = { faction: 'Brenn', victim: 'Arden', plot: 'assault', target };
      const after = hosts()
        .run((turn) => assault(turn, plot))
        .advance(CALM);
      expect(after.get(armies, 'Arden', 1).commander).toBeNull();
      expect(after.told('empire/commands')).toEqual([
        'Arden army 1: Ada can no longer command, and it goes on without a commander.',
      ]);
      expect(after.problems()).toEqual([]);
    },
  );
});
