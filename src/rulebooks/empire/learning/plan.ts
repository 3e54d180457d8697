import { intent, Rejection, type Intent, type Random } from '../../../engine';
import type { Realm } from '../shared/realm';
import { ideaGroups } from '../tables/ideas';
import type { FactionPurse } from '../tables/prices';
import { EVERY_FIELD } from '../tables/technologies';
import { adoptIdea, mixedPrice, nextIdea } from './ideas';
import { nextLevel, research } from './research';

/** One idea a turn. A free one is never passed over. */
export function planIdeas(realm: Realm, purse: FactionPurse, random: Random): Intent[] {
  const offers = realm.all(ideaGroups).flatMap(({ group, field }) => {
    const next = nextIdea(realm, group);
    return next instanceof Rejection ? [] : [{ group, field, cost: next.cost }];
  });
  const free = offers.filter(({ cost }) => cost === 0);
  if (free.length === 0 && (offers.length === 0 || random.chance(0.6))) return [];
  const { group, field, cost } = random.pick(free.length ? free : offers);
  const amount = Math.max(0, cost - purse.holds(field));
  if (!purse.spend(mixedPrice(cost, field, amount))) return [];
  return [
    intent(
      adoptIdea,
      amount ? { group, amount, currency: 'prosperity' } : { group, amount: null, currency: null },
    ),
  ];
}

/** It sometimes holds back, which leaves points for ideas, characters and diplomacy. */
export function planResearch(realm: Realm, purse: FactionPurse, random: Random): Intent[] {
  return EVERY_FIELD.flatMap((field) => {
    const next = nextLevel(realm, field);
    return next && random.chance(0.6) && purse.spend(next.due)
      ? [intent(research[field], { field })]
      : [];
  });
}
