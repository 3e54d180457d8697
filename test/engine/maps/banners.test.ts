import { bannersOf } from '../../../src/engine/maps/banners';
import { inkOn, luminance } from '../../../src/engine/maps/colours';
import { GROUND, PALETTE } from '../../../src/engine/maps/palette';

/** Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
const EYES = {
  'every cone': [1, 0, 0, 0, 1, 0, 0, 0, 1],
  'no red cones': [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  'no green cones': [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  'no blue cones': [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};
const TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];

const times = (matrix, parts) =>
  [0, 3, 6].map((row) => parts.reduce((sum, part, at) => sum + part * matrix[row + at], 0));

function labOf(colour, eye) {
  const linear = [1, 3, 5]
    .map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((part) => ((part + 0.055) / 1.055) ** 2.4);
  const seen = times(eye, linear).map((part) => Math.min(1, Math.max(0, part)));
  const [x, y, z] = times(TO_XYZ, seen).map(Math.cbrt);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

test.each(Object.entries(EYES))('with %s, no side looks like another or the ground', (_, eye) => {
  // A difference of about 2 can just be seen.
  const alike = Object.values(PALETTE).flatMap((side) =>
    Object.values({ ...PALETTE, ...GROUND })
      .filter((other) => other !== side)
      .filter((other) => {
        const [a, b] = [labOf(side, eye), labOf(other, eye)];
        return Math.hypot(...a.map((part, at) => part - b[at])) < 15;
      })
      .map((other) => [side, other]),
  );
  expect(alike).toEqual([]);
});

test('a letter can be read on every colour', () => {
  for (const fill of Object.values(PALETTE)) {
    const [dark, light] = [fill, inkOn(fill)].map(luminance).sort();
    expect((light + 0.05) / (dark + 0.05)).toBeGreaterThan(4);
  }
});

const named = (...names) => [...bannersOf(names.map((name) => ({ name }))).values()];

test('a side has its initial, and a second character if another has that too', () => {
  const tags = named('Rome', 'Sparta', 'Spain', 'Égypte', 'Elam', '신라', 'Bot 1', 'Bot 2', '???');
  expect(tags.map(({ tag }) => tag).join(' ')).toBe('R Sp Sa Ég El 신 B1 B2 ?');
});

test('forty sides of nearly one name have forty tags, and use every colour', () => {
  const banners = named(...Array.from({ length: 40 }, (_, at) => `A${'a'.repeat(at)}`));
  expect(new Set(banners.map(({ tag }) => tag)).size).toBe(40);
  expect(new Set(banners.slice(0, 16).map(({ colour }) => colour)).size).toBe(16);
});

test('a side without a colour takes the first that no other has chosen', () => {
  const banners = bannersOf([{ name: 'A' }, { name: 'B', hue: 'orange' }]);
  expect([...banners.values()].map(({ colour }) => colour)).toEqual([PALETTE.blue, PALETTE.orange]);
});
