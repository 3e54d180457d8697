import { houseRule, whole, words, type Holdings, type Source } from '../../../engine';
import { estateKinds, estates } from '../tables/estates';
import { SYSTEMS } from '../tables/systems';

export const loyalAt = houseRule({
  id: 'empire/estates.loyal-at',
  kind: whole({ least: 0 }),
  default: 75,
  source: 'rulebook',
  meaning: words('The support from which an estate gives its bonus.'),
});

export function fromEstates(holdings: Holdings): Source[] {
  if (!holdings.rule(SYSTEMS.estates)) return [];
  const loyal = holdings.own(estates).filter(({ support }) => support >= holdings.rule(loyalAt));
  return holdings
    .all(estateKinds)
    .filter((kind) => loyal.some(({ estate }) => estate === kind.estate))
    .map(({ estate, effect }) => ({ name: estate, effect }));
}
