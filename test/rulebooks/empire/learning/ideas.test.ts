import { effects } from '../../../../src/engine';
import { ideaCostFormula } from '../../../../src/rulebooks/empire/learning/ideas';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { ideaGroups, ideas, ideasOwned } from '../../../../src/rulebooks/empire/tables/ideas';
import { CALM, changeBy, twoRealms, under } from '../realm';

const owned = (after) => after.where(ideasOwned, 'faction', 'Arden').map(({ idea }) => idea);
const paid = (after) =>
  ['diplomatic', 'prosperity'].map((stock) => 0 - changeBy(after, 'empire/ideas', 'Arden', stock));
const trading = (stocks) =>
  twoRealms(stocks).with(ideasOwned, { faction: 'Arden', idea: 'Fair weights' });
const times = (count, line) => Array(count).fill(line);

describe('empire/ideas', () => {
  test('there are 9 groups of 5', () => {
    const start = twoRealms();
    expect(
      start.rows(ideaGroups).map(({ group }) => start.where(ideas, 'group', group).length),
    ).toEqual(times(9, 5));
  });

  test('a group’s first idea is free, and takes effect', () => {
    const after = twoRealms().order('Arden', 'idea Commerce').advance(CALM);
    expect([owned(after), paid(after)]).toEqual([['Fair weights'], [0, 0]]);
    expect(realmNow(after, 'Arden').bonus('tradePower').on(100).toNumber()).toBe(110);
    expect(realmNow(after, 'Brenn').bonus('tradePower').applies).toBe(false);
  });

  test('the rest cost 100, 200, 300 and 400, and there is no sixth', () => {
    const after = trading({ diplomatic: 2000 })
      .order('Arden', ...times(5, 'idea Commerce'))
      .advance(CALM);
    expect(paid(after)).toEqual([1000, 0]);
    expect(after.rejections()).toEqual(['Commerce has no idea left for you to take.']);
  });

  test.each([
    ['idea Commerce', 100, [100, 0]],
    ['idea Commerce', 70, [70, 30]],
    ['idea Commerce with prosperity', 100, [0, 100]],
    ['idea Commerce with 40 prosperity', 100, [60, 40]],
    ['idea Commerce 500 prosperity', 100, [0, 100]],
    ['идея Коммерция 40 процветания', 100, [60, 40]],
    ['상업 번영 40 개방', 100, [60, 40]],
    ['idée Négoce avec 40 prospérité', 100, [60, 40]],
  ])('“%s” with %i points pays %j', (line, diplomatic, mix) => {
    expect(
      paid(trading({ diplomatic, prosperity: 100 }).order('Arden', line).advance(CALM)),
    ).toEqual(mix);
  });

  test('one point short, it costs nothing', () => {
    const after = trading({ diplomatic: 50, prosperity: 49, military: 500 })
      .order('Arden', 'idea Commerce')
      .advance(CALM);
    expect(after.rejections()).toEqual([expect.stringContaining('Not enough')]);
    expect([owned(after), paid(after)]).toEqual([['Fair weights'], [0, 0]]);
  });

  test.each([
    [0, '', 1],
    [1, '', 1],
    [2, '', 2],
    [10, '', 6],
    [10, 'idea groups +2', 6],
  ])('administrative level %i and “%s” open %i groups', (administrativeTech, effect, open) => {
    const start = twoRealms({ administrativeTech }).with(effects, {
      side: 'Arden',
      name: 'Gift',
      effect,
    });
    const after = start
      .order('Arden', ...start.rows(ideaGroups).map(({ group }) => `idea ${group}`))
      .advance(CALM);
    expect(owned(after)).toHaveLength(open);
    expect(after.rejections()).toEqual(
      times(9 - open, `You cannot open another group: your limit is ${open}.`),
    );
  });

  test('an idea that the GM gave out of sequence is skipped, and counts towards the price', () => {
    const after = twoRealms({ diplomatic: 100 })
      .with(ideasOwned, { faction: 'Arden', idea: 'Staple rights' })
      .order('Arden', 'idea Commerce')
      .advance(CALM);
    expect([owned(after), paid(after)]).toEqual([
      ['Fair weights', 'Staple rights'],
      [100, 0],
    ]);
  });

  test.each([
    [1, 0],
    [2, 100],
    [4, 300],
  ])('EMPIRE_IDEA_COST(%i) is %i', (position, cost) => {
    expect(ideaCostFormula.calculate({ position }, twoRealms())).toBe(cost);
  });

  test('an autopilot gives only orders that it can pay for', () => {
    let now = twoRealms({ military: 400, administrative: 400, diplomatic: 400, prosperity: 300 });
    for (let turn = 0; turn < 6; turn++) {
      now = now.advance(CALM, { autopilot: true });
      const learning = now.outcome.orders.filter(({ intent }) =>
        /ideas|-tech/.test(intent?.order.rule),
      );
      expect(learning.filter(({ state }) => state !== 'done')).toEqual([]);
    }
    expect(owned(now).length).toBeGreaterThan(0);
  });
});

test('empire/ideas: half a group opens none', () => {
  const after = under('idea groups +50%', trading({})).order('Arden', 'idea Offence').advance(CALM);
  expect([owned(after), after.rejections()]).toEqual([
    ['Fair weights'],
    [expect.stringContaining('1')],
  ]);
});
