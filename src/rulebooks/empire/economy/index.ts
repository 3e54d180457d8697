import type { Chapter } from '../shared/chapter';
import { idleControl, MANPOWER_LIMIT, YIELDS } from '../shared/production';
import { buildingKinds, buildings } from '../tables/buildings';
import { startingCapacity } from '../tables/regions';
import { unitKinds, units } from '../tables/units';
import { build, buildAnywhere, demolish, demolishAnywhere } from './build';
import { expand, expansionFood } from './capacity';
import { decayLoss, decayPerColony, decayPerRegion } from './control';
import { develop, DEVELOPMENT_PRICES } from './develop';
import { formulas } from './formulas';
import { bonusesRaiseTheRate, pointsPerStat, statWithoutRuler } from './monarch-points';
import { pacify, pacifyGain, pacifyPrice } from './pacify';
import { plan } from './plan';
import { RULES } from './rules';
import { stabilise, STABILITY_PRICES } from './stabilise';
import { status } from './status';
import { unrestDecision } from './unrest';
import { unrestKinds } from './unrest-kinds';
import { foodPerUnit } from './upkeep';

export const economy: Chapter = {
  ruleTexts: RULES,
  tables: [status, buildings, units, buildingKinds, unitKinds, unrestKinds],
  houseRules: [
    ...[pointsPerStat, bonusesRaiseTheRate, statWithoutRuler],
    ...[...Object.values(YIELDS), MANPOWER_LIMIT].map(({ perPoint }) => perPoint),
    ...Object.values(DEVELOPMENT_PRICES),
    ...[idleControl, decayPerRegion, decayPerColony, decayLoss, pacifyPrice, pacifyGain],
    ...[startingCapacity, expansionFood],
    ...STABILITY_PRICES,
    foodPerUnit,
  ],
  orders: [develop, expand, pacify, build, buildAnywhere, demolish, demolishAnywhere, stabilise],
  decisions: [unrestDecision],
  formulas,
  plan,
};
