import { effects, only } from '../../../../src/engine';
import { decisions } from '../../../../src/engine/common/decisions';
import { players } from '../../../../src/engine/common/players';
import { say } from '../../../../src/engine/text/language';
import { empire } from '../../../../src/rulebooks/empire';
import { eventsForAll } from '../../../../src/rulebooks/empire/events/event';
import { openTurn } from '../../../../src/rulebooks/empire/events/opening';
import {
  eventTable,
  foreignMoves,
  writtenEvents,
} from '../../../../src/rulebooks/empire/events/tables';
import { outcome } from '../../../../src/rulebooks/empire/shared/outcome';
import { estates } from '../../../../src/rulebooks/empire/tables/estates';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { storyWaits } from '../../../../src/rulebooks/empire/tables/systems';
import { game, gameAt, rollsOf } from '../../../support/game';
import { CALM, changeBy, twoRealms } from '../realm';

const played = (start) => start.with(players, { player: 'Ann', sides: ['Arden'] });
const sentences = ({ events }) => events.map(({ text }) => say(text, 'en'));

test('empire/calendar: four turns make a year, and each is dated for all', () => {
  let now = twoRealms();
  const dates = [1, 2, 3, 4, 5].flatMap(() => (now = now.advance(CALM)).told('empire/calendar'));
  expect(dates.slice(3)).toEqual(['Year 1, quarter 4.', 'Year 2, quarter 1.']);
  expect(now.outcome.opening.events[0].audience).toBe('public');
  expect(sentences(now.outcome.opening)).toEqual(['Year 2, quarter 2.']);
});

describe('empire/event', () => {
  // By name, the first good event is Able ministers, and the first bad one Baleful comet.
  const dice = (roll, good = 1) => ({
    ...CALM,
    'empire/event Arden': roll,
    'empire/event Arden good': good,
    'empire/event Arden bad': 1,
  });
  const change = (after, stock) => changeBy(after, 'empire/event', 'Arden', stock);

  test('there are 12 good events and 12 bad', () => {
    expect(
      ['good', 'bad'].map((kind) => twoRealms().where(eventTable, 'fortune', kind).length),
    ).toEqual([12, 12]);
  });

  test.each([
    [51, 0, 50, 0],
    [50, 0, 0, 0],
    [-50, 0, 0, 0],
    [-51, 0, 0, -1],
    [41, 2, 50, 0],
    [40, 2, 0, 0],
    [-46, -1, 0, -1],
    [-45, -1, 0, 0],
  ])(
    'a roll of %i at stability %i gives %i points and %i stability',
    (roll, stability, points, lost) => {
      const after = twoRealms({ stability }).run(openTurn, dice(roll));
      expect([change(after, 'administrative'), change(after, 'stability')]).toEqual([points, lost]);
    },
  );

  test('its owner alone is told, with the working', () => {
    const after = twoRealms({ stability: 2 }).run(openTurn, dice(41));
    expect(after.told('empire/event')).toEqual([
      'Arden: the event roll comes to 41 + 10 [Stability +2] = 51, a good event.',
      'Arden — Able ministers: Administrative points +50.',
    ]);
    expect(after.outcome.events.slice(1).map(({ audience }) => audience)).toEqual([
      only('Arden'),
      only('Arden'),
    ]);
  });

  test('what it brings can be spent in the same turn', () => {
    const after = twoRealms({ administrative: 50, prosperity: 10 })
      .order('Arden', 'research administrative')
      .advance(dice(51));
    expect(after.get(factions, 'Arden').administrativeTech).toBe(1);
  });

  test('the GM’s factions can be left out', () => {
    const after = played(twoRealms()).houseRule(eventsForAll, false).run(openTurn, CALM);
    expect(rollsOf(after, 'empire/event').map(({ subject }) => subject)).toEqual([['Arden']]);
  });

  test.each([51, 0])('on %i, an event that the GM wrote happens instead, once', (roll) => {
    const after = twoRealms()
      .with(
        writtenEvents,
        { faction: 'Arden', happening: 'A dragon', effect: outcome({ gems: 7 }) },
        { faction: 'Arden', happening: 'Its mother', turn: 2 },
      )
      .houseRule(storyWaits, true)
      .advance(dice(roll));
    expect([change(after, 'gems'), change(after, 'administrative')]).toEqual([7, 0]);
    expect(after.where(decisions, 'rule', 'empire/event')).toEqual([]);
    expect(after.rows(writtenEvents)).toMatchObject([{ happening: 'Its mother' }]);
    expect(sentences(after.outcome.opening)).toContain('Arden — Its mother');
  });

  test('while stories wait, it is a decision that the player has not heard of', () => {
    // The fourth good event is Busy markets.
    const asked = twoRealms().houseRule(storyWaits, true).advance(dice(51, 4));
    const heard = asked.outcome.events.filter(({ audience }) => audience !== 'gm');
    expect(sentences({ events: heard }).join()).not.toContain('Busy markets');

    const waited = asked.advance(CALM);
    const [{ subject, suggested }] = waited.where(decisions, 'rule', 'empire/event');
    expect(waited.rows(effects)).toEqual([]);
    const after = waited
      .edit(decisions, ['empire/event', subject], { answer: suggested })
      .advance(CALM);
    expect(after.rows(effects)).toMatchObject([{ side: 'Arden', name: 'Busy markets', turns: 3 }]);
  });

  test('an effect on nobody is pointed out', () => {
    const start = twoRealms().with(writtenEvents, {
      faction: 'Arden',
      happening: 'A raid',
      onAnother: outcome({ funds: -5 }),
    });
    expect(start.problems()).toEqual([expect.stringContaining('Name that faction')]);
  });
});

