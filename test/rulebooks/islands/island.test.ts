import { decisions } from '../../../src/engine/common/decisions';
import { readiness } from '../../../src/engine/play/forecast';
import { islands as rulebook } from '../../../src/rulebooks/islands';
import { fightToTheEnd } from '../../../src/rulebooks/islands/fight/contests';
import { join } from '../../../src/rulebooks/islands/founding/start';
import { finds } from '../../../src/rulebooks/islands/tables/content';
import { creatures } from '../../../src/rulebooks/islands/tables/creatures';
import { fighters } from '../../../src/rulebooks/islands/tables/fights';
import { costs } from '../../../src/rulebooks/islands/tables/house-rules';
import { asteroids, islands } from '../../../src/rulebooks/islands/tables/islands';
import { scriptedDice } from '../../support/game';
import { duel, PLAIN, reportOf, sky, spent } from './sky';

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
      level: 1.006,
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

  const comets = (count) => sky().with(asteroids, { island: 'Arden', find: 'Comet', count });

  test('a find adds to those in reach', () => {
    const after = comets(2)
      .edit(islands, 'Arden', { nextFind: 'Comet' })
      .order('Arden', 'search')
      .advance();
    expect(after.rows(asteroids)).toMatchObject([{ count: 3 }]);
  });

  test.each([
    ['search all', 0, 100],
    ['absorb all', 3, 6],
    ['absorb all', 70, 100],
  ])('at 2 points each, “%s” with %i in reach spends %i of 101', (line, count, cost) => {
    const at = (count ? comets(count) : sky())
      .houseRule(costs.search, 2)
      .houseRule(costs.absorb, 2);
    expect(spent(at.order('Arden', line).advance())).toBe(cost);
  });

  test.each(['search all', 'absorb all'])('“%s” with no points left is rejected', (line) => {
    expect(comets(1).order('Arden', 'search 101', line).advance().rejections()).toEqual([
      'That costs 1 action point, with 0 left.',
    ]);
  });

  test('one order makes 1,000 searches at most', () => {
    const refusal = (count) => sky().order('Arden', `search ${count}`).advance().rejections()[0];
    expect([refusal(1000), refusal(1001)]).toEqual([
      expect.stringMatching(/^That costs/),
      expect.stringMatching(/searches at most/),
    ]);
  });

  test('a find of weight 0 is never found', () => {
    const at = sky();
    const none = at
      .rows(finds)
      .reduce((each, { find }) => each.edit(finds, find, { weight: 0 }), at);
    expect(none.order('Arden', 'search').advance().rejections()).toHaveLength(1);
  });

  test('one that adds no level is not announced as growth', () => {
    const after = comets(1).edit(finds, 'Comet', { level: 0 }).order('Arden', 'absorb').advance();
    expect(reportOf(after).join()).not.toContain('Arden');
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

describe('islands/annex: who fights, who pays, and what ends', () => {
  const beast = (creature, island, vitality) => ({ creature, island, ...PLAIN, vitality });
  const zoo = () => sky().with(creatures, beast('Bear', 'Arden', 40), beast('Ox', 'Brenn', 30));
  const fighting = (at) => at.where(fighters, 'over', false).map(({ fighter }) => fighter);
  const attacking = (at, line = 'attack Brenn') => at.order('Arden', line).advance();
  const named = (at, answer) => at.edit(decisions, ['islands/annex', 'Arden'], { answer });

  test('the attacker pays, and the question is under its name', () => {
    const after = attacking(sky());
    expect(after.ledger('islands/costs')).toMatchObject([{ key: ['Arden'], change: -10 }]);
    expect(after.rows(decisions)).toMatchObject([{ side: 'Arden' }]);
  });

  test('champions fight, unless the order names another', () => {
    expect(fighting(attacking(zoo()))).toEqual(['Aria', 'Grom']);
    expect(fighting(attacking(zoo(), 'attack Brenn with Bear'))).toEqual(['Bear', 'Grom']);
  });

  test('with the champions busy, the toughest of the rest do', () => {
    const at = duel(zoo().with(creatures, beast('Cub', 'Arden', 5)));
    expect(fighting(attacking(at))).toEqual(['Aria', 'Bear', 'Grom', 'Ox']);
  });

  test.each(['Arden', 'Brenn'])('if %s has no creature there is no fight', (island) => {
    const [empty] = sky().where(creatures, 'island', island);
    const at = sky()
      .with(islands, { island: 'Mull' })
      .edit(creatures, [empty.creature, island], { island: 'Mull' });
    expect(fighting(attacking(at))).toEqual([]);
  });

  test('an island that is annexed cannot be attacked', () => {
    expect(attacking(sky().edit(islands, 'Brenn', { annexed: true })).rejections()).toHaveLength(1);
  });

  test('a leader who is attacked at home first stays there', () => {
    const at = zoo()
      .with(islands, { island: 'Abar', cell: 'A1' })
      .with(creatures, beast('Yak', 'Abar', 10))
      .order('Abar', 'attack Arden');
    expect(fighting(attacking(at, 'attack Brenn with Aria'))).toEqual([
      'Aria',
      'Bear',
      'Grom',
      'Yak',
    ]);
  });

  test.each(['Arden', 'Brenn'])('nothing is won once the GM has ticked %s as annexed', (island) => {
    const after = named(attacking(sky()), 'attacker')
      .edit(islands, island, { annexed: true })
      .advance();
    expect(after.ledger('islands/annex')).toEqual([]);
  });

  test('“nobody” ends the attack, and annexes nothing', () => {
    expect(named(attacking(sky()), 'nobody').advance().rows(islands)).toMatchObject([
      { attacking: null, annexed: false },
      { annexed: false },
    ]);
  });

  test('the loser’s fights end, and the winner’s others go on', () => {
    const at = zoo()
      .edit(islands, 'Brenn', { level: 3 })
      .with(islands, { island: 'Mull' })
      .with(creatures, beast('Yak', 'Mull', 40))
      .with(fighters, { fighter: 'Bear', creature: 'Bear', island: 'Arden', fight: 5 })
      .with(fighters, { fighter: 'Yak', creature: 'Yak', island: 'Mull', fight: 5 })
      .with(fighters, { fighter: 'Ox', creature: 'Ox', island: 'Brenn', fight: 5 });
    const after = named(attacking(at), 'attacker').advance();
    expect(fighting(after)).toEqual(['Bear', 'Yak']);
    expect(after.ledger('islands/annex').filter(({ column }) => column === 'points')).toMatchObject(
      [{ key: ['Brenn'], after: 0 }],
    );
  });
});

test('islands/size: each new island has a cell to itself', () => {
  const cause = { rule: 'campaign/roster', working: () => '' };
  const after = sky().run((turn) => join(turn, { side: 'Mull', details: '', cause }));
  expect(after.get(islands, 'Mull').cell).toBe('A2');
});
