import { effects } from '../../../../src/engine';
import { expeditionPrice } from '../../../../src/rulebooks/empire/colonies/discovery';
import { colonies, expeditions } from '../../../../src/rulebooks/empire/tables/colonies';
import { settlers } from '../../../../src/rulebooks/empire/tables/colonies';
import { price } from '../../../../src/rulebooks/empire/tables/prices';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { SYSTEMS } from '../../../../src/rulebooks/empire/tables/systems';
import { changeBy } from '../realm';
import { cape, discovered, newWorld, PARTY, QUIET } from './new-world';

describe('empire/discovery', () => {
  const RULE = 'empire/discovery';
  const atSea = (progress, start = newWorld()) =>
    start.with(expeditions, { faction: 'Arden', progress });

  test('costs 250 funds, and 50 more for a step beyond the third', () => {
    const after = newWorld({ funds: 250 }, { funds: 300 })
      .order('Arden', 'explore')
      .order('Brenn', 'explore')
      .advance({ ...QUIET, [RULE]: -5 });
    expect(changeBy(after, RULE, 'Arden', 'funds')).toBe(-250);
    expect(changeBy(after, RULE, 'Brenn', 'funds')).toBe(-300);
    expect(after.get(expeditions, 'Arden').progress).toBe(-5);
  });

  test('distance adds to the funds in a price, and leaves its other parts', () => {
    const after = newWorld({}, { funds: 300, food: 100 })
      .houseRule(expeditionPrice, price({ funds: 250, food: 100 }))
      .order('Brenn', 'explore')
      .advance(QUIET);
    const paid = ['funds', 'food'].map((stock) => changeBy(after, RULE, 'Brenn', stock));
    expect(paid).toEqual([-300, -100]);
  });

  test.each([
    [84, 15, { progress: 99, discovered: false }],
    [85, 15, { progress: 100, discovered: true }],
    [-44, -5, { progress: -49, discovered: false }],
    [-45, -5, undefined],
  ])('from %i, a roll of %i leaves %o', (from, roll, left) => {
    const after = atSea(from).advance({ ...QUIET, [RULE]: roll });
    expect(after.find(expeditions, 'Arden')).toEqual(left && expect.objectContaining(left));
  });

  test('adds voyage progress to the roll', () => {
    const charts = { side: 'Arden', name: 'Charts', turns: 2, effect: 'voyage progress +3' };
    const after = atSea(0)
      .with(effects, charts)
      .advance({ ...QUIET, [RULE]: 4 });
    expect(after.get(expeditions, 'Arden').progress).toBe(7);
  });

  test.each([
    ['Not enough', newWorld({ funds: 249 })],
    ['already at sea', atSea(0, newWorld({ funds: 250 }))],
    ['already found', discovered({ funds: 250 })],
    ['no region', newWorld({ funds: 250 }).edit(regions, 'Oakvale', { faction: null })],
  ])('is rejected, and costs nothing: %s', (reason, start) => {
    const after = start.order('Arden', 'explore').advance(QUIET);
    expect(after.rejections()).toEqual([expect.stringContaining(reason)]);
    expect(changeBy(after, RULE, 'Arden', 'funds')).toBe(0);
  });

  test('stands still while colonies are off', () => {
    const after = atSea(90).houseRule(SYSTEMS.colonies, false).advance(QUIET);
    expect(after.ledger(RULE)).toEqual([]);
  });
});

describe('empire/settlers', () => {
  const RULE = 'empire/settlers';
  const party = (faction, progress) => ({ faction, region: 'Cape Hope', progress });
  const race = (arden, brenn, script = {}) =>
    discovered()
      .with(settlers, party('Arden', arden), party('Brenn', brenn))
      .advance({ ...QUIET, [RULE]: 10, ...script });

  test.each(['settle Cape Hope', 'заселить Cape Hope', 'Cape Hope 개척', 'coloniser Cape Hope'])(
    '“%s” costs 200 funds, 2,000 manpower and 2,500 food',
    (line) => {
      const after = discovered(PARTY).order('Arden', line).advance(QUIET);
      for (const [stock, amount] of Object.entries(PARTY)) {
        expect(changeBy(after, RULE, 'Arden', stock)).toBe(-amount);
      }
    },
  );

  test.each([
    ['Explore first', newWorld(PARTY), 'Cape Hope'],
    ['Not enough', discovered({ ...PARTY, manpower: 1999 }), 'Cape Hope'],
    ['not an empty', discovered(PARTY), 'Ocean'],
    [
      'not an empty',
      discovered(PARTY).edit(regions, 'Cape Hope', { faction: 'Brenn' }),
      'Cape Hope',
    ],
    ['already bound', discovered(PARTY).with(settlers, party('Arden', 0)), 'Cape Hope'],
  ])('is rejected, and costs nothing: %s', (reason, start, region) => {
    const after = start.order('Arden', `settle ${region}`).advance(QUIET);
    expect(after.rejections()).toEqual([expect.stringContaining(reason)]);
    expect(changeBy(after, RULE, 'Arden', 'food')).toBe(0);
  });

  test('a rival’s secret party is no reason to reject one', () => {
    const start = discovered(PARTY).with(settlers, party('Brenn', 50));
    expect(start.order('Arden', 'settle Cape Hope').advance(QUIET).rejections()).toEqual([]);
  });

  test('a party is lost at -50, with all that it cost', () => {
    const after = race(-45, -44, { [RULE]: -5 });
    expect(after.rows(settlers)).toEqual([party('Brenn', -49)]);
    expect(changeBy(after, RULE, 'Arden', 'manpower')).toBe(0);
    expect(after.told(RULE)).toContain('The settlers for Cape Hope are lost.');
  });

  test('the rolls replace any development that the empty region had', () => {
    const after = discovered()
      .edit(regions, 'Cape Hope', { vitality: 3 })
      .with(settlers, party('Arden', 99))
      .advance({ ...QUIET, [RULE]: 7 });
    expect(cape(after)).toMatchObject({ vitality: 7, wealth: 7, culture: 7 });
  });

  test.each([
    [90, 20, 'Arden', 'Brenn'],
    [90, 91, 'Brenn', 'Arden'],
  ])('of parties at %i and %i, %s lands, and the people of %s go home', (a, b, winner, loser) => {
    const after = race(a, b);
    expect(cape(after).faction).toBe(winner);
    expect(after.rows(settlers)).toEqual([]);
    expect(changeBy(after, RULE, loser, 'manpower')).toBe(2000);
    expect(changeBy(after, RULE, winner, 'manpower')).toBe(0);
  });

  test('a dead heat is settled by lot', () => {
    expect(cape(race(90, 90, { [`${RULE} Cape Hope`]: 2 })).faction).toBe('Brenn');
  });

  test('a row outside the new world is a problem', () => {
    const start = discovered()
      .with(settlers, { faction: 'Arden', region: 'Bay' })
      .with(colonies, { region: 'Oakvale' });
    expect(start.problems()).toEqual([
      expect.stringContaining('Oakvale is not in the new world'),
      expect.stringContaining('Bay is not in the new world'),
    ]);
  });
});