describe('empire/situation', () => {
  const crowd = () =>
    played(twoRealms({ funds: 100 })).with(
      factions,
      { faction: 'Corr' },
      { faction: 'Dun' },
      { faction: 'Esk' },
    );
  // By name, the second move is Call to arms, and the eighth Seizure of caravans.
  const dice = (count, more = {}) => ({
    ...CALM,
    'empire/situation': 2,
    'empire/situation count': count,
    ...more,
  });
  const news = (after) =>
    sentences({
      events: after.outcome.events.filter(
        ({ rule, audience }) => rule === 'empire/situation' && audience === 'public',
      ),
    });

  test.each([
    [0, []],
    [1, ['Corr']],
    [3, ['Corr', 'Dun', 'Esk']],
  ])('on %i, %j act', (count, movers) => {
    expect(news(crowd().run(openTurn, dice(count)))).toEqual(
      movers.map((side) => `News from ${side}: Call to arms.`),
    );
  });

  test('a player’s faction is never drawn', () => {
    expect(news(played(twoRealms()).run(openTurn, dice(3)))).toEqual([
      'News from Brenn: Call to arms.',
    ]);
  });

  test('with no faction of the GM’s, nothing is rolled', () => {
    const after = twoRealms()
      .with(players, { player: 'Ann', sides: ['Arden', 'Brenn'] })
      .run(openTurn, CALM);
    expect(rollsOf(after, 'empire/situation')).toEqual([]);
  });

  test('no lot is drawn for who acts when all do, nor for the only other faction', () => {
    const after = played(twoRealms()).run(openTurn, dice(1, { 'empire/situation Brenn move': 8 }));
    expect(rollsOf(after, 'empire/situation').map(({ label }) => label)).toEqual([
      'empire/situation count',
      'empire/situation Brenn move',
    ]);
  });

  test('a faction that is alone in the world draws no move against another', () => {
    const alone = game(empire).with(factions, { faction: 'Corr' });
    const harmless = alone.rows(foreignMoves).filter(({ onAnother }) => onAnother.length === 0);
    const after = alone.run(openTurn, dice(1, { 'empire/situation Corr move': harmless.length }));
    expect(news(after)).toEqual([`News from Corr: ${harmless.at(-1).move}.`]);
  });

  test('a move written for one faction leaves another its drawn one', () => {
    const after = crowd()
      .with(writtenEvents, { faction: 'Dun', phase: 'move', happening: 'A feast' })
      .run(openTurn, dice(1));
    expect(news(after)).toEqual(['News from Corr: Call to arms.', 'News from Dun: A feast.']);
  });

  test('a move may touch another faction', () => {
    const after = crowd().run(
      openTurn,
      dice(1, { 'empire/situation Corr move': 8, 'empire/situation Corr other': 1 }),
    );
    expect(news(after)).toEqual(['News from Corr: Seizure of caravans. It concerns Arden.']);
    expect(
      ['Corr', 'Arden'].map((side) => changeBy(after, 'empire/situation', side, 'funds')),
    ).toEqual([30, -30]);
  });

  test('a move that the GM wrote replaces the drawn one', () => {
    const after = crowd()
      .with(writtenEvents, {
        faction: 'Corr',
        phase: 'move',
        happening: 'A gift',
        another: 'Arden',
        onAnother: outcome({ gems: 3 }),
      })
      .run(openTurn, dice(1));
    expect(news(after)).toEqual(['News from Corr: A gift. It concerns Arden.']);
    expect(after.ledger('empire/situation')).toMatchObject([
      { key: ['Arden'], column: 'gems', change: 3 },
    ]);
  });

  describe('empire/move-waits', () => {
    const seizure = (other, start = crowd()) =>
      start
        .houseRule(storyWaits, true)
        .advance(
          dice(1, { 'empire/situation Corr move': 8, 'empire/situation Corr other': other }),
        );
    const asked = (after) => after.where(decisions, 'rule', 'empire/situation');

    test('what falls on a player waits, and everyone learns only who acts', () => {
      const after = seizure(1);
      expect(news(after)).toEqual(['Corr is on the move.']);
      expect(after.ledger('empire/situation')).toMatchObject([{ key: ['Corr'], change: 30 }]);
      expect(asked(after)).toMatchObject([{ side: 'Arden', suggested: 'Funds -30' }]);
    });

    test('a move among the GM’s factions just happens', () => {
      const after = seizure(2, crowd().edit(factions, 'Brenn', { funds: 100 }));
      expect(news(after)).toEqual(['News from Corr: Seizure of caravans. It concerns Brenn.']);
      expect(changeBy(after, 'empire/situation', 'Brenn', 'funds')).toBe(-30);
      expect(asked(after)).toEqual([]);
    });

    test('under the first rules, both parts of every move waited', () => {
      const after = seizure(2, gameAt([empire], { ...crowd().position, rulesVersion: 1 }));
      expect(asked(after).map(({ side }) => side)).toEqual(['Brenn', 'Corr']);
    });
  });

  test('empire/open-turn: in a turn that was opened, the drawn event and moves do not wait', () => {
    const start = crowd().houseRule(storyWaits, true).houseRule(eventsForAll, false);
    const rolled = dice(1, {
      'empire/event Arden': 51,
      'empire/event Arden good': 1,
      'empire/situation Corr move': 8,
      'empire/situation Corr other': 1,
    });
    const after = gameAt([empire], { ...start.position, opened: 1 }).advance(rolled);
    expect(changeBy(after, 'empire/event', 'Arden', 'administrative')).toBe(50);
    expect(changeBy(after, 'empire/situation', 'Arden', 'funds')).toBe(-30);
    expect(after.rows(decisions)).toEqual([]);
    expect(after.advance(rolled).rows(decisions)).toHaveLength(2);
  });

  // The fifth move is Grand tourney, and the sixth Purge at court.
  test.each([
    [5, [], 'Corr — Grand tourney: Prosperity +30.'],
    [5, ['Clergy'], 'Corr — Grand tourney: Prosperity +30.'],
    [5, ['Nobles'], 'Corr — Grand tourney: Prosperity +30; Nobles support +5.'],
    [6, [], 'Corr — Purge at court'],
    [6, ['Clergy'], 'Corr — Purge at court: Influence -5; Support -5.'],
  ])('empire/missing-estate: move %i, with the estates %j, is told as “%s”', (move, has, told) => {
    const after = crowd()
      .with(estates, ...has.map((estate) => ({ faction: 'Corr', estate })))
      .run(openTurn, dice(1, { 'empire/situation Corr move': move }));
    expect(after.told('empire/situation')[1]).toBe(told);
    expect(after.rows(estates)).toHaveLength(has.length);
  });
});

test.each([false, true])('an opening is played as it was shown (stories wait: %s)', (waits) => {
  let now = twoRealms().with(factions, { faction: 'Corr' }).houseRule(storyWaits, waits).advance();
  for (let turn = 0; turn < 12; turn++) {
    const shown = now.outcome.opening;
    now = now.advance();
    const { events, rolls: made } = now.outcome;
    expect(sentences({ events: events.slice(0, shown.events.length) })).toEqual(sentences(shown));
    expect(made.slice(0, shown.rolls.length).map(({ label, total }) => [label, total])).toEqual(
      shown.rolls.map(({ label, total }) => [label, total]),
    );
  }
});
