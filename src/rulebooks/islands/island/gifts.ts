import { gifts, words } from '../../../engine';
import { islands } from '../tables/islands';
import { RESOURCES } from '../tables/stats';

export const giving = gifts({
  rule: 'islands/give',
  sides: islands,
  stocks: RESOURCES,
  example: words('give 10 ore to Cinder Rock'),
});
