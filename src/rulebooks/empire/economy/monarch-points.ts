import { flag, houseRule, number, sum, whole, words } from '../../../engine';
import type { IncomeTerm } from '../shared/income-term';
import type { Realm } from '../shared/realm';
import { rulerOf, STATS } from '../tables/characters';
import { FIELDS, type Field } from '../tables/stocks';

const MONARCH_POINTS = 'empire/monarch-points';

export const pointsPerStat = houseRule({
  id: `${MONARCH_POINTS}.per-stat`,
  kind: number({ least: 0 }),
  default: 10,
  source: 'turnwright',
  meaning: words('Monarch points a turn for each point of the ruler’s stat.'),
});

export const bonusesRaiseTheRate = houseRule({
  id: `${MONARCH_POINTS}.bonuses-raise-the-rate`,
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words('Income is stat x (10 + coefficient bonuses). Off, it is (stat + bonuses) x 10.'),
});

export const statWithoutRuler = houseRule({
  id: `${MONARCH_POINTS}.without-a-ruler`,
  kind: whole({ least: 0 }),
  default: 1,
  source: 'turnwright',
  meaning: words('What each stat counts as in a faction that has no ruler.'),
});

export function monarchPoints(realm: Realm): IncomeTerm[] {
  return (Object.keys(FIELDS) as Field[]).map((field) => {
    const { points, working } = fromTheRuler(realm, field);
    const bonus = realm.bonus(`${field}Income`);
    return {
      resource: field,
      rule: MONARCH_POINTS,
      amount: bonus.on(points.atLeast(0)),
      working: bonus.working(points.below(0) ? sum('max(0; {working})', { working }) : working),
    };
  });
}

function fromTheRuler(realm: Realm, field: Field) {
  const stat = rulerOf(realm)?.[field] ?? realm.rule(statWithoutRuler);
  const rate = realm.rule(pointsPerStat);
  const coefficient = realm.bonus('coefficient');
  const ofStat = { value: stat, shown: sum('{stat} [{name}]', { stat, name: STATS[field] }) };
  const ofRate = { value: rate, shown: sum('{rate}', { rate }) };
  const [raised, other] = realm.rule(bonusesRaiseTheRate) ? [ofRate, ofStat] : [ofStat, ofRate];
  const factors = { raised: coefficient.working(raised.shown), other: other.shown };
  return {
    points: coefficient.on(raised.value).times(other.value),
    working: sum(coefficient.applies ? '({raised}) x {other}' : '{raised} x {other}', factors),
  };
}
