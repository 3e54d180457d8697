import { dice, Misread, range } from '../../../src/engine';
import { kiero } from '../../../src/rulebooks/kiero';
import {
  qualityDice,
  raids,
  totalIsPotential,
} from '../../../src/rulebooks/kiero/tables/house-rules';
import { countableDice, water } from '../../../src/rulebooks/kiero/tables/kinds';
import { yieldTable } from '../../../src/rulebooks/kiero/tables/yield-table';
import { game, gameAt } from '../../support/game';

const printed = game(kiero);

function call(name, values, world = printed) {
  const formula = kiero.presentation.formulas.find((each) => each.name === name);
  const args = Object.entries(formula.parameters).map(([parameter, { kind }], at) => [
    parameter,
    at < values.length ? kind.read({ value: values[at] }, world) : kind.blank,
  ]);
  return formula.calculate(Object.fromEntries(args), world);
}

test.each([
  ['KIERO_YIELD', [2500, 20, 1], 1400],
  ['KIERO_YIELD', [2500, 20, 1, 'workers'], 2000],
  ['KIERO_YIELD', [1000, 25, 1.5, 'gross'], 1500],
  ['KIERO_YIELD', [1000, 25, 1.5, 'retenue'], 300],
  ['KIERO_YIELD', [1000, 25, 0.1], -200],
  ['KIERO_YIELD', [100, 25, 2], 170],
  ['KIERO_YIELD', [300, 25, 2], 510],
  ['KIERO_POTENTIAL', [21], 50],
  ['KIERO_QUALITY', [0], 0.1],
  ['KIERO_DICE', ['Plaine', 'Nourriture', true], '4d6+1'],
  ['KIERO_DICE', ['forest', 'materials'], '3d6-1'],
  ['KIERO_DICE', ['marais', 'Objet', true], '2d6'],
  ['KIERO_DICE', ['Лес', '식량', 0.5], '4d6+3'],
  ['KIERO_DICE', ['Лес', '식량', 0.4], '3d6+3'],
  ['KIERO_MODIFIER', [3, 0.5, 'large', 'blessed'], -2],
  ['KIERO_MODIFIER', [-1, 2], 3],
  ['KIERO_MODIFIER', [0, 1, 'petit raid', 'malédiction'], -3],
  ['KIERO_EXPECTED', [216, 50, 0], 151.3],
  ['KIERO_EXPECTED', [216, 50], 151.3],
  ['KIERO_EXPECTED', [2500, 20, 15], 3400],
  ['KIERO_EXPECTED', [100, 20, -15], -20],
])('%s%j is %s', (name, args, gives) => {
  expect(call(name, args)).toBe(gives);
});

test('the whole printed table', () => {
  const column = (name) =>
    range(3, 18)
      .map((roll) => call(name, [roll]))
      .join(' ');
  expect(column('KIERO_POTENTIAL')).toBe('0 1 3 5 8 13 19 25 25 31 38 42 45 48 49 50');
  expect(column('KIERO_QUALITY')).toBe('0.1 0.5 0.5 0.5 0.5 0.5 1 1 1 1 1.5 1.5 1.5 1.5 1.5 2');
});

test('formulas follow the house rules and tabs that they are given', () => {
  expect(call('KIERO_POTENTIAL', [20], printed.houseRule(totalIsPotential, true))).toBe(20);
  expect(call('KIERO_QUALITY', [18], printed.edit(yieldTable, 18, { quality: 3 }))).toBe(3);
  expect(call('KIERO_MODIFIER', [0, 1, 'small'], printed.houseRule(raids.small.modifier, -1))).toBe(
    -1,
  );
  // A d4 gives 0.1 three times and 0.5 once: a mean of 0.2.
  expect(call('KIERO_EXPECTED', [100, 1], printed.houseRule(qualityDice, dice(1, 4)))).toBe(-10);
});

test('an impossible last quality is refused by name', () => {
  expect(() => call('KIERO_MODIFIER', [0, 15])).toThrow(
    'last_quality: No harvest has a quality of 15',
  );
});

test('an empty yield table is a problem, and gives no number', () => {
  const empty = gameAt([kiero], { ...printed.position, tables: {} });
  expect(empty.problems()).toEqual([expect.stringContaining('The yield table has no rows')]);
  expect(() => call('KIERO_QUALITY', [10], empty)).toThrow('The yield table has no rows');
});

describe('cells', () => {
  test.each([
    [{ value: true }, true],
    [{ value: 'non' }, false],
    [{ value: 0.6, format: 'percent' }, 0.6],
    [{ value: '60 %' }, 0.6],
    [{ value: 60 }, 0.6],
    [{ value: '0,6' }, 0.6],
  ])('water %j is %s', (entry, value) => {
    expect(water().read(entry, printed)).toBe(value);
  });

  test.each([{ value: 150 }, { value: -1 }, { value: 'river' }, { value: 1, format: 'date' }])(
    'water %j is refused',
    (entry) => {
      expect(water().read(entry, printed)).toBeInstanceOf(Misread);
    },
  );

  test('dice too many to count are refused', () => {
    expect(countableDice().read({ value: '3d+1' }, printed)).toEqual(dice(3, 6, 1));
    expect(countableDice().read({ value: '6d6' }, printed)).toEqual(dice(6, 6));
    expect(countableDice().read({ value: '5d20' }, printed)).toEqual(dice(5, 20));
    expect(countableDice().read({ value: '300d6' }, printed)).toBeInstanceOf(Misread);
  });
});
