import type { HouseRule } from '../../../../engine';
import * as home from './home';
import * as landAndWar from './land-and-war';

export * from './home';
export * from './land-and-war';

export const houseRules: readonly HouseRule[] = [
  ...Object.values(landAndWar),
  ...Object.values(home),
].sort((a, b) => (a.id < b.id ? -1 : 1));
