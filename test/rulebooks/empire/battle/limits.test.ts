import { players } from '../../../../src/engine/common/players';
import { contests } from '../../../../src/rulebooks/empire/battle/contests';
import { battlesWait } from '../../../../src/rulebooks/empire/battle/pause';
import { armies, troops } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { stances } from '../../../../src/rulebooks/empire/tables/commands';
import { effect } from '../../../../src/rulebooks/empire/tables/effect';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { unitKinds } from '../../../../src/rulebooks/empire/tables/units';
import { rollsOf } from '../../../support/game';
import { atWar, withArmy } from '../field';
import { CALM, changeBy, under } from '../realm';
import { armyOf, countOf, engaged, facing, FED, round } from './lines';

describe('empire/clash', () => {
  const manpowerLeft = (effect) =>
    armyOf(round(engaged(facing(7, 7, {}, {}, under(effect, atWar())))), 'Brenn').manpower;

  test('power is rounded down: 70 x 105% is 73, which leads by 3', () => {
    expect(manpowerLeft('power +5%')).toBe(1000 - (73 + 3));
  });

  test('power stops at 0, so the foe’s 70 leads by no more than 70', () => {
    const after = round(engaged(facing(7, 7, {}, {}, under('power -500', atWar()))));
    expect(armyOf(after, 'Arden').manpower).toBe(1000 - (70 + 70));
  });

  test('morale stops at 0', () => {
    const after = round(engaged(facing(12, 7, {}, { morale: 10 })));
    expect(changeBy(after, 'empire/clash', ['Brenn', 1], 'morale')).toBe(-10);
  });

  test('damage beyond the last of the weakest units is carried', () => {
    const start = facing(12, 7)
      .with(unitKinds, { unit: 'Rabble', strength: 1 })
      .with(troops, { faction: 'Brenn', army: 1, unit: 'Rabble', count: 2 });
    expect(round(engaged(start)).rows(battles)[0].defenderDamage).toBe(8 - 2);
  });
});

describe('empire/battle', () => {
  test('if both fall in a tied clash, the defender holds', () => {
    const after = round(engaged(facing(1, 1), { attackerDamage: 10, defenderDamage: 10 }));
    expect(after.told('empire/battle').slice(-2)).toEqual([
      'Fenwick: Arden army 1 has no unit left. Brenn army 1 wins.',
      'Brenn army 1 has won with its last unit, and is no more.',
    ]);
  });

  test('an army that starves to 0 morale loses before the phase is rolled', () => {
    const after = round(engaged(facing(7, 7, {}, { food: 0, morale: 50 })));
    expect([after.rows(battles), rollsOf(after, 'empire/phase')]).toEqual([[], []]);
  });

  test.each([
    [4, false],
    [5, true],
  ])('after round %i it is said to go on next turn: %s', (played, said) => {
    const told = round(engaged(facing(7, 7), { rounds: played - 1 })).told('empire/battle');
    expect(told.join().includes('goes on next turn')).toBe(said);
  });

  test('armies of different numbers fight it out', () => {
    const start = withArmy(
      withArmy(atWar(), 'Arden', 'Fenwick', 12, { ...FED, army: 2 }),
      'Brenn',
      'Fenwick',
      1,
      FED,
    );
    expect(round(engaged(start, { attackingArmy: 2 })).find(armies, 'Brenn', 1)).toBeUndefined();
  });

  test('it waits for a player who defends, too', () => {
    const start = facing(12, 7)
      .with(players, { player: 'Bob', sides: ['Brenn'] })
      .houseRule(battlesWait, true);
    expect(start.advance(CALM).told('empire/battle')).toEqual([expect.stringContaining('waits')]);
  });

  test('one that the GM starts is fought where the defender stands, and lists the attacker first', () => {
    const between = ['Arden 1', 'Brenn 1'] as const;
    const after = facing(7, 7, { region: 'Oakvale' }).run((turn) => contests.start(turn, between));
    expect(after.rows(battles)).toMatchObject([
      { attacker: 'Arden', defender: 'Brenn', region: 'Fenwick' },
    ]);
    expect(contests.open(after)[0].sides.map(({ id }) => id)).toEqual(between);
  });
});

test('empire/retreat: an attacker that gets away leaves the field to the defender', () => {
  const after = round(engaged(facing(7, 7, { morale: 29, retreatUnder: 30 })));
  expect(after.rows(armies).map(({ region }) => region)).toEqual(['Oakvale', 'Fenwick']);
});

describe('empire/discipline', () => {
  const earned = (start) => armyOf(round(start), 'Arden').discipline;

  test('a stance’s adds to power for its round', () => {
    const start = engaged(facing(10, 10, { stance: 'Steady' })).edit(stances, 'Steady', {
      effect: effect({ discipline: '+20%' }),
    });
    expect(armyOf(round(start), 'Brenn').manpower).toBe(1000 - (120 + 20));
  });

  test('destroying an army or breaking a garrison adds 2%', () => {
    expect(earned(engaged(facing(12, 1)))).toBe(0.02);
    const garrison = { garrison: true, morale: 25 };
    expect(earned(engaged(facing(12, 7, {}, garrison), { kind: 'siege' }))).toBe(0.02);
  });

  test('a foe that was broken before any round teaches nothing', () => {
    expect(earned(engaged(facing(12, 7, {}, { morale: 0 })))).toBe(0);
  });

  test('at 30% no gain is announced', () => {
    const after = round(engaged(facing(12, 1, { discipline: 0.3 })));
    expect(after.told('empire/discipline')).toEqual([]);
  });
});

test('empire/siege: with no fort, a garrison loses with its last unit', () => {
  const after = round(engaged(facing(12, 1, {}, { garrison: true }), { kind: 'siege' }));
  expect(after.get(regions, 'Fenwick').occupier).toBe('Arden');
  expect(after.told().join()).not.toContain('Fort');
});

test('empire/capture: the prizes of a naval victory are the loser’s ships', () => {
  const fleet = { service: 'naval' };
  const start = facing(12, 7, fleet, { ...fleet, morale: 25 });
  const after = round(engaged(start, { kind: 'naval' }), { 'empire/capture': 2 });
  expect(countOf(after, 'Arden', 'Hulk')).toBe(12 + 2);
});

test('empire/capture: a fleet that wins with its last ship takes no prizes', () => {
  const fleet = { service: 'naval' };
  const start = facing(3, 3, { ...fleet, discipline: 0.1 }, { ...fleet, morale: 25 });
  const after = round(engaged(start, { kind: 'naval', attackerDamage: 30 }), {
    'empire/capture': 1,
  });
  expect([armyOf(after, 'Arden'), rollsOf(after, 'empire/capture')]).toEqual([undefined, []]);
});

test.each([
  ['wins', 7, 12, { morale: 25 }, {}],
  ['loses', 12, 7, {}, { morale: 25 }],
])(
  'empire/siege: a garrison that %s stands down in that very round',
  (_, arden, brenn, ardens, brenns) => {
    const start = facing(arden, brenn, ardens, { ...brenns, garrison: true });
    expect(armyOf(round(engaged(start, { kind: 'siege' })), 'Brenn')).toBeUndefined();
  },
);
