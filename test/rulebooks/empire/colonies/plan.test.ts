import { changeBy } from '../realm';
import { QUIET, withColony } from './new-world';

test('an autopilot pacifies a restless colony with the points that it has most of', () => {
  const after = withColony({}, { diplomatic: 60 }).advance(QUIET, { autopilot: true });
  expect(changeBy(after, 'empire/pacify', 'Arden', 'diplomatic')).toBe(-50);
});
