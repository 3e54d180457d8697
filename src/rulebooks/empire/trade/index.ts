import { words } from '../../../engine';
import { checkAgents } from '../shared/agent-check';
import type { Chapter } from '../shared/chapter';
import { bonusPerWealth, fixedMultiplier, merchants, merchantWealth } from '../shared/merchants';
import { SYSTEMS } from '../tables/systems';
import { mercantilismFormula, mercantilismGain } from './mercantilism';
import { mercantilismPrice, raiseMercantilism } from './mercantilism';
import { planMercantilism, planMerchants } from './plan';
import { movePrice, sendMerchant } from './postings';
import { powerPerWealth } from './power';

export const trade: Chapter = {
  ruleTexts: {
    'empire/mercantilism': words(
      'Each turn, that share of the realm’s trade power becomes funds, with no income bonuses.',
    ),
    'empire/trade-routes': words(
      'At the year’s end a faction gets its trade power on a route, as a percentage, of the route’s value. Past 100 in all, factions share in proportion.',
    ),
    'empire/merchants': words(
      'A merchant multiplies a region’s trade power, or works its specialty for funds and its effect.',
    ),
  },
  houseRules: [
    powerPerWealth,
    mercantilismPrice,
    mercantilismGain,
    merchants.atStart,
    merchantWealth,
    bonusPerWealth,
    fixedMultiplier,
    movePrice,
  ],
  orders: [raiseMercantilism, sendMerchant],
  formulas: [mercantilismFormula],
  check: checkAgents,
  plan: (realm, purse, random) =>
    realm.rule(SYSTEMS.trade)
      ? [...planMerchants(realm), ...planMercantilism(realm, purse, random)]
      : [],
};
