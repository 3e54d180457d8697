import { dice } from '../../../src/engine';
import { effects } from '../../../src/engine/common/effects';
import { harvest } from '../../../src/rulebooks/kiero/harvest/table';
import { domains } from '../../../src/rulebooks/kiero/tables/domains';
import { hexes } from '../../../src/rulebooks/kiero/tables/hexes';
import * as house from '../../../src/rulebooks/kiero/tables/house-rules';
import { yieldTable } from '../../../src/rulebooks/kiero/tables/yield-table';
import { farm, hex, valmont } from './realm';

const quality = (total) => ({ 'kiero/quality': total });
const crop = (played, name = 'A1') => played.get(harvest, name, 'food');
const home = (played) => played.get(domains, 'Valmont');
const labels = (played) => played.outcome.rolls.map(({ label }) => label);

describe('kiero/workers', () => {
  test('potential 20 employs 2,000, each resource apart, and the rest are idle', () => {
    const land = farm('A1', {
      foodFamilies: 2500,
      goodsPotential: 5,
      goodsFamilies: 300,
      materialsFamilies: 40,
    });
    const played = valmont({ families: 3000 }, land).advance();
    expect(played.rows(harvest)).toMatchObject([
      { resource: 'food', workers: 2000 },
      { resource: 'goods', workers: 300 },
    ]);
    expect(played.told('kiero/workers')).toEqual([
      'In Valmont, 540 families stand idle, for want of room in A1 (food), A1 (materials).',
      'Valmont has 160 families with no hex to work.',
    ]);
  });

  test('a fractional potential is multiplied exactly', () => {
    expect(crop(valmont({}, farm('A1', { foodPotential: 1.15 })).advance()).workers).toBe(115);
  });

  test('the families per point are a house rule', () => {
    expect(
      crop(valmont({}, farm('A1')).houseRule(house.familiesPerPoint, 10).advance()).workers,
    ).toBe(200);
  });

  test('more families assigned than there are, or on nobody’s land, is a problem', () => {
    expect(valmont({ families: 1000 }, farm('A1')).problems()).toEqual([]);
    expect(valmont({ families: 999 }, farm('A1'), farm('A2', { domain: null })).problems()).toEqual(
      [
        expect.stringContaining('Valmont has 999 families, but 1,000 are assigned'),
        expect.stringContaining('a hex that no domain holds'),
      ],
    );
  });
});

describe('kiero/stewardship', () => {
  test('one roll of Stewardship - 3d6 serves every hex', () => {
    const played = valmont({ stewardship: 12 }, farm('A1'), farm('A2')).advance({
      'kiero/stewardship': 15,
    });
    expect(played.rows(harvest).map(({ modifier }) => modifier)).toEqual([-3, -3]);
    expect(labels(played)).toEqual([
      'kiero/stewardship Valmont',
      'kiero/quality A1 food',
      'kiero/quality A2 food',
    ]);
  });

  test.each([4, 0, -7])('a typed margin of %d is used unrolled, for one turn', (margin) => {
    const played = valmont({ stewardship: 12, margin }, farm('A1')).advance();
    expect(crop(played).modifier).toBe(margin);
    expect(labels(played)).toEqual(['kiero/quality A1 food']);
    expect(home(played).margin).toBeNull();
    expect(labels(played.advance())).toContain('kiero/stewardship Valmont');
  });

  test('with neither it is 0', () => {
    expect(crop(valmont({}, farm('A1')).advance()).modifier).toBe(0);
  });

  test('its dice are a house rule', () => {
    const realm = valmont({ stewardship: 12 }, farm('A1')).houseRule(
      house.stewardDice,
      dice(1, 20),
    );
    expect(crop(realm.advance({ 'kiero/stewardship': 1 })).modifier).toBe(11);
  });
});

