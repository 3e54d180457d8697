import { gifts, words } from '../../../engine';
import { domains } from '../tables/domains';
import { resourceNames } from '../tables/resources';

export const giving = gifts({
  rule: 'kiero/give',
  sides: domains,
  stocks: resourceNames,
  example: words('give 500 food to Ashford'),
});
