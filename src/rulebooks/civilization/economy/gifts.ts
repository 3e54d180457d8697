import { gifts, words } from '../../../engine';
import { nations } from '../tables/nations';

/** It is delivered after what is unspent has been lost, so it joins the receiver's next budget. */
export const giving = gifts({
  rule: 'civilization/give',
  sides: nations,
  stocks: { resource: nations.columns.resource.header },
  example: words('give 10 resource to Egypt'),
});
