import { effects } from '../../../../src/engine';
import { expulsions } from '../../../../src/rulebooks/empire/religion/expulsion-table';
import { planMissions } from '../../../../src/rulebooks/empire/religion/plan';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { agents } from '../../../../src/rulebooks/empire/tables/agents';
import { SYSTEMS } from '../../../../src/rulebooks/empire/tables/systems';
import { rollsOf } from '../../../support/game';
import { toldTo } from '../../audiences';
import { CALM, changeBy, twoRealms, under } from '../realm';

const RULE = 'empire/missionaries';

const mission = (host, arden = {}, brenn = {}) =>
  twoRealms({ religion: 'Sun', ...arden }, { religion: 'Moon', ...brenn }).with(agents, {
    faction: 'Arden',
    agent: 'missionary',
    number: 1,
    host,
  });
const preached = (before, chance, unity) =>
  before.advance({ ...CALM, [RULE]: chance, [`${RULE} Arden 1 unity`]: unity });
const moved = (after, host) => changeBy(after, RULE, host, 'unity');
const hosts = (world) => world.rows(agents).map(({ host }) => host);

describe('empire/missionaries', () => {
  test.each([
    [25, 5, 5],
    [25, 0, 0],
    [26, 5, 0],
  ])('at home, rolls of %i and %i move unity by %i', (chance, roll, expected) => {
    expect(moved(preached(mission('Arden'), chance, roll), 'Arden')).toBe(expected);
  });

  test.each([
    ['Moon', -4],
    ['sun', 4],
  ])('the Sun’s missionary among the %s moves unity by %i', (religion, expected) => {
    expect(moved(preached(mission('Brenn', {}, { religion }), 1, 4), 'Brenn')).toBe(expected);
  });

  test('strength is 5, plus bonuses', () => {
    expect(() => preached(mission('Arden'), 1, 6)).toThrow(/cannot come to 6/);
    const zeal = { side: 'Arden', name: 'Zeal', effect: 'missionary strength +2' };
    expect(moved(preached(mission('Arden').with(effects, zeal), 1, 7), 'Arden')).toBe(7);
  });

  test('unity stops at its limit, and the sender cannot tell', () => {
    const after = preached(mission('Brenn', {}, { unity: -98 }), 1, 5);
    expect(moved(after, 'Brenn')).toBe(-2);
    expect(after.outcome.events.filter(({ rule }) => rule === RULE)).toMatchObject([
      { audience: { sides: ['Arden', 'Brenn'] } },
    ]);
    expect(after.told(RULE)).toEqual([expect.stringMatching(/unity [-−]5/)]);
  });

  test('nobody preaches while religion is off', () => {
    const before = mission('Arden').houseRule(SYSTEMS.religion, false);
    expect(moved(preached(before, 1, 5), 'Arden')).toBe(0);
  });

  test('unity stops at 100 too', () => {
    expect(moved(preached(mission('Arden', { unity: 98 }), 1, 5), 'Arden')).toBe(2);
  });

  test('one with no strength left does not roll', () => {
    const after = preached(under('missionary strength -5', mission('Arden')), 1, 0);
    expect(rollsOf(after, RULE)).toEqual([]);
  });

  test('a posting at home is announced to no host', () => {
    const after = twoRealms()
      .order('Arden', 'missionary to Arden')
      .advance({ ...CALM, [RULE]: 100 });
    expect(after.told(RULE)).toEqual([]);
  });

  test('one that stands where it is barred does not preach, and expelling it starts the 12 turns anew', () => {
    const barred = mission('Brenn', {}, { faith: 50 }).with(expulsions, {
      faction: 'Arden',
      host: 'Brenn',
      turns: 3,
    });
    expect(moved(preached(barred, 1, 5), 'Brenn')).toBe(0);
    const after = barred.order('Brenn', 'expel Arden').advance(CALM);
    expect(after.rows(expulsions)).toMatchObject([{ turns: 12 - 1 }]);
    expect(toldTo(after, RULE)).toEqual(['Arden']);
  });

  test('both are told when an expulsion ends', () => {
    const last = twoRealms().with(expulsions, { faction: 'Arden', host: 'Brenn', turns: 1 });
    expect(toldTo(last.advance(CALM), RULE)).toEqual(['Arden and Brenn']);
  });

  test.each([
    'send a missionary to Brenn',
    'missionary from Arden to Brenn',
    'миссионер в Brenn',
    'Arden에서 Brenn에 선교사 파견',
    'missionnaire chez Brenn',
  ])('“%s” moves one, and the host is told', (line) => {
    const after = preached(mission('Arden').order('Arden', line), 100, 0);
    expect(hosts(after)).toEqual(['Brenn']);
    expect(after.outcome.events.filter(({ rule }) => rule === RULE)).toMatchObject([
      { audience: { sides: ['Brenn'] } },
    ]);
  });

  test('the autopilot preaches at home, abroad once secure, and never where it is barred', () => {
    const keen = { chance: () => true, pick: ([first]) => first };
    const plan = (world) =>
      planMissions(realmNow(world, 'Arden'), keen).map(({ args }) => args.host);
    const secure = mission('Arden', { unity: 30 });
    expect(plan(twoRealms())).toEqual(['Arden']);
    expect(plan(mission('Arden', { unity: 29 }))).toEqual([]);
    expect(plan(secure)).toEqual(['Brenn']);
    expect(plan(secure.with(expulsions, { faction: 'Arden', host: 'Brenn', turns: 1 }))).toEqual(
      [],
    );
  });
});

