import { gifts, words } from '../../../engine';
import { factions } from '../tables/factions';
import { RESOURCES } from '../tables/stocks';

const { food, manpower, funds, gems } = RESOURCES;

/** Only what can be carried: not prosperity, faith or a ruler's points. */
export const giving = gifts({
  rule: 'empire/give',
  sides: factions,
  stocks: { food, manpower, funds, gems },
  example: words('give 100 funds to Anatolin'),
});
