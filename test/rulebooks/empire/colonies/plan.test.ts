import { resolveTurn } from '../../../../src/engine/turn/resolve';
import { empire } from '../../../../src/rulebooks/empire';
import { colonies } from '../../../../src/rulebooks/empire/colonies/tables';
import { demoPosition, diceFor } from '../../../conformance/campaigns';
import { changeBy } from '../realm';
import { QUIET, withColony } from './new-world';

test('an autopilot of the demo founds a colony within 100 turns', () => {
  let position = demoPosition([empire], 'en', 'long');
  while (position.turn <= 100 && !position.tables[colonies.id]?.length) {
    const { tables } = resolveTurn(position, [empire], { dice: diceFor('long'), autopilot: true });
    position = { ...position, turn: position.turn + 1, tables };
  }
  expect(position.tables[colonies.id]).toContainEqual(
    expect.objectContaining({ faction: expect.any(String) }),
  );
});

test('an autopilot pacifies a restless colony with the points that it has most of', () => {
  const after = withColony({}, { diplomatic: 60 }).advance(QUIET, { autopilot: true });
  expect(changeBy(after, 'empire/pacify', 'Arden', 'diplomatic')).toBe(-50);
});
