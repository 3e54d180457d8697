import { formulas } from '../../../src/rulebooks/diaspora/formulas';
import { diasporas } from '../../../src/rulebooks/diaspora/tables';
import { calculated } from '../formula';
import { city } from './city';

const call = (name, args, world = city()) => calculated(formulas, name, args, world);

test.each([
  ['DIASPORA_INCOME', ['Goblins', 115_000], 57_500],
  ['DIASPORA_INCOME', ['Orcs', 101_250], 75_937.5],
  ['DIASPORA_GROWTH', ['Goblins', 100_000], 115_000],
  ['DIASPORA_GROWTH', ['Dwarves', 39], 41],
  ['DIASPORA_INFLUENCE', [0, 30_000, 50_000], 0.3],
  ['DIASPORA_INFLUENCE', [1, 5000, 50_000], 0.55],
  ['DIASPORA_INFLUENCE', [0.3, 0, 0], 0.3],
  ['DIASPORA_BATTLE', ['Orcs', 100_000, 'Goblins', 100_000], [10_000, 22_500]],
  ['DIASPORA_BATTLE', ['Humans', 200_000, 'Humans', 10_000], [500, 10_000]],
  ['DIASPORA_BATTLE', ['Humans', 0, 'Elves', 10], [0, 0]],
])('%s of %j is %j', (name, args, expected) => {
  expect(call(name, args)).toEqual(expected);
});

test('a total smaller than the investment in it is refused', () => {
  expect(() => call('DIASPORA_INFLUENCE', [0, 2, 1])).toThrow('total_invested must include');
});

test('the GM’s own figures for a race are used', () => {
  expect(
    call('DIASPORA_GROWTH', ['Orcs', 100], city().edit(diasporas, 'Orcs', { growth: 0.29 })),
  ).toBe(129);
});
