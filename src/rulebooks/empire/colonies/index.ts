import type { Chapter } from '../shared/chapter';
import { eventPerCulture, startingControl } from '../shared/colony';
import { COLONIAL_YIELDS, tributePerControl } from '../shared/colony-stores';
import { colonies as stores, expeditions, settlers } from '../tables/colonies';
import { check } from './check';
import { pacifyColony, slipLoss, slipPerDevelopment } from './control';
import { expeditionPrice, explore, freeDistance, fundsPerStep } from './discovery';
import { developmentDice } from './founding';
import { growthPerVitality, growthPerWealth, valueGain } from './growth';
import { plan } from './plan';
import { colonialRevolt, independentAt, revoltPerControl, succeedsAt } from './revolt';
import { ruleTexts } from './rules';
import { settle, settlersPrice } from './settlers';
import { arrivesAt, lostAt, voyageDice } from './voyage';

export const colonies: Chapter = {
  ruleTexts,
  tables: [expeditions, settlers, stores],
  houseRules: [
    ...[expeditionPrice, freeDistance, fundsPerStep, voyageDice, arrivesAt, lostAt],
    ...[settlersPrice, developmentDice, startingControl, eventPerCulture],
    ...Object.values(COLONIAL_YIELDS).map(({ perPoint }) => perPoint),
    ...[growthPerVitality, growthPerWealth, valueGain, tributePerControl],
    ...[slipPerDevelopment, slipLoss, revoltPerControl, independentAt, succeedsAt],
  ],
  orders: [explore, settle, pacifyColony],
  decisions: [colonialRevolt],
  check,
  plan,
};