describe('empire/missionaries expulsion', () => {
  const expel = (faith, line = 'expel Arden', host = 'Brenn') =>
    preached(mission(host, {}, { faith }).order('Brenn', line), 1, 5);

  test.each(['expel Arden', 'изгнать Arden', 'Arden 추방', 'expulser Arden'])(
    '“%s” costs 50 faith, and comes before the preaching',
    (line) => {
      const after = expel(50, line);
      expect(changeBy(after, RULE, 'Brenn', 'faith')).toBe(-50);
      expect([hosts(after), moved(after, 'Brenn')]).toEqual([[], 0]);
    },
  );

  test.each([
    [49, 'expel Arden', 'Brenn', /Not enough/],
    [50, 'expel Arden', 'Arden', /Arden has no missionary in your realm/],
    [50, 'expel Brenn', 'Brenn', /your own/],
  ])('with %i faith, “%s” and the missionary in %s is rejected', (faith, line, host, reason) => {
    const after = expel(faith, line, host);
    expect(after.rejections()).toEqual([expect.stringMatching(reason)]);
    expect([hosts(after), changeBy(after, RULE, 'Brenn', 'faith')]).toEqual([[host], 0]);
  });

  test('lasts for 12 turns', () => {
    let now = expel(50);
    while (now.turn < 12) now = now.advance(CALM);
    const twelfth = now.order('Arden', 'missionary Brenn').advance(CALM);
    expect(twelfth.rejections()).toEqual([expect.stringMatching(/may return in turn 13/)]);
    expect(twelfth.rows(expulsions)).toEqual([]);
    expect(hosts(twelfth.order('Arden', 'missionary Brenn').advance(CALM))).toEqual(['Brenn']);
  });
});

describe.each([
  ['Arden', 'Brenn'],
  ['Brenn', 'Arden'],
])(`${RULE} of %s in %s, whichever is listed first`, (faction, host) => {
  const devout = { faith: 100, unity: 100 };
  const start = twoRealms({ religion: 'Sun', ...devout }, { religion: 'Moon', ...devout });
  const missionary = { faction, agent: 'missionary', number: 1, host };
  const quiet = { ...CALM, [RULE]: 100 };

  test('one who only arrives in this turn cannot be expelled yet', () => {
    const after = start
      .order(faction, `missionary to ${host}`)
      .order(host, `expel ${faction}`)
      .advance(quiet);
    expect(after.rejections()).toEqual([`${faction} has no missionary in your realm.`]);
    expect(hosts(after)).toEqual([host]);
  });

  test('one who leaves in this turn is barred all the same, for one price', () => {
    const after = start
      .with(agents, missionary)
      .order(faction, `missionary from ${host} to ${faction}`)
      .order(host, `expel ${faction}`, `expel ${faction}`)
      .advance(quiet);
    expect(changeBy(after, RULE, host, 'faith')).toBe(-50);
    expect(hosts(after)).toEqual([faction]);
    expect(after.rows(expulsions)).toEqual([{ faction, host, turns: 11 }]);
  });

  test('+5 and -5 at a unity of 100 cancel out', () => {
    const after = start
      .with(agents, missionary, { ...missionary, faction: host })
      .advance({ ...CALM, [RULE]: 5 });
    expect(moved(after, host)).toBe(0);
  });
});
