import { between, dice, only, threadDice } from '../../../src/engine';
import { openGame, playersInPublic } from '../../../src/engine/common/house-rules';
import { players } from '../../../src/engine/common/players';
import { tableDice } from '../../../src/engine/common/table-dice';
import { wantedRolls } from '../../../src/engine/dice/wanted';
import { resolveOpening, resolveSteps } from '../../../src/engine/play/resolve';
import { RULEBOOKS } from '../../../src/rulebooks';
import { game, scriptedDice } from '../../support/game';

const kiero = RULEBOOKS.find(({ id }) => id === 'kiero');
const start = game(kiero).houseRule(threadDice, ['kiero']);
const on = (name, audience = 'public') => ({ rule: `kiero/${name}`, subject: [], audience });
const given = (name, result, spec = null) => ({ label: `kiero/${name}`, result, dice: spec });
const wanted = (at, step, real = {}) =>
  wantedRolls(
    (source) => resolveSteps(at.position, [kiero], source, [['kiero', step]]).rolls,
    scriptedDice(real),
  );
const names = (...args) => wanted(...args).map(({ label }) => label.replace('kiero/', ''));

describe('campaign/dice.thread', () => {
  test('asks at once for all that is certain, and later for what hangs on it', () => {
    const step = ({ dice: roller }) => {
      if (roller.chance(0.99, on('a'))) roller.roll(dice(1, 6), on('b'));
      roller.roll(between(1, roller.roll(dice(1, 6), on('c')).total + 1), on('d'));
    };
    expect(wanted(start, step)).toMatchObject([
      { label: 'kiero/a', threshold: 99 },
      { label: 'kiero/c' },
    ]);
    const second = start.with(tableDice, given('a', 99), given('c', 4));
    expect(wanted(second, step)).toMatchObject([
      { label: 'kiero/b' },
      { label: 'kiero/d', dice: '1~5' },
    ]);
    expect(
      names(start.with(tableDice, given('a', 100), given('c', 4), given('d', 5)), step),
    ).toEqual([]);
  });

  test('a fraction of a percent is settled in a further round, and a sure thing is not asked', () => {
    const step = ({ dice: roller }) => [0.125, 0, 1].map((p, at) => roller.chance(p, on(at)));
    expect(names(start, step)).toEqual(['0']);
    expect(names(start, (turn) => turn.dice.draw(['alone'], on('lot')))).toEqual([]);
    expect(wanted(start.with(tableDice, given(0, 13)), step)).toMatchObject([
      { label: 'kiero/0 #2', threshold: 50 },
    ]);
  });

  test('a sealed roll shapes neither the list nor a threshold until nothing else is left', () => {
    const step = ({ dice: roller }) => {
      const { total } = roller.roll(dice(1, 20), on('sealed', 'gm'));
      roller.chance(total / 100, on('a'));
      if (total > 10) roller.chance(total / 100, on('b'));
    };
    for (const total of [3, 17]) {
      expect(wanted(start, step, { 'kiero/sealed': total })).toEqual([
        { label: 'kiero/a', rule: 'kiero/a', subject: [], dice: '1d100', modifier: 0 },
      ]);
    }
    const second = start.with(tableDice, given('a', 50));
    expect(wanted(second, step, { 'kiero/sealed': 3 })).toEqual([]);
    expect(wanted(second, step, { 'kiero/sealed': 17 })).toEqual([
      { label: 'kiero/b', rule: 'kiero/b', subject: [], dice: '1d100' },
    ]);
  });

  test('a result is never put to other dice than it was rolled on', () => {
    const at = start.with(tableDice, given('a', 4, dice(1, 6)));
    expect(names(at, (turn) => turn.dice.roll(dice(1, 6), on('a')))).toEqual([]);
    expect(names(at, (turn) => turn.dice.roll(dice(1, 8), on('a')))).toEqual(['a']);
  });

  test('lists only the rules named, and only what the thread may see', () => {
    const audiences = { all: 'public', gm: 'gm', ann: only('A'), rival: only('R') };
    const step = (turn) => {
      for (const [name, audience] of Object.entries(audiences))
        turn.dice.roll(dice(1, 6), on(name, audience));
    };
    const one = start.with(
      players,
      { player: 'Ann', sides: ['A'] },
      { player: 'Rival', sides: ['R'], autopilot: true },
    );
    const two = one.with(players, { player: 'Bo', sides: ['B'] });
    expect(names(one, step)).toEqual(['all', 'ann']);
    expect(names(two, step)).toEqual(['all']);
    expect(names(two.houseRule(playersInPublic, true), step)).toEqual(['all', 'ann']);
    expect(names(two.houseRule(openGame, true), step)).toEqual(['all', 'ann', 'rival']);
    expect(names(one.houseRule(threadDice, ['kiero/ann', 'kiero/gm']), step)).toEqual(['ann']);
    expect(names(one.houseRule(threadDice, []), step)).toEqual([]);
  });

  test('an opening with a roll of the thread’s is not made in advance', () => {
    const opens = (id) => ({
      ...kiero,
      id,
      rules: {
        ...kiero.rules,
        opening: (turn) => turn.dice.roll(dice(1, 6), { ...on('a'), rule: `${id}/a` }),
      },
    });
    const { rolls } = resolveOpening(
      start.position,
      [opens('kiero'), opens('other')],
      scriptedDice(),
    );
    expect(rolls.map(({ label }) => label)).toEqual(['other/a']);
  });

  test.each([
    [0.005, true],
    [0.5, true],
    [0, false],
  ])('a 0 from the thread at a chance of %d succeeds: %s', (chance, succeeds) => {
    let result;
    start
      .with(tableDice, given('a', 0))
      .run((turn) => (result = turn.dice.chance(chance, on('a'))));
    expect(result).toBe(succeeds);
  });
});
