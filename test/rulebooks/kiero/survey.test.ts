import { dice, range } from '../../../src/engine';
import { kiero } from '../../../src/rulebooks/kiero';
import { harvest } from '../../../src/rulebooks/kiero/harvest/table';
import { hexes } from '../../../src/rulebooks/kiero/tables/hexes';
import {
  totalIsPotential,
  waterDice,
  waterShare,
} from '../../../src/rulebooks/kiero/tables/house-rules';
import { terrains } from '../../../src/rulebooks/kiero/tables/terrains';
import { yieldTable } from '../../../src/rulebooks/kiero/tables/yield-table';
import { hex, valmont } from './realm';

const UNKNOWN = { foodPotential: null, goodsPotential: null, materialsPotential: null };
const command = kiero.rules.menuCommands.find(({ id }) => id === 'survey').run;
const diceOf = (played) => played.outcome.rolls.map((roll) => roll.dice).join(' ');
const wild = (cells = {}) => valmont({}, hex('A1', { ...UNKNOWN, ...cells }));
const foodOn = (realm, total) =>
  realm.run(command, { 'kiero/survey A1 food': total }).get(hexes, 'A1').foodPotential;

describe('kiero/survey', () => {
  test.each([
    ['Plain', '3d6+1 1d6+3 1d6+2', 'lande'],
    ['Scrub', '3d6+2 1d6+3 1d6+2', 'fourré'],
    ['Forest', '3d6+3 3d6 3d6-1', 'jungle'],
    ['Rough', '2d6-1 1d6+3 3d6', 'rocaille'],
    ['Desert', '1d6-1 1d6 1d6+3', 'champs de neige'],
    ['Hill', '2d6 2d6 2d6', 'dune'],
    ['Mountain', '2d6-1 3d6 2d6+1', 'mesas'],
    ['Marsh', '2d6+4 2d6 1d6', 'fondriere'],
    ['Pond', '3d6+2 1d6 1d6', 'lac'],
    ['Hollow', '2d6-1 2d6+2 3d6', 'cayon'],
  ])('%s rolls %s, and is also called %s', (terrain, rolled, alias) => {
    expect(diceOf(wild({ terrain }).run(command))).toBe(rolled);
    expect(wild().names(terrains).named(alias)).toEqual([terrain]);
  });

  test.each([
    [true, '4d6+1'],
    [0.5, '4d6+1'],
    [0.9, '4d6+1'],
    [0.49, '3d6+1'],
    [false, '3d6+1'],
  ])('water of %s makes food, and food alone, roll %s', (water, food) => {
    expect(diceOf(wild({ water }).run(command))).toBe(`${food} 1d6+3 1d6+2`);
  });

  test('the share of water and its dice are house rules', () => {
    const realm = wild({ water: 0.3 }).houseRule(waterShare, 0.25).houseRule(waterDice, 2);
    expect(diceOf(realm.run(command))).toBe('5d6+1 1d6+3 1d6+2');
  });

  test('the total is looked up, and one outside the table takes its nearest end', () => {
    expect(foodOn(wild(), 9)).toBe(19);
    expect(foodOn(wild({ terrain: 'Forest' }), 21)).toBe(50);
    expect(foodOn(wild({ terrain: 'Desert' }), 0)).toBe(0);
  });

  test('a switch makes the total itself the potential', () => {
    expect(foodOn(wild({ terrain: 'Forest' }).houseRule(totalIsPotential, true), 20)).toBe(20);
  });

  test('the GM’s own terrains and rolls are used', () => {
    const realm = wild({ terrain: 'Oasis' })
      .with(terrains, {
        terrain: 'Oasis',
        food: dice(5, 6),
        goods: dice(1, 4),
        materials: dice(1, 4),
      })
      .with(yieldTable, { roll: 25, potential: 80, quality: 2 });
    expect([24, 25, 30].map((total) => foodOn(realm, total))).toEqual([50, 80, 80]);
  });

  test('a typed potential stands, 0 included, and nothing is rolled twice', () => {
    const once = wild({ foodPotential: 20, goodsPotential: 0 }).run(command);
    expect(once.outcome.rolls).toMatchObject([
      { label: 'kiero/survey A1 materials', audience: 'public' },
    ]);
    expect(once.get(hexes, 'A1')).toMatchObject({ foodPotential: 20, goodsPotential: 0 });
    expect(once.run(command).outcome).toMatchObject({ rolls: [], events: [] });
  });

  test('the menu command harvests nothing; a turn surveys first and then harvests', () => {
    const realm = wild({ foodFamilies: 5000 });
    expect(realm.run(command).rows(harvest)).toEqual([]);
    expect(realm.advance({ 'kiero/survey A1 food': 9 }).get(harvest, 'A1', 'food').workers).toBe(
      1900,
    );
  });

  test('it tells one short sentence for a domain, and one for unclaimed land', () => {
    const land = range(1, 30).map((n) => hex(`A${n}`, { foodPotential: null }));
    const realm = valmont({}, ...land, hex('Z1', { domain: null, goodsPotential: null }));
    expect(realm.run(command, { 'kiero/survey': 9 }).told()).toEqual([
      'Valmont surveys 30 hexes, and finds these potentials: A1 (food 19); A2 (food 19); A3 (food 19); A4 (food 19); A5 (food 19) and 25 more.',
      'A survey of 1 unclaimed hex finds these potentials: Z1 (goods 19).',
    ]);
  });
});
