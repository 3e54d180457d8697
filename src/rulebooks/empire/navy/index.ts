import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { blockades, tradeShips } from '../tables/navy';
import { blockade, controlLost } from './blockade';
import { baseChance, captureFormula, chancePerShip, mostTaken } from './capture';
import { plan } from './plan';
import { dockRoute, patrolRoute } from './routes';
import { dock, patrol, pricePerShip } from './trade-ships';

export const navy: Chapter = {
  ruleTexts: {
    'empire/capture': words(
      'After a naval victory the winner may take up to half of the surviving enemy ships, the weakest first.',
    ),
    'empire/blockade': words(
      'Ships off a hostile coast lower its fort, stop its output, cut its control and earn their owner funds.',
    ),
    'empire/trade-ships': words(
      'Ships on a trade route add their wealth to their owner’s share. Joining is paid, and leaving is free.',
    ),
  },
  tables: [blockades, tradeShips],
  houseRules: [baseChance, chancePerShip, mostTaken, controlLost, pricePerShip],
  orders: [blockade, patrol, patrolRoute, dock, dockRoute],
  formulas: [captureFormula],
  plan,
};
