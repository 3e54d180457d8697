import { carryOutOrders, step } from '../../../../src/engine';
import { empire } from '../../../../src/rulebooks/empire';
import { armies } from '../../../../src/rulebooks/empire/tables/armies';
import { demoPosition } from '../../../conformance/campaigns';
import { gameAt } from '../../../support/game';

const ordersAlone = {
  ...empire,
  rules: {
    ...empire.rules,
    opening: undefined,
    lookAhead: undefined,
    autopilot: () => [],
    steps: [step('orders', carryOutOrders)],
  },
};
const start = gameAt([ordersAlone], demoPosition([empire], 'en', 'adjust'));

describe('gm/adjust', () => {
  test('names an army by its faction and number', () => {
    const after = start.order('GM', 'adjust Ostrel 1 Morale -30 mutiny').advance();
    expect(after.get(armies, 'Ostrel', 1).morale).toBe(start.get(armies, 'Ostrel', 1).morale - 30);
  });

  test('raises no army that is not there', () => {
    const after = start.order('GM', 'adjust Ostrel 9 Morale +10 festival').advance();
    expect(after.rejections()).toContainEqual(expect.stringContaining('no row for Ostrel, 9'));
    expect(after.rows(armies).filter(({ faction }) => faction === 'Ostrel')).toHaveLength(1);
  });
});
