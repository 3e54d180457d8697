import { exact, sum, total, type Exact, type World } from '../../../engine';
import { shipsOn } from '../navy/trade-ships';
import type { IncomeTerm } from '../shared/income-term';
import type { Worked } from '../shared/merchants';
import { realmNow, type Realm } from '../shared/realm';
import { isYearEnd } from '../tables/calendar';
import { tradeRoutes } from '../tables/goods';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { added, tradePower } from './power';

/** Trade power is read as a percentage of the route. */
const WHOLE_ROUTE = 100;

/** Everything that adds to a realm's share of a route. */
const CLAIMS: readonly ((realm: Realm, route: string) => Worked)[] = [tradePower, shipsOn];

function claimOn(realm: Realm, route: string): Worked {
  return added(CLAIMS.map((claim) => claim(realm, route)));
}

function rivalClaims(world: World, side: string, route: string): Exact {
  const owners = new Set(world.where(regions, 'route', route).map(({ faction }) => faction));
  const rivals = [...owners].filter((owner): owner is string => owner !== null && owner !== side);
  return total(rivals.map((rival) => claimOn(realmNow(world, rival), route).amount));
}

/** In the fourth quarter. Once all claims together pass 100, they share in proportion. */
export function routeIncome(realm: Realm, world: World): IncomeTerm[] {
  if (!realm.rule(SYSTEMS.trade) || !isYearEnd(realm)) return [];
  return realm.all(tradeRoutes).flatMap(({ route, value }) => {
    const { amount: claim, working: power } = claimOn(realm, route);
    if (claim.equals(0)) return [];
    const whole = claim.plus(rivalClaims(world, realm.side, route)).atLeast(WHOLE_ROUTE);
    return {
      resource: 'funds',
      rule: 'empire/trade-routes',
      amount: exact(value).times(claim).over(whole),
      working: sum('{value} [{route}] x ({power}) / {whole}', { value, route, power, whole }),
    };
  });
}
