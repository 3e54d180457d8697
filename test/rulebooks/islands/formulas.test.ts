import { Halt } from '../../../src/engine/problem';
import { formulas } from '../../../src/rulebooks/islands/formulas';
import { calculated } from '../formula';
import { sky } from './sky';

const call = (name, ...args) => calculated(formulas, name, args, sky());

test.each([
  ['ISLAND_RAISE_COST', [10, 13], 11 + 12 + 13],
  ['ISLAND_RAISE_COST', [10, 10], 0],
  ['ISLAND_SECOND_ATTACK', [90, 30], 1],
  ['ISLAND_SECOND_ATTACK', [0, 0], 0],
  ['ISLAND_DECEIVE_CHANCE', [0, 150], 1],
])('%s of %j is %d', (name, args, expected) => {
  expect(call(name, ...args)).toBe(expected);
});

test('ISLAND_RAISE_COST does not count backwards', () => {
  expect(() => call('ISLAND_RAISE_COST', 11, 10)).toThrow(Halt);
});
