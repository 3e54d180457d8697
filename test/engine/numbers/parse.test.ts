import fc from 'fast-check';
import { decimalMarkOf, parseFigure } from '../../../src/engine/numbers/parse';

test.each([
  ['100 000', 100_000],
  ['100\u00a0000', 100_000],
  ['1\u202f000\u202f000', 1_000_000],
  ['1,000,000', 1_000_000],
  ['1.000.000', 1_000_000],
  ['1’000', 1000],
  ['1,234.5', 1234.5],
  ['1 234,5', 1234.5],
  ['1,5', 1.5],
  ['.5', 0.5],
  ['0,125', 0.125],
  ['−5', -5],
  ['３０', 30],
  ['30k', 30_000],
  ['30К', 30_000],
  ['1,1к', 1100],
  ['30 тыс.', 30_000],
  ['2кк', 2_000_000],
  ['1,5 млн', 1_500_000],
  ['30 mille', 30_000],
  ['만', 10_000],
  ['3만', 30_000],
  ['3만 5천', 35_000],
  ['3만 5,000', 35_000],
  ['1.5만', 15_000],
  ['2천만', 20_000_000],
  ['1억 2천만', 120_000_000],
  ['삼만 오천', 35_000],
  ['십오만', 150_000],
])('“%s” is %d', (text, value) => {
  expect(parseFigure(text)).toMatchObject({ value, percent: false });
});

test.each([
  ['30%', 0.3],
  ['12,50 %', 0.125],
  ['-7%', -0.07],
])('“%s” is the fraction %d', (text, value) => {
  expect(parseFigure(text)).toMatchObject({ value, percent: true });
});

test.each([
  '',
  '-',
  '%',
  'k',
  '1 00',
  '1,2,3',
  '30 kg',
  '1 2만',
  '3만 2만',
  '3천 5000',
  '0x10',
  'NaN',
  'Infinity',
])('“%s” is no figure', (text) => {
  expect(parseFigure(text)).toBeUndefined();
});

test('1,000 is ambiguous until its author’s decimal mark is known', () => {
  expect(parseFigure('1,000')).toBe('ambiguous');
  expect(parseFigure('1,000', '.').value).toBe(1000);
  expect(parseFigure('1,000', ',').value).toBe(1);
  expect(parseFigure('1,500k', '.')).toBe('ambiguous');
});

test('other figures show the decimal mark, unless they disagree', () => {
  expect(decimalMarkOf(['1,000', '7,50 %'])).toBe(',');
  expect(decimalMarkOf(['1,000,000'])).toBe('.');
  expect(decimalMarkOf(['1,000'])).toBeUndefined();
  expect(decimalMarkOf(['1,5', '1.5'])).toBeUndefined();
});

test('any jumble of digits and marks gives a finite figure or none', () => {
  const unit = fc.constantFrom(..."0123456789 ,.'%-+ekкm만천억백십삼");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 14 }), (text) => {
      const found = parseFigure(text);
      return typeof found !== 'object' || Number.isFinite(found.value);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
