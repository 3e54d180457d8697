import { effects } from '../../../../src/engine/common/effects';
import { clashFormula } from '../../../../src/rulebooks/empire/battle/damage';
import { battleRound } from '../../../../src/rulebooks/empire/battle/menu';
import { troops } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { unitKinds } from '../../../../src/rulebooks/empire/tables/units';
import { gameAt } from '../../../support/game';
import { atWar } from '../field';
import { armyOf, countOf, engaged, facing, round } from './lines';

const FIRST = 'Arden 1 Brenn 1 Fenwick 1';
const powers = (after) =>
  after
    .told('empire/clash')
    .flatMap((line) => /with power (\d+)/.exec(line)?.slice(1).map(Number) ?? []);

describe('empire/clash', () => {
  test('120 against 70 costs 170 manpower and 8 strength, against 20 and 1', () => {
    const after = round(engaged(facing(12, 7)), { 'empire/clash': 37 });
    expect(armyOf(after, 'Arden')).toMatchObject({ manpower: 980, morale: 100 });
    expect(armyOf(after, 'Brenn')).toMatchObject({ manpower: 830, morale: 63 });
    expect(after.rows(battles)).toMatchObject([{ attackerDamage: 1, defenderDamage: 8 }]);
    expect(after.told()).toEqual([
      'Battle of Fenwick, round 1.',
      'Arden army 1: 12 units, strength 120, morale 100.',
      'Brenn army 1: 7 units, strength 70, morale 100.',
      'Fire phase: the two sides trade volleys.',
      'Arden army 1 fights with power 120: 120 [Fire].',
      'Brenn army 1 fights with power 70: 70 [Fire].',
      'Arden army 1 has the upper hand by 120 - 70 = 50. It deals 120 + 50 = 170 damage, and takes 70 - 50 = 20.',
      'Brenn army 1 is shaken. Morale damage: 37, which leaves 63.',
      'Brenn army 1 takes 170 damage. Manpower: 170. Unit strength: 170 x 5% = 8. 8 is carried, too little to destroy a unit.',
      'Arden army 1 takes 20 damage. Manpower: 20. Unit strength: 20 x 5% = 1. 1 is carried, too little to destroy a unit.',
    ]);
    const { events, rolls } = after.outcome;
    expect(new Set([...events, ...rolls].map(({ audience }) => audience))).toEqual(
      new Set(['public']),
    );
  });

  test.each(['ru', 'ko', 'fr'])('the log is told in %s', (language) => {
    const lines = round(round(engaged(facing(12, 7))), { 'empire/phase': 2 }).told(
      undefined,
      language,
    );
    expect(lines.join()).toContain('120 + 50 = 170');
    expect(lines.join()).not.toMatch(/[{}]|army|damage/);
  });

  test('EMPIRE_CLASH gives the same', () => {
    const call = (power_a, power_b) => clashFormula.calculate({ power_a, power_b }, atWar());
    expect(call(120, 70)).toEqual([20, 1, 170, 8]);
    expect(call(10, 100)).toEqual([190, 9, 0, 0]);
    expect(call(120.9, 70.9)).toEqual([20, 1, 170, 8]);
  });

  test('leftover damage carries until it destroys a unit', () => {
    const after = round(round(engaged(facing(12, 7))));
    expect(countOf(after, 'Brenn')).toBe(6);
    expect(after.rows(battles)).toMatchObject([{ attackerDamage: 2, defenderDamage: 6 }]);
  });

  test('the weakest units go first', () => {
    const start = facing(12, 7)
      .with(unitKinds, { unit: 'Rabble', strength: 3 })
      .with(troops, { faction: 'Brenn', army: 1, unit: 'Rabble', count: 2 });
    const after = round(engaged(start));
    expect([countOf(after, 'Brenn', 'Rabble'), countOf(after, 'Brenn')]).toEqual([0, 7]);
    expect(after.rows(battles)[0].defenderDamage).toBe(8 - 2 * 3);
  });

  test('a tie harms no morale and needs no roll for it', () => {
    const after = round(engaged(facing(7, 7)));
    for (const side of ['Arden', 'Brenn']) {
      expect(armyOf(after, side)).toMatchObject({ morale: 100, manpower: 930 });
    }
    expect(after.outcome.rolls.map(({ rule }) => rule)).toEqual(['empire/phase']);
  });

  test('damage stops at 0, and so does the manpower that an army carries', () => {
    const after = round(engaged(facing(12, 5, {}, { manpower: 30 })));
    expect(armyOf(after, 'Arden').manpower).toBe(1000);
    expect(armyOf(after, 'Brenn').manpower).toBe(0);
  });
});

