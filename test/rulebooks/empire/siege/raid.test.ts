import { only, say } from '../../../../src/engine';
import { raidFormula } from '../../../../src/rulebooks/empire/siege/raid';
import { armies } from '../../../../src/rulebooks/empire/tables/armies';
import { buildings } from '../../../../src/rulebooks/empire/tables/buildings';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { gameAt } from '../../../support/game';
import { atWar, withArmy } from '../field';
import { CALM, changeBy } from '../realm';

const RAID = 'empire/raid';
/** Mobility 30 against 10 and a fort of 2: 50% + 20% - 30% = 40%. */
const border = () =>
  withArmy(atWar().edit(regions, 'Fenwick', { fort: 2 }), 'Arden', 'Oakvale', 3).with(units, {
    faction: 'Brenn',
    unit: 'Company',
    region: 'Fenwick',
    count: 1,
  });
const dice = (roll) => ({ ...CALM, [`${RAID} Arden 1 chance`]: roll, [`${RAID} Arden 1 loot`]: 4 });
const loot = (after) =>
  ['funds', 'food', 'manpower'].map((stock) => changeBy(after, RAID, 'Arden', stock));

describe('empire/raid', () => {
  test.each(['raid Fenwick', 'грабить Fenwick', 'Fenwick 약탈', 'piller Fenwick'])(
    '“%s” brings mobility x the roll, and ten times that in food and manpower',
    (line) => {
      expect(loot(border().order('Arden', line).advance(dice(40)))).toEqual([120, 1200, 1200]);
    },
  );

  test('no roll shows either side the other’s mobility', () => {
    const after = border().order('Arden', 'raid Fenwick').advance(dice(40));
    const rolls = after.outcome.rolls.filter(({ rule }) => rule === RAID);
    expect(rolls.map(({ threshold, audience }) => [threshold, audience])).toEqual([
      [undefined, only('Arden', 'Brenn')],
      [undefined, only('Arden')],
    ]);
    const odds = after.outcome.events.filter(({ text }) => say(text, 'en').includes('of 40%'));
    expect(odds).toMatchObject([{ rule: RAID, audience: 'gm' }]);
  });

  test('it fails just over its chance, and the army has not marched', () => {
    const start = border().edit(armies, ['Arden', 1], { destination: 'Fenwick' });
    const after = start.order('Arden', 'raid Fenwick').advance(dice(41));
    expect(loot(after)).toEqual([0, 0, 0]);
    expect(after.get(armies, 'Arden', 1).region).toBe('Oakvale');
  });

  test('it needs a hostile neighbour, and comes once a turn', () => {
    const after = border()
      .with(regions, { region: 'Moor', faction: 'Brenn' })
      .order('Arden', 'raid Oakvale', 'raid Moor', 'raid Fenwick', 'raid Fenwick')
      .advance(dice(1));
    expect(after.rejections()).toEqual([
      'Oakvale is not held by a faction that you are at war with.',
      'Arden army 1 is not in or beside Moor.',
      'Arden army 1 already raids this turn.',
    ]);
    expect(loot(after)[0]).toBe(120);
  });

  test('a peace in the same turn calls it off', () => {
    const start = border().order('Arden', 'raid Fenwick', 'peace with Brenn');
    expect(loot(start.order('Brenn', 'peace with Arden').advance(dice(1)))).toEqual([0, 0, 0]);
  });

  test('it succeeds about as often as its chance', () => {
    const { position, rulebooks } = border().order('Arden', 'raid Fenwick');
    const wins = Array.from({ length: 200 }, (_, at) =>
      gameAt(rulebooks, { ...position, turn: at + 1 }).advance(CALM),
    ).filter((after) => loot(after)[0] > 0);
    // 80 are expected, with a standard deviation of 7.
    expect(Math.abs(wins.length - 80)).toBeLessThan(21);
  });

  test.each([
    [30, 10, 2, 0.4],
    [0, 10, 3, 0],
    [90, 0, 0, 1],
  ])('EMPIRE_RAID_CHANCE(%i, %i, %i) is %d', (mobility, garrison_mobility, fort, chance) => {
    expect(raidFormula.calculate({ mobility, garrison_mobility, fort }, atWar())).toBe(chance);
  });
});

test.each([
  [
    'an army of the holder’s counts as garrison',
    (start) => withArmy(start, 'Brenn', 'Fenwick', 1),
    40 - 10,
  ],
  [
    'the holder’s wall is a level of fort',
    (start) => start.with(buildings, { region: 'Fenwick', building: 'Wall' }),
    40 - 15,
  ],
])('empire/raid: %s', (_, defended, chance) => {
  const raided = (roll) =>
    loot(defended(border()).order('Arden', 'raid Fenwick').advance(dice(roll)))[0];
  expect([raided(chance), raided(chance + 1)]).toEqual([30 * 4, 0]);
});
