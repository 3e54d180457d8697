import { decisions } from '../../../src/engine/common/decisions';
import { readiness } from '../../../src/engine/play/forecast';
import { islands as rulebook } from '../../../src/rulebooks/islands';
import { fightToTheEnd } from '../../../src/rulebooks/islands/fight/contests';
import { creatures } from '../../../src/rulebooks/islands/tables/creatures';
import { asteroids, islands } from '../../../src/rulebooks/islands/tables/islands';
import { scriptedDice } from '../../support/game';
import { sky, spent } from './sky';

test('islands/turn: a side is done once it has spent its points, said so, or passed', () => {
  const done = (...lines) =>
    readiness(sky().order('Arden', ...lines).position, [rulebook], () => scriptedDice()).get(
      'Arden',
    );
  expect(done()).toBe(false);
  expect(done('search 100')).toBe(false);
  expect(done('search 102')).toBe(false);
  expect(done('search 100', 'absorb')).toBe(true);
  expect(done('search', 'done')).toBe(true);
  expect(done('pass')).toBe(true);
  expect(rulebook.setup.daysPerTurn).toBe(7);
});

test('islands/size: level 1.019 houses 101, and the champion is one of them', () => {
  const at = sky().edit(islands, 'Arden', { level: 1.019 });
  const refused = at.order('Arden', 'create 101 Wolf').advance();
  expect(refused.rejections()).toEqual(['The island houses 101, and has room for 100 more.']);
  expect(spent(refused)).toBe(0);
  expect(at.order('Arden', 'create 100 Wolf').advance().get(creatures, 'Wolf', 'Arden').count).toBe(
    100,
  );
});

test('islands/action-points: 100 + the opening level, rounded down, and none is saved', () => {
  const at = sky().edit(islands, 'Arden', { level: 4.9, points: 300 });
  expect(at.order('Arden', 'search 105').advance().rejections()).toEqual([
    'That costs 105 action points, with 104 left.',
  ]);
  expect(at.advance().advance().get(islands, 'Arden').points).toBe(104);
});

test.each([
  ['create 20 Wolf', 20],
  ['craft 3 Pike for damage by Aria', 3],
  ['search 4', 4],
  ['absorb 2', 2],
  ['attack Brenn', 10],
])('islands/costs: %s costs %i', (line, cost) => {
  expect(
    spent(
      sky()
        .with(asteroids, { island: 'Arden', find: 'Comet', count: 2 })
        .order('Arden', line)
        .advance(),
    ),
  ).toBe(cost);
});

describe('islands/asteroids', () => {
  test('a search for a resource rolls among the finds that hold it, and absorbing adds them', () => {
    // With ore, by name: Dead islet on 1, Geode on 2, Iron boulder on 3 to 6.
    const dice = { 'islands/asteroids Arden': 1, 'islands/asteroids': 3 };
    const after = sky().order('Arden', 'search 3 for ore', 'absorb 2').advance(dice);
    expect(after.get(islands, 'Arden')).toMatchObject({
      level: 1.12,
      ore: 15,
      timber: 5,
      crystals: 1,
    });
    expect(after.rows(asteroids)).toEqual([{ island: 'Arden', find: 'Iron boulder', count: 1 }]);
  });

  test('the GM’s find replaces one roll, and nothing is absorbed that was not found', () => {
    const after = sky()
      .edit(islands, 'Arden', { nextFind: 'Geode' })
      .order('Arden', 'search', 'absorb 2')
      .advance();
    expect(after.outcome.rolls).toEqual([]);
    expect(after.rows(asteroids)).toEqual([{ island: 'Arden', find: 'Geode', count: 1 }]);
    expect(after.rejections()).toEqual(['Such asteroids in reach: 1. Search first.']);
  });
});

describe('islands/annex', () => {
  const attacked = () =>
    sky({ vitality: 60 })
      .edit(islands, 'Brenn', { level: 3 })
      .order('Arden', 'attack Brenn')
      .advance();
  const named = (at, answer) => at.edit(decisions, ['islands/annex', 'Arden'], { answer });

  test('an attack opens a fight, whose winner is suggested, and ends in an annexation', () => {
    const fought = attacked().run(fightToTheEnd.run, { 'islands/damage': 1 });
    expect(fought.rows(decisions)).toMatchObject([{ suggested: 'attacker' }]);
    expect(fought.advance().get(islands, 'Brenn').annexed).toBe(false);

    const after = named(fought, 'attacker')
      .order('Brenn', 'search')
      .advance({ 'islands/annex': 15 });
    expect(after.get(islands, 'Arden')).toMatchObject({
      level: 3.55,
      attacking: null,
      points: 103,
    });
    expect(after.get(islands, 'Brenn')).toMatchObject({ level: 0, annexed: true, points: 0 });
    expect(after.rejections()).toEqual(['This island has been annexed.']);
  });

  test('the GM may name the defender, and give the loss', () => {
    const after = named(attacked(), 'defender').edit(islands, 'Arden', { loss: 0.5 }).advance();
    expect(after.get(islands, 'Brenn').level).toBe(3.5);
    expect(after.outcome.rolls).toEqual([]);
  });

  test('an island in another cell is out of reach', () => {
    const after = sky()
      .edit(islands, 'Brenn', { cell: 'A2' })
      .order('Arden', 'attack Brenn')
      .advance();
    expect([after.rejections().length, spent(after)]).toEqual([1, 0]);
  });
});
