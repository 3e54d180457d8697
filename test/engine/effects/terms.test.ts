import { effectOf, scaled } from '../../../src/engine';

test('a number is a flat change, and a percentage an exact fraction', () => {
  expect(effectOf({ calm: -1, tax: '1.1%' })).toEqual([
    { target: 'calm', value: -1, percent: false },
    { target: 'tax', value: 0.011, percent: true },
  ]);
});

test('three times an effect is exactly three times each term', () => {
  expect(scaled(effectOf({ calm: 2, tax: '10%' }), 3)).toEqual([
    { target: 'calm', value: 6, percent: false },
    { target: 'tax', value: 0.3, percent: true },
  ]);
});
