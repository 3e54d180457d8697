import { houseRule, number, sum, total, words } from '../../../engine';
import { units } from '../forces/tables';
import type { Realm } from '../realm/realm';
import type { IncomeTerm } from './term';

export const UPKEEP = 'empire/upkeep';

export const foodPerUnit = houseRule({
  id: `${UPKEEP}.food`,
  kind: number({ least: 0 }),
  default: 10,
  source: 'rulebook',
  meaning: words(
    'The food that each unit takes from production.',
    'Сколько еды каждый отряд забирает из прироста.',
    '군사유닛 1개당 줄어드는 식량 생산량.',
    'Les vivres que chaque unité prélève sur la production.',
  ),
});

export function upkeep(realm: Realm): IncomeTerm[] {
  const count = total(realm.own(units).map((row) => row.count));
  const [rate, bonus] = [realm.rule(foodPerUnit), realm.bonus('upkeep')];
  const amount = bonus.on(count.times(rate)).atLeast(0).negated();
  const working = bonus.working(
    sum('{count} [{name}] x {rate}', { count, name: units.name, rate }),
  );
  return [{ resource: 'food', rule: UPKEEP, amount, working }];
}
