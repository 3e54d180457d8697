import { say } from '../../../../src/engine/text/language';
import { contests } from '../../../../src/rulebooks/empire/battle/contests';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { SYSTEMS } from '../../../../src/rulebooks/empire/tables/systems';
import { atWar, withArmy } from '../field';
import { engaged, facing, STEADY } from './lines';

const BETWEEN = ['Arden 1', 'Brenn 1'] as const;

function trial(start) {
  let bout;
  start.run((turn) => (bout = contests.trial(turn, BETWEEN)), STEADY);
  return bout;
}

describe('empire/battle on trial', () => {
  test('it lasts one turn, and counts the units destroyed', () => {
    // 120 against 70: Brenn takes 8, 8, 9, 9 and 10, which is 4 Companies; Arden takes 2.
    expect(trial(engaged(facing(12, 7, {}, { morale: 150 })))).toEqual({
      winner: undefined,
      losses: [0, 4],
    });
  });

  test('with no round left in this turn, it is the next turn’s five', () => {
    const spent = engaged(facing(12, 7, {}, { morale: 150 })).edit(battles, ['Arden', 1], {
      rounds: 5,
    });
    expect(trial(spent)).toEqual({ winner: undefined, losses: [0, 4] });
  });

  test('either side may win, and the survivors of a broken army are no losses', () => {
    expect(trial(engaged(facing(12, 7, {}, { morale: 0 })))).toEqual({ winner: 0, losses: [0, 0] });
    expect(trial(engaged(facing(12, 7, { morale: 0 })))).toEqual({ winner: 1, losses: [0, 0] });
  });
});

describe('empire/battle started by the GM', () => {
  const field = (arden, brenn) =>
    withArmy(withArmy(atWar(), 'Arden', 'Fenwick', 5, arden), 'Brenn', 'Fenwick', 5, brenn);
  const FLEET = { service: 'naval' };

  test('two fleets fight a naval battle', () => {
    const after = field(FLEET, FLEET).run((turn) => contests.start(turn, BETWEEN));
    expect(after.rows(battles)).toMatchObject([{ kind: 'naval', region: 'Fenwick' }]);
  });

  test('an army cannot fight a fleet', () => {
    let rejection;
    const after = field({}, FLEET).run((turn) => (rejection = contests.start(turn, BETWEEN)));
    expect(say(rejection.reason, 'en')).toContain('An army cannot fight a fleet');
    expect(after.rows(battles)).toEqual([]);
  });

  test('a garrison is not offered, nor a fleet while the navy is switched off', () => {
    const start = field({ garrison: true }, FLEET);
    expect(contests.free(start).map(({ id }) => id)).toEqual(['Brenn 1']);
    expect(contests.free(start.houseRule(SYSTEMS.navy, false))).toEqual([]);
  });
});
