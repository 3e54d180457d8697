import { highestTotal, lowestTotal, parseDice, writeDice } from '../../../src/engine/numbers/dice';

test.each([
  // typed, dice, lowest, highest
  ['3d6', 3, 3, 18],
  ['3d+1', 3, 4, 19],
  ['2D6 − 2', 2, 0, 10],
  ['к20', 1, 1, 20],
  ['3д6', 3, 3, 18],
  ['5~15', 1, 5, 15],
  ['5 ～ 15', 1, 5, 15],
  ['-100~100', 1, -100, 100],
  ['.dice 1 100.', 1, 1, 100],
  ['[dice 1 100]', 1, 1, 100],
])('“%s” is %d dice giving %d to %d, and reads back as written', (text, count, least, most) => {
  const spec = parseDice(text);
  expect([spec.count, lowestTotal(spec), highestTotal(spec)]).toEqual([count, least, most]);
  expect(parseDice(writeDice(spec))).toEqual(spec);
});

test.each([
  '',
  'd',
  '6',
  '0d6',
  '3d0',
  '15~5',
  '5-15',
  '3d6+',
  '1001d6',
  '1d9999999999',
  '[dice 1]',
])('“%s” is no roll', (text) => {
  expect(parseDice(text)).toBeUndefined();
});
