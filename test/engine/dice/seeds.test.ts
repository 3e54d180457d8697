import { createHash, createHmac } from 'node:crypto';
import fc from 'fast-check';
import { range } from '../../../src/engine/collections';
import { hashOf, keyedHash } from '../../../src/engine/dice/hash';
import { randomOf } from '../../../src/engine/dice/random';
import { seededDice, seedsFor } from '../../../src/engine/dice/seeds';
import { dice } from '../../../src/engine/numbers/dice';

const hmac = (key, message) => createHmac('sha256', key).update(message).digest();

/** What a suspicious player would write from the published recipe. */
function byTheRecipe(seed, label, count, sides) {
  const blocks = Buffer.concat(range(0, 9).map((block) => hmac(seed, `${label}/${block}`)));
  return range(0, blocks.length / 4 - 1)
    .map((index) => blocks.readUInt32BE(index * 4))
    .filter((drawn) => drawn < Math.floor(2 ** 32 / sides) * sides)
    .slice(0, count)
    .map((drawn) => (drawn % sides) + 1);
}

const seeds = seedsFor('secret', 7, 0);
const source = seededDice(seeds);

test('hashes agree with Node’s in any script', () => {
  const text = fc.string({ unit: 'binary' });
  fc.assert(
    fc.property(text, text, (key, message) => {
      expect(hashOf(message)).toBe(createHash('sha256').update(message).digest('hex'));
      expect(keyedHash(key, message)).toBe(hmac(key, message).toString('hex'));
    }),
    { seed: 1 },
  );
});

test('the seeds come from the secret, the turn and the attempt', () => {
  expect(seedsFor('тайна', 7, 2)).toEqual({
    open: hmac('тайна', 'open 7 2').toString('hex'),
    sealed: hmac('тайна', 'sealed 7 2').toString('hex'),
  });
});

test.each([6, 100, 900_000_000])('twenty dice of %d sides follow the recipe', (sides) => {
  const label = 'fair/crowd Вася 오크';
  expect(source(label, dice(20, sides), true)).toEqual(byTheRecipe(seeds.open, label, 20, sides));
  expect(source(label, dice(20, sides), false)).toEqual(
    byTheRecipe(seeds.sealed, label, 20, sides),
  );
});

test('no face is favoured, even on a die where a plain remainder would be far out', () => {
  // 2^32 is 4.5 times these sides: a remainder would land in the lower half 5 times in 9.
  const sides = 954_437_176;
  const faces = range(1, 10).flatMap((n) => source(`bias ${n}`, dice(1000, sides), false));
  const low = faces.filter((face) => face <= sides / 2).length;
  // Four standard deviations of 50; the biased count would be near 5,556.
  expect(Math.abs(low - 5000)).toBeLessThan(200);
});

test('a random source keeps to its bounds and reaches both', () => {
  const random = randomOf(source, 'Vasya');
  expect(new Set(range(1, 100).map(() => random.between(-1, 1)))).toEqual(new Set([-1, 0, 1]));
  expect([random.chance(0), random.chance(1)]).toEqual([false, true]);
});
