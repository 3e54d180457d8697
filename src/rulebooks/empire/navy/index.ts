import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { blockades, tradeShips } from '../tables/navy';
import { blockade, controlLost } from './blockade';
import { baseChance, captureFormula, chancePerShip, mostTaken } from './capture';
import { plan } from './plan';
import { dock, patrol, pricePerShip } from './trade-ships';

export const navy: Chapter = {
  rules: {
    'empire/capture': words(
      'After a naval victory the winner may take up to half of the surviving enemy ships, the weakest first.',
      'После победы на море можно захватить до половины уцелевших кораблей врага, начиная со слабейших.',
      '해전에서 이기면 살아남은 적 함선의 절반까지 약한 순서로 나포할 수 있습니다.',
      'Après une victoire navale, on peut prendre jusqu’à la moitié des navires ennemis survivants, les plus faibles d’abord.',
    ),
    'empire/blockade': words(
      'Ships off a hostile coast lower its fort, stop its output, cut its control and earn their owner funds.',
      'Корабли у вражеского берега ослабляют крепость, останавливают производство, снижают контроль и приносят доход владельцу.',
      '적 연안을 봉쇄한 함선은 요새전력과 통제율을 낮추고 산출을 멈추며, 봉쇄자에게 자금을 벌어 줍니다.',
      'Des navires devant une côte ennemie affaiblissent son fort, arrêtent sa production, réduisent son contrôle et rapportent des fonds.',
    ),
    'empire/trade-ships': words(
      'Ships on a trade route add their wealth to their owner’s share. Joining is paid, and leaving is free.',
      'Корабли на торговом пути прибавляют своё богатство к доле владельца. Вывод на путь платный, возврат бесплатный.',
      '무역로에 투입된 함선은 재력만큼 점유율을 올립니다. 투입에는 비용이 들고 철수는 무료입니다.',
      'Les navires d’une route commerciale ajoutent leur richesse à la part de leur faction. Y entrer se paie ; en sortir est gratuit.',
    ),
  },
  tables: [blockades, tradeShips],
  houseRules: [baseChance, chancePerShip, mostTaken, controlLost, pricePerShip],
  orders: [blockade, patrol, dock],
  formulas: [captureFormula],
  plan,
};
