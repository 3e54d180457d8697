import { join } from 'node:path';
import { measureReading, savedWorld } from '../../scripts/bench/reading';
import { warmAddon } from '../support/addon';

test('of the lines that the reader has learnt from, none is filed wrongly and most are filed', () => {
  const measured = measureReading(join(__dirname, 'learnt'), (name) =>
    savedWorld(warmAddon(), __dirname, name),
  );
  const marked = (...marks) =>
    measured.filter(({ mark }) => marks.includes(mark)).map(({ typed }) => typed);
  const orders = measured.filter(({ means }) => means.length > 0).length;
  expect(marked('misread', 'mislabelled')).toEqual([]);
  expect(marked('filed').length / orders).toBeGreaterThan(0.65);
  expect(marked('filed', 'click').length / orders).toBeGreaterThan(0.92);
}, 180_000);
