import { faultsIn } from '../../../scripts/texts/check';
import { extract } from '../../../scripts/texts/extract';
import { RULEBOOKS } from '../../../src/rulebooks';

test('no translation is missing, stale or mismatched (see docs/translating.md)', () => {
  const extracted = extract();
  expect([...extracted.areas.keys()]).toEqual(
    expect.arrayContaining([
      ...'engine workbook campaign console local links'.split(' '),
      ...RULEBOOKS.map(({ id }) => id),
    ]),
  );
  expect(faultsIn(extracted)).toEqual([]);
});
