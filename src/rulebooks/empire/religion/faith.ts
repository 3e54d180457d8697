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
  meaning: words(
    'The religious unity that gives 1 faith a turn.',
    'Сколько религиозного единства даёт 1 веру за ход.',
    '매 턴 신앙 1을 생산하는 종교통합도.',
    'L’unité religieuse qui donne 1 de foi par tour.',
  ),
});

const fromUnity = phrase(
  '{faith} [unity {unity}, 1 for every full {step}]',
  '{faith} [единство {unity}, по 1 за каждые полные {step}]',
  '{faith} [종교통합도 {unity}, {step}당 1]',
  '{faith} [unité {unity}, 1 par tranche de {step}]',
);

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
