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
  meaning: words(
    'Monarch points a turn for each point of the ruler’s stat.',
    'Очков правителя за ход на каждую единицу его способности.',
    '군주의 능력치 1당 매 턴 얻는 군주포인트.',
    'Les points de souverain par tour, pour chaque point de son talent.',
  ),
});

export const bonusesRaiseTheRate = houseRule({
  id: `${MONARCH_POINTS}.bonuses-raise-the-rate`,
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'Income is stat x (10 + coefficient bonuses). Off, it is (stat + bonuses) x 10.',
    'Прирост равен способность x (10 + бонусы коэффициента). Если выключено: (способность + бонусы) x 10.',
    '수급량을 능력치 x (10 + 수급계수 보너스)로 계산합니다. 끄면 (능력치 + 보너스) x 10입니다.',
    'Le gain vaut talent x (10 + bonus de coefficient). Sinon, (talent + bonus) x 10.',
  ),
});

export const statWithoutRuler = houseRule({
  id: `${MONARCH_POINTS}.without-a-ruler`,
  kind: whole({ least: 0 }),
  default: 1,
  source: 'turnwright',
  meaning: words(
    'What each stat counts as in a faction that has no ruler.',
    'Чему равна каждая способность, если у державы нет правителя.',
    '군주가 없는 세력에서 각 능력치로 치는 값.',
    'Ce que vaut chaque talent dans une faction sans souverain.',
  ),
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
