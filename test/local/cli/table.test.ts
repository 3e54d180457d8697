import { tableOf } from '../../../src/local/cli/table';
import { printable, printableJson } from '../../../src/local/cli/terminal';

test('Hangul takes two places, and numbers go right', () => {
  const rows = [
    ['종족', 'Share', 'Size'],
    ['고블린', 0.075, 115000],
    ['Orcs', 1 / 3, ''],
  ];
  const percents = [1, 2].map((row) => [row, 1]);
  expect(tableOf({ title: 'Tab', rows, percents }).split('\n')).toEqual([
    'Tab',
    '종족       Share    Size',
    '------  --------  ------',
    '고블린      7.5%  115000',
    'Orcs    33.3333%',
  ]);
});

test('a cell keeps to its line, and cannot steer the terminal', () => {
  const rows = [['Order'], ['a\nb\x1b[2J\r\x9b\u202E']];
  expect(tableOf({ title: 'T\x07', rows, percents: [] }).split('\n')).toEqual([
    'T\uFFFD',
    'Order',
    '------------',
    'a ↵ b\uFFFD[2J\uFFFD\uFFFD\uFFFD',
  ]);
});

test('JSON escapes what would be unprintable, so nothing is lost', () => {
  const value = ['\x1b\x7f\x9b\u2028\u202E\t가'];
  expect(JSON.parse(printable(printableJson(value)))).toEqual(value);
});
