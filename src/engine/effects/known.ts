import { effects } from '../common/effects';
import { Misread } from '../tables/kinds';
import type { View } from '../view';
import type { Source } from './bonus';
import { parseEffect, targetsOf } from './notation';

/** The timed effects that a side knows itself to be under, for an autopilot or a plan. */
export function knownEffects(view: Pick<View, 'rulebook' | 'own'>): Source[] {
  const targets = view.rulebook ? targetsOf(view.rulebook) : {};
  return view.own(effects).flatMap(({ name, effect: typed }) => {
    const effect = parseEffect(typed, targets);
    return effect instanceof Misread ? [] : [{ name, effect }];
  });
}
