import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { loyalAt } from '../shared/estate-support';
import { estateActions } from './actions';
import { curb, curbDice, curbPrice } from './curb';
import { chancePerPoint, estateAction, quietUpTo } from './influence';
import { planCurbs } from './plan';

export const estates: Chapter = {
  ruleTexts: {
    'empire/estates': words('An estate whose support is high enough gives its realm a bonus.'),
    'empire/estate-influence': words(
      'An influential estate may act each turn, more gravely the higher its influence. Diplomatic points curb it.',
    ),
  },
  tables: [estateActions],
  houseRules: [loyalAt, quietUpTo, chancePerPoint, curbPrice, curbDice],
  orders: [curb],
  decisions: [estateAction],
  plan: planCurbs,
};
