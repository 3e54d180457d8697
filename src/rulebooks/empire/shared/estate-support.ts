import { houseRule, whole, words, type Source } from '../../../engine';
import { estateKinds, estates } from '../tables/estates';
import type { Holdings } from '../tables/holdings';
import { SYSTEMS } from '../tables/systems';

export const loyalAt = houseRule({
  id: 'empire/estates.loyal-at',
  kind: whole({ least: 0 }),
  default: 75,
  source: 'rulebook',
  meaning: words(
    'The support from which an estate gives its bonus.',
    'С какой поддержки сословие даёт свой бонус.',
    '계층이 보너스를 주기 시작하는 지지도.',
    'Le soutien à partir duquel un ordre social donne son bonus.',
  ),
});

export function fromEstates(holdings: Holdings): Source[] {
  if (!holdings.rule(SYSTEMS.estates)) return [];
  const loyal = holdings.own(estates).filter(({ support }) => support >= holdings.rule(loyalAt));
  return holdings
    .all(estateKinds)
    .filter((kind) => loyal.some(({ estate }) => estate === kind.estate))
    .map(({ estate, effect }) => ({ name: estate, effect }));
}
