import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { loyalAt } from '../shared/estate-support';
import { estateActions } from './actions';
import {
  chancePerPoint,
  curb,
  curbDice,
  curbPrice,
  estateAction,
  planCurbs,
  quietUpTo,
} from './influence';

export const estates: Chapter = {
  rules: {
    'empire/estates': words(
      'An estate whose support is high enough gives its realm a bonus.',
      'Сословие с достаточно высокой поддержкой даёт державе бонус.',
      '지지도가 충분히 높은 계층은 세력에 보너스를 줍니다.',
      'Un ordre social au soutien assez haut donne un bonus à son royaume.',
    ),
    'empire/estate-influence': words(
      'An influential estate may act each turn, more gravely the higher its influence. Diplomatic points curb it.',
      'Влиятельное сословие каждый ход может вмешаться, и тем серьёзнее, чем выше влияние. Его обуздывают дипломатическими очками.',
      '영향력이 큰 계층은 매 턴 영향력을 행사할 수 있고, 높을수록 결과가 심각합니다. 외교력으로 견제합니다.',
      'Un ordre social influent peut agir à chaque tour, d’autant plus gravement qu’il l’est. Les points diplomatiques le brident.',
    ),
  },
  tables: [estateActions],
  houseRules: [loyalAt, quietUpTo, chancePerPoint, curbPrice, curbDice],
  orders: [curb],
  decisions: [estateAction],
  plan: planCurbs,
};
