import fc from 'fast-check';
import { asFraction, asShown, exact, total } from '../../../src/engine/numbers/exact';

test('100,000 grown by 15% is 115,000, not 114,999', () => {
  expect(exact(100_000).times(1.15).floor()).toBe(115_000);
});

test('a ratio is not rounded on the way: a tenth of 120,000 x 120/90 is 16,000', () => {
  expect(exact(120_000).over(90_000).times(12_000).floor()).toBe(16_000);
});

test('tenths and thirds add up', () => {
  const third = exact(1).over(3);
  expect(total([0.1, 0.2]).toNumber()).toBe(0.3);
  expect(total([third, third, third]).equals(1)).toBe(true);
});

test.each([
  // top, bottom, floor, ceiling, nearest
  [7, 2, 3, 4, 4],
  [-7, 2, -4, -3, -4],
  [7, -2, -4, -3, -4],
  [-1, 3, -1, 0, 0],
  [1, 1e30, 0, 1, 0],
  [-1e-30, 1, -1, 0, 0],
])('%d / %d rounds down to %d, up to %d and to the nearest %d', (top, bottom, ...rounded) => {
  const value = exact(top).over(bottom);
  expect([value.floor(), value.ceil(), value.round()]).toEqual(rounded);
});

test('a x b / c + d / e rounds down as whole-number arithmetic does', () => {
  const [any, positive] = [fc.integer({ min: -1e7, max: 1e7 }), fc.integer({ min: 1, max: 1e7 })];
  fc.assert(
    fc.property(any, any, positive, any, positive, (a, b, c, d, e) => {
      const top = BigInt(a) * BigInt(b) * BigInt(e) + BigInt(d) * BigInt(c);
      const bottom = BigInt(c) * BigInt(e);
      const floor = top / bottom - (top % bottom < 0n ? 1n : 0n);
      expect(exact(a).times(b).over(c).plus(exact(d).over(e)).floor()).toBe(Number(floor));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('neither NaN nor infinity can be made', () => {
  expect(() => exact(NaN)).toThrow(RangeError);
  expect(() => exact(Infinity)).toThrow(RangeError);
  expect(() => exact(1).over(0)).toThrow(RangeError);
});

test('the dust that a formula leaves in a cell is dropped', () => {
  expect(asShown(0.1 + 0.2)).toBe(0.3);
  expect(asShown(100_000 * 1.15)).toBe(115_000);
});

test('a sixth cut to fit a cell comes back as a sixth, and a short decimal as itself', () => {
  expect(asFraction(0.166666666666666).times(60_000).floor()).toBe(10_000);
  expect(asFraction(0.1666).times(60_000).floor()).toBe(9996);
});

test('whole numbers stay exact as they pass what a float can hold', () => {
  const safe = fc.maxSafeInteger();
  const sumsAgree = (a, b, c) => {
    const digits = exact(a).times(b).plus(c).minus(a).toDigits(0);
    expect(digits).toBe(String(BigInt(a) * BigInt(b) + BigInt(c) - BigInt(a)));
  };
  fc.assert(fc.property(safe, fc.oneof(fc.integer({ min: -3, max: 3 }), safe), safe, sumsAgree), {
    seed: 1,
  });
  expect(
    exact(2 ** 53 - 1)
      .plus(2)
      .toDigits(0),
  ).toBe('9007199254740993');
});
