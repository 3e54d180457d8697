import { sectionsOf } from '../../../../src/campaign/features/posts/summaries';
import { effects, say } from '../../../../src/engine';
import { playersInPublic, threadDice } from '../../../../src/engine/common/house-rules';
import { players } from '../../../../src/engine/common/players';
import { lookAhead } from '../../../../src/engine/play/resolve';
import { publicViewOf, viewOf } from '../../../../src/engine/view';
import { empire } from '../../../../src/rulebooks/empire';
import { status } from '../../../../src/rulebooks/empire/economy/status';
import { standings, statusSheet } from '../../../../src/rulebooks/empire/economy/summaries';
import { agenda } from '../../../../src/rulebooks/empire/events/agenda-table';
import { eventTable, writtenEvents } from '../../../../src/rulebooks/empire/events/tables';
import { outcome } from '../../../../src/rulebooks/empire/shared/outcome';
import { tradeRoutes } from '../../../../src/rulebooks/empire/tables/goods';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { gameAt, scriptedDice } from '../../../support/game';
import { CALM, changeBy, twoRealms } from '../realm';

const INCOME_RULES = [
  'development',
  'monarch-points',
  'mercantilism',
  'merchants',
  'trade-routes',
  'religion',
  'upkeep',
  'income',
];

const shown = (game, resource) => game.get(status, 'Arden', resource).income;
const received = (after, faction, resource) =>
  Math.round(
    1e6 *
      INCOME_RULES.reduce(
        (sum, rule) => sum + changeBy(after, `empire/${rule}`, faction, resource),
        0,
      ),
  ) /
    1e6 +
  0;

/** Plays a turn without orders, and holds it to the sheet that went before. */
function keptPromise(game, dice: object = CALM) {
  const after = game.advance(dice);
  const promised = game.rows(status);
  expect(promised).toHaveLength(18);
  expect(promised.map(({ faction, resource }) => received(after, faction, resource))).toEqual(
    promised.map(({ income }) => income),
  );
  return after;
}

const played = () =>
  twoRealms().with(
    players,
    { player: 'Ann', sides: ['Arden'] },
    { player: 'Bo', sides: ['Brenn'] },
  );
const onARoute = (game) =>
  game
    .with(tradeRoutes, { route: 'Silk', value: 1000 })
    .edit(regions, 'Oakvale', { route: 'Silk' });

describe('empire/income: the income shown is the income received', () => {
  test('when a timed effect runs out', () => {
    const first = twoRealms()
      .with(effects, { side: 'Arden', name: 'Feast', effect: 'food income +50%', turns: 2 })
      .advance(CALM);
    const second = keptPromise(first);
    expect([shown(first, 'food'), shown(second, 'food')]).toEqual([45, 30]);
    keptPromise(second);
  });

  test('in a fourth quarter', () => {
    // 2 from wealth, 20% of 10 trade power, and once a year 10% of the route.
    let game = onARoute(twoRealms()).advance(CALM);
    for (const funds of [4, 4, 104, 4]) {
      expect(shown(game, 'funds')).toBe(funds);
      game = keptPromise(game);
    }
  });

  test('when the coming turn’s event changes stability', () => {
    const game = played()
      .with(writtenEvents, {
        faction: 'Arden',
        happening: 'Comet',
        turn: 2,
        effect: outcome({ stability: 2 }),
      })
      .advance(CALM);
    expect([shown(game, 'food'), shown(game, 'military')]).toEqual([36, 30]);
    keptPromise(game);
  });

  test('when an agenda item will take its default', () => {
    const item = { faction: 'Arden', item: 'Drought', option: 'Endure', fallback: true };
    const game = twoRealms()
      .advance(CALM)
      .with(agenda, { ...item, effect: outcome({ foodIncome: '-50%' }) });
    const tables = lookAhead(game.position, [empire], scriptedDice(CALM));
    const told = gameAt([empire], { ...game.position, tables });
    expect(shown(told, 'food')).toBe(15);
    keptPromise(told);
  });

  test('through twelve turns of events, unrest and shortage on seeded dice', () => {
    let game = onARoute(played())
      .with(regions, { region: 'Moor', faction: 'Arden', vitality: 2, control: -80 })
      .with(units, { faction: 'Arden', unit: 'Militia', region: 'Oakvale', count: 4 })
      .advance();
    for (let turn = 0; turn < 12; turn++) game = keptPromise(game, {});
  });

  test('an event that the thread has yet to roll is left out', () => {
    const game = played()
      .rows(eventTable)
      .reduce(
        (each, { event }) => each.edit(eventTable, event, { effect: outcome({ stability: 1 }) }),
        played(),
      )
      .houseRule(playersInPublic, true);
    const food = ({ position }) =>
      lookAhead(
        position,
        [empire],
        scriptedDice({ ...CALM, 'empire/event Arden': 100, 'empire/event Arden good': 1 }),
      )[status.id]?.[0]?.income;
    expect([food(game), food(game.houseRule(threadDice, ['empire']))]).toEqual([33, 30]);
  });
});

describe('the posts', () => {
  const game = twoRealms({ stability: 1, food: 100 })
    .with(units, { faction: 'Arden', unit: 'Militia', region: 'Oakvale', count: 2 })
    .advance(CALM);
  const worded = ({ rows }) =>
    rows.map((row) =>
      row.map((cell) =>
        typeof cell === 'object' || typeof cell === 'function' ? say(cell, 'en') : cell,
      ),
    );

  test('a status sheet has stocks, income and its breakdown', () => {
    const [, stocks, breakdown] = statusSheet(viewOf(game, 'Arden')).map(worded);
    expect(stocks?.slice(0, 3)).toEqual([
      ['Food', 113, '+13'],
      ['Manpower', '16/150', '+16'],
      ['Funds', 4, '+4'],
    ]);
    expect(breakdown).toEqual([
      ['Food', 33, 0, -20, 0],
      ['Manpower', 16.5, 0, 0, -0.5],
      ['Funds', 2.2, 2, 0, -0.2],
    ]);
  });

  test.each(['en', 'ru', 'ko', 'fr'] as const)('it can be posted in %s', (language) => {
    const sections = statusSheet(viewOf(game, 'Arden')).flatMap((each) =>
      sectionsOf(each, language),
    );
    expect(sections.filter(({ heading }) => heading)).toHaveLength(3);
  });

  test('nobody sees another’s sheet, and the standings hold only land', () => {
    expect(viewOf(game, 'Brenn').all(status)).toEqual(game.where(status, 'faction', 'Brenn'));
    expect(publicViewOf(game).all(status)).toEqual([]);
    expect(standings(publicViewOf(game)).map(worded)).toEqual([
      [
        ['Arden', 1, 3, 2, 1, 0],
        ['Brenn', 1, 1, 1, 1, 0],
      ],
    ]);
  });
});
