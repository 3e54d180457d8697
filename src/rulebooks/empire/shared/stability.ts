import { houseRule, scaled, sum, words, type Rules, type Source } from '../../../engine';
import { standingEffect } from '../tables/columns';
import { effect } from '../tables/effect';
import { MODIFIERS } from '../tables/modifiers';

export const MOST_STABILITY = 3;

export const perStability = houseRule({
  id: 'empire/stability.per-point',
  kind: standingEffect(),
  default: effect({
    foodIncome: '10%',
    manpowerIncome: '10%',
    fundsIncome: '10%',
    coefficient: 1,
    eventRoll: 5,
  }),
  source: 'rulebook',
  meaning: words('What each point of stability gives. Below 0 it takes as much away.'),
});

export function fromStability(rules: Rules, stability: number): Source[] {
  if (stability === 0) return [];
  const name = sum('{name} {stability:+}', { name: MODIFIERS.stability, stability });
  return [{ name, effect: scaled(rules.rule(perStability), stability) }];
}
