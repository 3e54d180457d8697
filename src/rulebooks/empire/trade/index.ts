import { words } from '../../../engine';
import { checkAgents } from '../shared/agent-check';
import type { Chapter } from '../shared/chapter';
import { bonusPerWealth, fixedMultiplier, merchants, merchantWealth } from '../shared/merchants';
import { SYSTEMS } from '../tables/systems';
import { mercantilismFormula, mercantilismGain, mercantilismPrice } from './mercantilism';
import { planMercantilism, raiseMercantilism } from './mercantilism';
import { movePrice, planMerchants, sendMerchant } from './postings';
import { powerPerWealth } from './power';

export const trade: Chapter = {
  rules: {
    'empire/mercantilism': words(
      'Each turn, that share of the realm’s trade power becomes funds, with no income bonuses.',
      'Каждый ход эта доля торговой силы державы идёт в казну, без бонусов к доходу.',
      '매 턴 총 지역무역력 중 중상주의만큼이 자금이 됩니다. 자금 생산 보너스는 받지 않습니다.',
      'À chaque tour, cette part de la puissance commerciale devient des fonds, sans bonus de revenu.',
    ),
    'empire/trade-routes': words(
      'At the year’s end a faction gets its trade power on a route, as a percentage, of the route’s value. Past 100 in all, factions share in proportion.',
      'В конце года держава получает столько процентов ценности пути, какова её торговая сила на нём. Если в сумме больше 100, путь делится пропорционально.',
      '4분기마다 무역로의 산출가치를 그곳의 지역무역력합%만큼 받습니다. 모든 세력의 합이 100을 넘으면 비율대로 나눕니다.',
      'En fin d’année, une faction touche, de la valeur d’une route, le pourcentage qu’y vaut sa puissance commerciale. Au-delà de 100 en tout, le partage est proportionnel.',
    ),
    'empire/merchants': words(
      'A merchant multiplies a region’s trade power, or works its specialty for funds and its effect.',
      'Торговец умножает торговую силу региона либо занимается его особым товаром, принося доход и эффект.',
      '상인은 지역무역력을 몇 배로 늘리거나, 특산품을 맡아 자금과 그 효과를 가져옵니다.',
      'Un marchand multiplie la puissance commerciale d’une région, ou tire de sa spécialité des fonds et son effet.',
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