describe('empire/phase', () => {
  const mixed = (start = atWar()) =>
    engaged(facing(10, 10, {}, {}, start)).edit(unitKinds, 'Company', {
      fire: 1,
      shock: 2,
      mobility: 3,
      defence: 4,
    });
  const blessed = (effect) => atWar().with(effects, { side: 'Arden', name: 'Omen', effect });

  test.each([1, 2, 3, 4])('on %i each unit fights with that value', (roll) => {
    expect(powers(round(mixed(), { 'empire/phase': roll }))).toEqual([10 * roll, 10 * roll]);
  });

  test.each([
    [1, [36, 30]],
    [2, [30, 36]],
  ])('on 5 the environment favours side %i by a fifth', (side, expected) => {
    const after = round(mixed(), {
      'empire/phase': 5,
      [`empire/phase ${FIRST} side`]: side,
      [`empire/phase ${FIRST} environment`]: 3,
    });
    expect(powers(after)).toEqual(expected);
  });

  test('a realm’s phase bonus counts in its phase, and its power in all, unnamed', () => {
    const start = mixed(blessed('shock +50%, power +10%, naval power +100%'));
    const inShock = round(start, { 'empire/phase': 2 });
    expect(powers(inShock)).toEqual([33, 20]);
    expect(inShock.told().join()).not.toContain('Omen');
    expect(powers(round(start))).toEqual([11, 10]);
  });

  test('naval power adds to power at sea', () => {
    const fleet = { service: 'naval' };
    const start = facing(10, 10, fleet, fleet, blessed('power +10%, naval power +25%'));
    expect(powers(round(engaged(start, { kind: 'naval' })))).toEqual([135, 100]);
  });

  test('the four phases come equally often, and the environment one time in five', () => {
    const { rulebooks, position } = engaged(facing(7, 7));
    const logs = Array.from({ length: 500 }, (_, turn) =>
      gameAt(rulebooks, { ...position, turn })
        .run(battleRound.run)
        .told('empire/phase')
        .join(),
    );
    const share = (word) => logs.filter((log) => log.includes(word)).length / logs.length;
    for (const phase of ['Fire', 'Shock', 'Mobility', 'Defence']) {
      expect(share(phase)).toBeCloseTo(0.25, 1);
    }
    expect(share('environment')).toBeCloseTo(0.2, 1);
  });
});

describe('empire/discipline', () => {
  test('adds to power, and cuts morale and manpower damage but not unit losses', () => {
    const after = round(engaged(facing(12, 5, {}, { discipline: 0.4 })), { 'empire/clash': 50 });
    expect(powers(after)).toEqual([120, 70]);
    expect(armyOf(after, 'Brenn')).toMatchObject({ morale: 100 - 30, manpower: 1000 - 102 });
    expect(after.rows(battles)[0].defenderDamage).toBe(8);
  });

  test('the realm’s adds to the army’s, and the cut stops at half', () => {
    const drilled = atWar().with(effects, {
      side: 'Brenn',
      name: 'Drill',
      effect: 'discipline +35%',
    });
    const after = round(engaged(facing(12, 4, {}, { discipline: 0.4 }, drilled)));
    expect(powers(after)).toEqual([120, 70]);
    expect(armyOf(after, 'Brenn')).toMatchObject({ morale: 100 - 12, manpower: 1000 - 85 });
  });

  test.each([
    [0, 0.02],
    [0.29, 0.3],
    [0.4, 0.4],
  ])('a victory takes it from %d to %d', (discipline, expected) => {
    const after = round(engaged(facing(12, 7, { discipline }, { morale: 25 })));
    expect(armyOf(after, 'Arden').discipline).toBe(expected);
  });
});

