import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { armies, troops } from '../tables/armies';
import { baseArmyLimit, riskPerArmy } from './army-limit';
import { musterRange } from './call-up';
import { checkForces } from './check';
import { drill, drillRules, retreatUnder } from './drill';
import { march } from './march';
import { muster, musterSeveral, reinforce, standDown } from './muster-orders';
import { plan } from './plan';
import { disband, recruit } from './recruit';
import { supplyFormula, supplyRules } from './supply';
import { baseSupplyLimit, manpowerShare, resupply } from './supply-limit';

export const forces: Chapter = {
  rules: {
    'empire/units': words(
      'Units are recruited for their price, at their level of military technology. Ships need a coast.',
      'Отряды набирают за их цену, при нужном уровне военных технологий. Кораблям нужен берег.',
      '유닛은 필요한 군사기술을 갖추고 비용을 내어 모집합니다. 함선은 해안이 필요합니다.',
      'Une unité se recrute à son prix, avec la technologie militaire voulue. Il faut une côte aux navires.',
    ),
    'empire/armies': words(
      'An army or fleet is mustered from nearby units, and moves one step a turn. Foes that meet or cross fight.',
      'Армию или флот собирают из ближних отрядов; за ход они проходят один шаг. Враги, которые встретились или идут навстречу, сражаются.',
      '군세는 가까운 유닛으로 소집하며 한 턴에 한 칸 움직입니다. 적과 만나거나 엇갈리면 싸웁니다.',
      'Une armée ou une flotte se lève avec les unités proches, et avance d’un pas par tour. Les ennemis qui se rencontrent ou se croisent combattent.',
    ),
    'empire/army-limit': words(
      'Each army over the limit adds the whole upkeep once more, and a chance each turn to lose stability.',
      'Каждая армия сверх предела добавляет всё содержание ещё раз и шанс за ход потерять стабильность.',
      '한도를 넘은 군세마다 유지비가 한 번씩 더 들고, 매 턴 안정도가 떨어질 확률이 생깁니다.',
      'Chaque armée au-delà de la limite ajoute une fois tout l’entretien, et un risque par tour de perdre de la stabilité.',
    ),
    'empire/supply-limit': words(
      'An army carries food and manpower up to a limit, which technology and supply efficiency raise.',
      'Армия несёт еду и людской резерв до предела, который растёт от технологий и эффективности снабжения.',
      '군세는 보급한계까지 식량과 인력을 싣습니다. 한계는 기술과 보급효율로 늘어납니다.',
      'Une armée emporte vivres et hommes jusqu’à une limite, qu’élèvent la technologie et l’efficacité du ravitaillement.',
    ),
    'empire/supply': words(
      'An army eats by its base strength, each turn or battle round. A shortfall costs morale; a fed turn of rest restores some.',
      'Армия ест по своей базовой силе каждый ход или раунд боя. Нехватка отнимает боевой дух, сытый отдых его возвращает.',
      '군세는 턴이나 전투턴마다 순전력에 따라 식량을 소비합니다. 모자라면 사기가 떨어지고, 보급받으며 쉬면 회복됩니다.',
      'Une armée mange selon sa force de base, à chaque tour ou round. Le manque coûte du moral ; un tour de repos nourri en rend.',
    ),
    'empire/drill': words(
      'Drill buys an army discipline with military points.',
      'Учения дают армии дисциплину за военные очки.',
      '군사훈련은 군사력을 들여 군세의 규율을 올립니다.',
      'L’exercice donne de la discipline à une armée contre des points militaires.',
    ),
  },
  tables: [armies, troops],
  houseRules: [
    ...[musterRange, baseArmyLimit, riskPerArmy, baseSupplyLimit, manpowerShare],
    ...supplyRules,
    ...drillRules,
  ],
  orders: [
    recruit,
    disband,
    muster,
    musterSeveral,
    reinforce,
    resupply,
    standDown,
    march,
    drill,
    retreatUnder,
  ],
  formulas: [supplyFormula],
  check: checkForces,
  plan,
};
