import type { Contributor } from '../economy/term';
import { mercantileIncome } from './mercantilism';
import { specialtyIncome } from './merchants';
import { routeIncome } from './routes';

export const tradeIncome: Contributor = (realm, world) => [
  ...specialtyIncome(realm),
  ...mercantileIncome(realm),
  ...routeIncome(realm, world),
];
