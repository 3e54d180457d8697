import { exact, houseRule, phrase, sum, whole, words } from '../../../engine';
import type { IncomeTerm } from '../shared/income-term';
import { producing } from '../shared/production';
import type { Realm } from '../shared/realm';
import { SYSTEMS } from '../tables/systems';

const RULE = 'empire/religion';

export const unityPerFaith = houseRule({
  id: `${RULE}.unity-per-faith`,
  kind: whole({ least: 1 }),
  default: 10,
  source: 'rulebook',
  meaning: words('The religious unity that gives 1 faith a turn.'),
});

const fromUnity = phrase('{faith} [unity {unity}, 1 for every full {step}]');

/** Every full 10 of positive unity gives 1. */
export function faithIncome(realm: Realm): IncomeTerm[] {
  if (!realm.rule(SYSTEMS.religion)) return [];
  const [{ unity }, step] = [realm.faction, realm.rule(unityPerFaith)];
  const faith = exact(unity).atLeast(0).over(step).floor();
  const bonus = realm.bonus('faithIncome');
  const temples = producing(realm).flatMap((region) => {
    const local = realm.localBonus('faithIncome', region);
    if (!local) return [];
    const working = sum('{region}: {working}', {
      region: region.region,
      working: local.working(() => '0'),
    });
    return [{ amount: local.on(0), working }];
  });
  return [
    { amount: bonus.on(faith), working: bonus.working(fromUnity({ faith, unity, step })) },
    ...temples,
  ].map((term) => ({ ...term, resource: 'faith', rule: RULE }));
}