describe('kiero/last-harvest', () => {
  test.each([
    [0.1, -4],
    [0.5, -2],
    [1, 0],
    [1.5, 2],
    [2, 4],
    [null, 0],
  ])('quality %s gives %d', (foodQuality, modifier) => {
    expect(crop(valmont({}, farm('A1', { foodQuality, goodsQuality: 2 })).advance()).modifier).toBe(
      modifier,
    );
  });

  test('a harvest carries into the next turn', () => {
    expect(crop(valmont({}, farm('A1')).advance(quality(18)).advance()).modifier).toBe(4);
  });

  test('a fallow turn clears it, and the row of Harvest', () => {
    const fallow = valmont({}, farm('A1'))
      .advance(quality(3))
      .order('Valmont', 'assign A1 food 0')
      .advance();
    expect(fallow.get(hexes, 'A1').foodQuality).toBeNull();
    expect(fallow.rows(harvest)).toEqual([]);
    expect(crop(fallow.order('Valmont', 'assign A1 food 10').advance()).modifier).toBe(0);
  });

  test('a quality that no harvest has is a problem; one of the GM’s table counts as the step below', () => {
    const realm = valmont({}, farm('A1', { foodQuality: 1.75 }));
    expect(realm.problems()).toEqual([
      'No harvest has a quality of 1.75. Use one of: 0.1; 0.5; 1; 1.5; 2.',
    ]);
    expect(crop(realm.edit(yieldTable, 17, { quality: 1.75 }).advance()).modifier).toBe(2);
  });
});

describe('kiero/raid', () => {
  test.each([
    ['small', -2],
    ['large', -4],
    ['invasion', -8],
  ])('%s gives %d once, and spares the stores', (raid, modifier) => {
    const played = valmont({ raid, goods: 100 }, farm('A1')).advance();
    expect(crop(played).modifier).toBe(modifier);
    expect(home(played)).toMatchObject({ raid: 'none', goods: 100 });
  });

  test.each([
    ['small', 900, 139.5],
    ['large', 750, 116.25],
    ['invasion', 500, 77.5],
  ])('with the switch, %s destroys stores before the harvest comes in', (raid, food, goods) => {
    const realm = valmont({ raid, margin: 30, food: 1000, goods: 155 }, farm('A1'));
    const played = realm.houseRule(house.raidsDestroyStores, true).advance();
    expect(home(played)).toMatchObject({ food: food + 1700, goods, materials: 0 });
    expect(played.ledger('kiero/raid')).toHaveLength(2);
  });
});

describe('kiero/gods', () => {
  test.each([
    ['blessed', 1],
    ['cursed', -1],
  ])('%s gives %d, turn after turn', (gods, modifier) => {
    const first = valmont({ gods }, farm('A1')).advance(quality(10));
    expect([first, first.advance()].map((played) => crop(played).modifier)).toEqual([
      modifier,
      modifier,
    ]);
  });
});

describe('kiero/quality', () => {
  test('the four modifiers add up, and Roll is the bare dice', () => {
    const realm = valmont(
      { margin: 2, raid: 'small', gods: 'blessed' },
      farm('A1', { foodQuality: 1.5 }),
    );
    expect(crop(realm.advance(quality(10)))).toMatchObject({ roll: 10, modifier: 3, quality: 1.5 });
  });

  test.each([
    [-30, 0.1],
    [30, 2],
  ])('a modifier of %d stays within the table', (margin, expected) => {
    expect(crop(valmont({ margin }, farm('A1')).advance()).quality).toBe(expected);
  });

  const twoFarms = valmont(
    {},
    farm('A1', { goodsPotential: 1, goodsFamilies: 1 }),
    farm('A2', { foodQuality: 2 }),
  );

  test('each hex and resource has its roll', () => {
    expect(labels(twoFarms.advance())).toEqual(
      ['A1 food', 'A1 goods', 'A2 food'].map((plot) => `kiero/quality ${plot}`),
    );
  });

  test('with the switch, hexes share a roll and keep their own last harvest', () => {
    const played = twoFarms.houseRule(house.rollPerDomain, true).advance(quality(10));
    expect(labels(played)).toEqual(['kiero/quality Valmont food', 'kiero/quality Valmont goods']);
    expect([crop(played).quality, crop(played, 'A2').quality]).toEqual([1, 1.5]);
  });

  test('an effect adds to the roll, or a share to the gross output, while it lasts', () => {
    const played = valmont({}, farm('A1'))
      .with(effects, {
        side: 'Valmont',
        name: 'Canals',
        effect: 'quality +3; quality +10%',
        turns: 1,
      })
      .advance(quality(10));
    expect(crop(played)).toMatchObject({ modifier: 3, gross: 1500, net: 1200 });
    expect(home(played).food).toBe(1350);
    expect(crop(played.advance()).modifier).toBe(2);
  });
});

