import { effects } from '../../../src/engine/common/effects';
import { dice } from '../../../src/engine/numbers/dice';
import { harvest } from '../../../src/rulebooks/kiero/harvest/table';
import { join } from '../../../src/rulebooks/kiero/start';
import { domains } from '../../../src/rulebooks/kiero/tables/domains';
import { hexes } from '../../../src/rulebooks/kiero/tables/hexes';
import {
  raidsDestroyStores,
  retainedPerWorker,
  totalIsPotential,
} from '../../../src/rulebooks/kiero/tables/house-rules';
import { terrains } from '../../../src/rulebooks/kiero/tables/terrains';
import { farm, hex, valmont } from './realm';

const crop = (played) => played.get(harvest, 'A1', 'food');
const under = (effect, realm) => realm.with(effects, { side: 'Valmont', name: 'Omen', effect });
const ordered = (realm, line) => realm.order('Valmont', line).advance();

describe('kiero/workers', () => {
  test('potential 1.155 has room for 115 whole families', () => {
    expect(crop(valmont({}, farm('A1', { foodPotential: 1.155 })).advance()).workers).toBe(115);
  });

  test('families that just fill their room are not told as idle', () => {
    const played = ordered(valmont({ families: 2000 }, farm('A1')), 'assign A1 food 2000');
    expect(played.told('kiero/workers')).toEqual([]);
    expect(played.told().join()).toContain('2,000 at work');
  });
});

test('kiero/survey: by the switch, a total below 0 is a potential of 0', () => {
  const realm = valmont({}, hex('A1', { foodPotential: null }))
    .edit(terrains, 'Plain', { food: dice(1, 6, -3) })
    .houseRule(totalIsPotential, true);
  expect(realm.advance({ 'kiero/survey': -2 }).get(hexes, 'A1').foodPotential).toBe(0);
});

test('kiero/raid: a loss is rounded down to four decimals, and empty stores are not named', () => {
  const played = valmont({ raid: 'small', food: 10.0005 }, hex('A1'))
    .houseRule(raidsDestroyStores, true)
    .advance();
  expect(played.ledger('kiero/raid')).toMatchObject([{ change: -1 }]);
  expect(played.told('kiero/raid').join()).not.toMatch(/goods/i);
});

describe('kiero/yield', () => {
  test('a penalty takes the whole gross output at worst, which leaves the 0.3 retained', () => {
    const played = under('quality -150%', valmont({ food: 5000 }, farm('A1'))).advance({
      'kiero/quality': 10,
    });
    expect(played.get(domains, 'Valmont').food).toBe(5000 - 300);
  });

  test('a harvest that just repays its seed has not failed', () => {
    const played = valmont({}, farm('A1'))
      .houseRule(retainedPerWorker, 0.5)
      .advance({ 'kiero/quality': 5 });
    expect(crop(played).net).toBe(0);
    expect(played.told().join()).not.toContain('does not repay');
  });
});

describe('kiero/workers: optimise', () => {
  const placed = (realm) => ordered(realm, 'optimise').get(hexes, 'A1').foodFamilies ?? 0;
  const invaded = (gods) =>
    valmont({ families: 100, raid: 'invasion', gods }, farm('A1', { foodFamilies: 0 }));

  test('counts the gods and timed effects in the sense that the harvest does', () => {
    // The mean quality is 0.32 at -7 and 0.21 at -9, against the 0.3 retained.
    expect([placed(invaded('blessed')), placed(invaded('cursed'))]).toEqual([100, 0]);
    expect(placed(under('quality +2', invaded('cursed')))).toBe(100);
  });

  test.each([
    ['A1', 'B1'],
    ['B1', 'A1'],
  ])('families that food has no use for go to %s, which produces more than %s', (better, worse) => {
    const land = [
      hex(better, { goodsPotential: 1, goodsQuality: 2 }),
      hex(worse, { goodsPotential: 1, goodsQuality: 0.5 }),
    ];
    const played = ordered(valmont({ families: 100 }, ...land), 'optimise food');
    expect(played.get(hexes, better).goodsFamilies).toBe(100);
  });
});

test('kiero/survey: a newcomer’s hexes take a letter that is free', () => {
  const cause = { rule: 'campaign/roster', working: () => '' };
  const after = valmont({}, hex('A1')).run((turn) => join(turn, { side: 'Corbie', cause }));
  expect(after.where(hexes, 'domain', 'Corbie')[0].hex).toBe('B1');
});
