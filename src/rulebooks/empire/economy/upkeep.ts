import { houseRule, number, sum, total, words } from '../../../engine';
import { extraArmies } from '../forces/army-limit';
import type { IncomeTerm } from '../shared/income-term';
import type { Realm } from '../shared/realm';
import { troops } from '../tables/armies';
import { MODIFIERS } from '../tables/modifiers';
import { tradeShips } from '../tables/navy';
import { SYSTEMS } from '../tables/systems';
import { unitKinds, units } from '../tables/units';

export const UPKEEP = 'empire/upkeep';

export const foodPerUnit = houseRule({
  id: `${UPKEEP}.food`,
  kind: number({ least: 0 }),
  default: 10,
  source: 'rulebook',
  meaning: words('The food that each unit takes from production.'),
});

export function upkeep(realm: Realm): IncomeTerm[] {
  const laidUp = realm
    .all(unitKinds)
    .filter(({ service }) => service === 'naval' && !realm.rule(SYSTEMS.navy))
    .map(({ unit }) => unit);
  const kept = [...realm.own(units), ...realm.own(troops), ...realm.own(tradeShips)].filter(
    ({ unit }) => !laidUp.includes(unit),
  );
  const count = total(kept.map((row) => row.count));
  const [rate, bonus] = [realm.rule(foodPerUnit), realm.bonus('upkeep')];
  const extra = extraArmies(realm);
  const amount = bonus
    .on(count.times(rate))
    .atLeast(0)
    .times(1 + extra)
    .negated();
  const usual = bonus.working(sum('{count} [{name}] x {rate}', { count, name: units.name, rate }));
  const working = extra
    ? sum('({usual}) x (1 + {extra} [{name}])', { usual, extra, name: MODIFIERS.armyLimit })
    : usual;
  return [{ resource: 'food', rule: UPKEEP, amount, working }];
}
