import { networks } from '../../../../src/rulebooks/empire/espionage/networks';
import { agents } from '../../../../src/rulebooks/empire/tables/agents';
import { SYSTEMS } from '../../../../src/rulebooks/empire/tables/systems';
import { rollsOf } from '../../../support/game';
import { heardBy, threeCourts } from '../diplomacy/court';
import { CALM, under } from '../realm';

const RULE = 'empire/spies';
const QUIET = { ...CALM, [RULE]: 100 };
const spy = (faction, host) => ({ faction, host, agent: 'spy', number: 1 });
const size = (game, faction, host) => game.get(networks, faction, host).network;

describe('empire/spies', () => {
  test('a spy builds 15 a turn, at home or abroad', () => {
    const after = threeCourts()
      .order('Arden', 'spy on Cael')
      .order('Brenn', 'spy Brenn')
      .advance(QUIET)
      .advance(QUIET);
    expect([size(after, 'Arden', 'Cael'), size(after, 'Brenn', 'Brenn')]).toEqual([30, 30]);
  });

  test('news comes on 15 and not on 16, to the spy’s side alone', () => {
    const before = threeCourts({}, { militaryTech: 4 }).with(agents, spy('Arden', 'Brenn'));
    const rolling = (roll) =>
      before.advance({
        ...CALM,
        [`${RULE} Arden news Brenn`]: roll,
        [`${RULE} Arden topic Brenn`]: 2,
      });
    expect(rolling(16).told(RULE)).toEqual([]);
    expect(heardBy(rolling(15), 'Arden', RULE)).toEqual([
      expect.stringContaining('Military technology 4'),
    ]);
    expect(heardBy(rolling(15), 'Brenn', RULE)).toEqual([]);
  });

  test('a spy with no skill left loses no network, and rolls for no news', () => {
    const after = under('spy skill -20', threeCourts())
      .with(agents, spy('Arden', 'Brenn'))
      .with(networks, { faction: 'Arden', host: 'Brenn', network: 30 })
      .advance(QUIET);
    expect([size(after, 'Arden', 'Brenn'), rollsOf(after, RULE)]).toEqual([30, []]);
  });

  test.each([
    ['Arden', 'Brenn'],
    ['Brenn', 'Arden'],
  ])(
    'this turn’s counter-intelligence of %s cancels only the new network of %s',
    (host, intruder) => {
      const after = threeCourts()
        .with(agents, spy(host, host), spy(intruder, host))
        .with(
          networks,
          { faction: intruder, host, network: 40 },
          { faction: host, host, network: 5 },
        )
        .advance(QUIET);
      expect([size(after, intruder, host), size(after, host, host)]).toEqual([40, 5]);
    },
  );

  test.each([
    [0, 15, [8, 8, 1]],
    [0, 31, [0, 0, 1]],
    [3, 22, [6, 5, 0]],
  ])(
    'intruders of skill 15 + %i and 15 share %i in proportion',
    (diplomaticTech, network, left) => {
      const after = threeCourts({ diplomaticTech })
        .with(agents, spy('Arden', 'Brenn'), spy('Cael', 'Brenn'))
        .with(networks, { faction: 'Brenn', host: 'Brenn', network })
        .advance(QUIET);
      expect(['Arden', 'Cael', 'Brenn'].map((side) => size(after, side, 'Brenn'))).toEqual(left);
    },
  );

  test('the host learns whose it was on its own skill, and the intruder is not told', () => {
    const before = threeCourts({}, { diplomaticTech: 2 }).with(
      agents,
      spy('Arden', 'Brenn'),
      spy('Brenn', 'Brenn'),
    );
    const label = `${RULE} Brenn expose Arden`;
    const [missed, caught] = [18, 17].map((roll) => before.advance({ ...QUIET, [label]: roll }));
    expect(missed.told(RULE)).toEqual([]);
    expect(missed.outcome.rolls.find((roll) => roll.label === label).audience).toBe('gm');
    expect(heardBy(caught, 'Brenn', RULE)).toEqual([expect.stringContaining('a spy of Arden')]);
    expect(heardBy(caught, 'Arden', RULE)).toEqual([]);
  });

  test('without counter-intelligence nobody is exposed', () => {
    const after = threeCourts()
      .with(agents, spy('Arden', 'Brenn'))
      .advance({ ...CALM, [RULE]: 1 });
    expect(heardBy(after, 'Brenn', RULE)).toEqual([]);
  });

  test('switched off, spies do nothing', () => {
    const before = threeCourts()
      .with(agents, spy('Arden', 'Brenn'))
      .houseRule(SYSTEMS.espionage, false);
    const after = before.advance({ ...CALM, [RULE]: 1 }, { autopilot: true });
    expect([after.rows(networks), after.told(RULE)]).toEqual([[], []]);
  });
});