describe('empire/retreat', () => {
  const wavering = (rounds) =>
    engaged(facing(7, 7, {}, { morale: 29, retreatUnder: 30 }), { rounds });

  test.each([
    [1, 100],
    [2, 75],
    [3, 50],
    [4, 25],
  ])('in round %i it succeeds on %i, before any phase, and teaches the foe nothing', (n, roll) => {
    const after = round(wavering(n - 1), { 'empire/retreat': roll });
    expect(after.rows(battles)).toEqual([]);
    expect(armyOf(after, 'Brenn')).toMatchObject({ morale: 29, manpower: 1000 });
    expect(armyOf(after, 'Brenn').region).not.toBe('Fenwick');
    expect(armyOf(after, 'Arden').discipline).toBe(0);
    expect(after.told('empire/phase')).toEqual([]);
  });

  test.each([
    [2, 76],
    [3, 51],
    [4, 26],
    [5, 1],
  ])('in round %i it fails on %i, and the army fights', (n, roll) => {
    const after = round(wavering(n - 1), { 'empire/retreat': roll });
    expect(armyOf(after, 'Brenn')).toMatchObject({ region: 'Fenwick', manpower: 930 });
    expect(after.outcome.rolls.some(({ rule }) => rule === 'empire/retreat')).toBe(n < 5);
  });

  test('nobody retreats at the very morale named', () => {
    const after = round(engaged(facing(7, 7, {}, { morale: 30, retreatUnder: 30 })));
    expect(after.told('empire/retreat')).toEqual([]);
  });
});

describe('empire/battle', () => {
  test('a side loses at 0 morale, and falls back', () => {
    expect(round(engaged(facing(12, 7, {}, { morale: 26 }))).rows(battles)).toHaveLength(1);
    const after = round(engaged(facing(12, 7, {}, { morale: 25 })));
    expect(after.rows(battles)).toEqual([]);
    expect(armyOf(after, 'Brenn').region).toBe('Marsh');
  });

  test('a side with no units loses, and is no more', () => {
    const after = round(engaged(facing(12, 1)));
    expect(armyOf(after, 'Brenn')).toBeUndefined();
    expect(after.told()).toContain('Fenwick: Brenn army 1 has no unit left. Arden army 1 wins.');
  });

  test('if both break in a clash, the stronger holds', () => {
    const after = round(
      engaged(facing(1, 1, { discipline: 0.2 }, { morale: 25 }), { attackerDamage: 10 }),
    );
    expect(after.told('empire/battle').slice(-2)).toEqual([
      'Fenwick: Brenn army 1 breaks, its morale gone. Arden army 1 wins.',
      'Arden army 1 has won with its last unit, and is no more.',
    ]);
    expect(armyOf(after, 'Arden')).toBeUndefined();
  });

  test.each([
    [8, 'Arden'],
    [7, 'Brenn'],
  ])('if both starve, %i units against 7 leave the field to %s', (count, holder) => {
    const spent = { food: 0, morale: 50 };
    const after = round(engaged(facing(count, 7, spent, spent)));
    expect(after.told()).toContain('Arden army 1 goes hungry. Morale: 50 - 50 = 0.');
    expect(after.told('empire/battle').at(-1)).toContain(`${holder} army 1 wins`);
  });

  test('a fort with no units behind it holds until its morale is gone', () => {
    const start = engaged(facing(12, 0, {}, { garrison: true, morale: 50 }), { kind: 'siege' });
    const once = round(start.edit(regions, 'Fenwick', { fort: 1 }));
    expect(once.rows(battles)).toHaveLength(1);
    expect(round(once).get(regions, 'Fenwick').occupier).toBe('Arden');
  });
});
