import { words } from '../../../engine';

export const RULES = {
  'empire/income': words(
    'A faction’s income in each resource is rounded down once, on its total, after upkeep. Stocks stop at 0, and manpower at its maximum.',
  ),
  'empire/monarch-points': words(
    'Each of the ruler’s three stats, with coefficient bonuses, brings 10 monarch points a turn for each point.',
  ),
  'empire/development': words(
    'A point of vitality gives 10 food, 5 manpower and 50 maximum manpower; of wealth, 1 funds and 5 trade power; of culture, 1 prosperity.',
  ),
  'empire/control': words(
    'Control runs from -100 to 100. At 50 or less a region produces nothing.',
  ),
  'empire/unrest': words(
    'A region with negative control has that percent chance of unrest each turn. The GM decides what comes of it.',
  ),
  'empire/control-decay': words(
    'Each turn there is a chance of 2% per region and 5% per colony, less 3% per administrative level, that one region loses 5 to 15 control.',
  ),
  'empire/pacify': words('50 administrative points give a region 5 to 15 control.'),
  'empire/capacity': words(
    'A region starts with room for 3 buildings. One more costs total development x capacity x 100 food.',
  ),
  'empire/buildings': words(
    'A region takes one building of each kind, within its capacity. Some act on their region, the others on the realm.',
  ),
  'empire/stability': words(
    'Stability runs from -3 to +3. Each point is 10% on food, manpower and funds produced. One more costs 100 administrative points, 150 from +1 and 200 from +2.',
  ),
  'empire/upkeep': words('Each unit takes 10 from food production.'),
};
