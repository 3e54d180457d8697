/** Trade power, which mercantilism and the trade routes turn into funds. */
import { houseRule, joined, number, sum, total, words } from '../../../engine';
import { multiplierIn, staffed, type Worked } from '../shared/merchants';
import { producing } from '../shared/production';
import type { Realm } from '../shared/realm';
import type { Region } from '../tables/regions';
import { DEVELOPMENTS } from '../tables/stocks';

export const powerPerWealth = houseRule({
  id: 'empire/development.trade-power',
  kind: number({ least: 0 }),
  default: 5,
  source: 'rulebook',
  meaning: words('Trade power for each point of wealth.'),
});

function fromWealth(realm: Realm, land: readonly Region[]): Worked {
  const [points, rate] = [total(land.map(({ wealth }) => wealth)), realm.rule(powerPerWealth)];
  return {
    amount: points.times(rate),
    working: sum('{points} [{name}] x {rate}', { points, name: DEVELOPMENTS.wealth, rate }),
  };
}

/** One region's, before any merchant. */
export function powerIn(realm: Realm, region: Region): Worked {
  const bonus = realm.localBonus('tradePower', region) ?? realm.percentBonus('tradePower');
  const { amount, working } = fromWealth(realm, [region]);
  return { amount: bonus.on(amount).atLeast(0), working: bonus.working(working) };
}

/**
 * The realm's total, or its total on one route. A flat bonus to the whole realm lies on no route.
 * Regions with neither a merchant nor a bonus of their own share one term of the working.
 */
export function tradePower(realm: Realm, route?: string): Worked {
  const land = producing(realm).filter((region) => route === undefined || region.route === route);
  const withMerchant = new Set(staffed(realm, false).map(({ region }) => region));
  const apart = land.filter(
    (region) => withMerchant.has(region.region) || realm.localBonus('tradePower', region),
  );
  const rest = fromWealth(
    realm,
    land.filter((region) => !apart.includes(region)),
  );
  const bonus = route === undefined ? realm.bonus('tradePower') : realm.percentBonus('tradePower');
  const parts = [
    { amount: bonus.on(rest.amount), working: bonus.working(rest.working) },
    ...apart.map((region) => {
      const power = powerIn(realm, region);
      const { amount, working } = withMerchant.has(region.region)
        ? product(power, multiplierIn(realm, region))
        : power;
      return { amount, working: sum('{region}: {working}', { region: region.region, working }) };
    }),
  ];
  return added(parts);
}

function product(one: Worked, other: Worked): Worked {
  const working = sum('({one}) x {other}', { one: one.working, other: other.working });
  return { amount: one.amount.times(other.amount), working };
}

export function added(parts: readonly Worked[]): Worked {
  const counted = parts.filter(({ amount }) => !amount.equals(0));
  return {
    amount: total(counted.map(({ amount }) => amount)).atLeast(0),
    working: joined(
      counted.map(({ working }) => working),
      ' + ',
    ),
  };
}
