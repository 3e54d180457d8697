import type { Contributor } from '../shared/income-term';
import { specialtyIncome } from '../shared/merchants';
import { mercantileIncome } from './mercantilism';
import { routeIncome } from './routes';

export const tradeIncome: Contributor = (realm, world) => [
  ...specialtyIncome(realm),
  ...mercantileIncome(realm),
  ...routeIncome(realm, world),
];