describe('kiero/yield', () => {
  test('fractions are kept exactly', () => {
    const played = valmont({}, farm('A1', { foodFamilies: 333 })).advance(quality(13));
    expect(crop(played)).toMatchObject({ workers: 333, gross: 499.5, retained: 99.9, net: 399.6 });
  });

  test('what is retained is a house rule', () => {
    expect(
      crop(valmont({}, farm('A1')).houseRule(house.retainedPerWorker, 0.25).advance(quality(10)))
        .net,
    ).toBe(750);
  });

  test('the ledger and the report show the working, with the best and the worst', () => {
    const played = valmont({}, farm('A1'), farm('A2'), farm('A3'), farm('A4')).advance({
      ...quality(10),
      'kiero/quality A2 food': 18,
      'kiero/quality A4 food': 3,
    });
    expect(played.ledger()).toMatchObject([
      {
        change: 2900,
        working: '1,000 x (2 - 0.3) [A2] + 2,000 x (1 - 0.3) [A1, A3] + 1,000 x (0.1 - 0.3) [A4]',
      },
    ]);
    expect(played.told('kiero/yield')).toEqual([
      'In Valmont, 4,000 families work 4 hexes, for a net harvest of food 2,900. It is a year to remember in A2 (food). The harvest does not repay its seed in A4 (food).',
    ]);
  });
});

describe('kiero/stores', () => {
  test('a store stops at 0, and the shortage is told', () => {
    const played = valmont({ food: 150 }, farm('A1')).advance(quality(3));
    expect(home(played).food).toBe(0);
    expect(played.ledger().map(({ change }) => change)).toEqual([-200, 50]);
    expect(played.told('kiero/stores')).toContain('Valmont suffers a shortage: food 50.');
  });

  test.each(['A1', 'A2'])('all hexes are added up first, when %s fails', (name) => {
    const played = valmont({}, farm('A1'), farm('A2')).advance({
      ...quality(10),
      [`kiero/quality ${name} food`]: 3,
    });
    expect(home(played).food).toBe(500);
    expect(played.told().join()).not.toContain('shortage');
  });

  test.each([
    [1200, 100],
    [null, 200],
    [2000, 0],
  ])('with Families %s eating 0.5 each, %d of a harvest of 700 is left', (families, food) => {
    const played = valmont({ families }, farm('A1'))
      .houseRule(house.foodPerFamily, 0.5)
      .advance(quality(10));
    expect(home(played).food).toBe(food);
  });
});

test('the worked example of three domains', () => {
  const played = valmont(
    { families: 6000, margin: 2, raid: 'small', gods: 'blessed', food: 1000 },
    farm('A1', { foodFamilies: 2500, foodQuality: 1.5, goodsPotential: 5, goodsFamilies: 300 }),
    hex('A2', { terrain: 'Forest', water: true, foodPotential: null, foodFamilies: 1000 }),
    farm('B1', { domain: 'Cendres', foodPotential: 25, foodQuality: 1 }),
    farm('C1', { domain: 'Dorée', foodPotential: 5, foodFamilies: 800, foodQuality: 1 }),
  )
    .with(domains, {
      domain: 'Cendres',
      families: 1000,
      margin: -30,
      raid: 'invasion',
      gods: 'cursed',
      food: 150,
    })
    .with(domains, { domain: 'Dorée', families: 1000, margin: 30 })
    .advance();
  expect(crop(played)).toMatchObject({ workers: 2000, modifier: 3 });
  expect(crop(played, 'B1')).toMatchObject({ quality: 0.1, net: -200 });
  expect(crop(played, 'C1')).toMatchObject({ workers: 500, quality: 2, net: 850 });
  expect(played.get(hexes, 'A2').foodPotential).toBeGreaterThanOrEqual(8);
  expect(played.get(domains, 'Cendres')).toMatchObject({
    food: 0,
    raid: 'none',
    margin: null,
    gods: 'cursed',
  });
});
