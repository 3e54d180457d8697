import type { Chapter } from '../chapter';
import { check } from './check';
import { eventPerCulture, startingControl } from './colony';
import { pacifyColony, slipLoss, slipPerDevelopment } from './control';
import { expeditionPrice, explore, freeDistance, fundsPerStep } from './discovery';
import { developmentDice } from './founding';
import { growthPerVitality, growthPerWealth, valueGain } from './growth';
import { plan } from './plan';
import { colonialRevolt, independentAt, revoltPerControl, succeedsAt } from './revolt';
import { rules } from './rules';
import { settle, settlersPrice } from './settlers';
import { COLONIAL_YIELDS, tributePerControl } from './stores';
import { colonies as stores, expeditions, settlers } from './tables';
import { arrivesAt, lostAt, voyageDice } from './voyage';

export const colonies: Chapter = {
  rules,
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
