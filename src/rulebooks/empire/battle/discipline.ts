import { bonusFrom, exact, houseRule, percent, phrase, sum, words } from '../../../engine';
import type { Exact, Rules, Text, Turn } from '../../../engine';
import type { Combatant } from '../shared/combat';
import { armies, type Army } from '../tables/armies';
import { MODIFIERS } from '../tables/modifiers';

const RULE = 'empire/discipline';

export const largestCut = houseRule({
  id: `${RULE}.largest-cut`,
  kind: percent({ least: 0, most: 1 }),
  default: 0.5,
  source: 'rulebook',
  meaning: words(
    'The most that discipline takes off morale and manpower damage.',
    'Наибольшая доля урона духу и резерву, которую снимает дисциплина.',
    '규율로 줄일 수 있는 사기피해와 인력피해의 한계.',
    'Le plus que la discipline retire aux dégâts de moral et d’hommes.',
  ),
});

export const perVictory = houseRule({
  id: `${RULE}.victory`,
  kind: percent({ least: 0 }),
  default: 0.02,
  source: 'turnwright',
  meaning: words(
    'The discipline that an army gains by breaking or destroying another.',
    'Дисциплина, которую армия получает, сломив или уничтожив другую.',
    '적 군세를 무너뜨리거나 전멸시킨 군세가 얻는 규율.',
    'La discipline que gagne une armée qui en brise ou en détruit une autre.',
  ),
});

export const mostFromVictories = houseRule({
  id: `${RULE}.victory-limit`,
  kind: percent({ least: 0 }),
  default: 0.3,
  source: 'turnwright',
  meaning: words(
    'Victories raise an army’s own discipline no higher than this.',
    'Победы не поднимают собственную дисциплину армии выше этого.',
    '승리로는 군세 자체의 규율이 이 값을 넘지 않습니다.',
    'Les victoires ne portent pas la discipline propre d’une armée plus haut.',
  ),
});

const victory = words('victory', 'победа', '승리', 'victoire');
const hardened = phrase(
  'The victory adds {gain:%} to its discipline.',
  'Победа прибавляет к дисциплине {gain:%}.',
  '승리로 규율이 {gain:%} 올랐습니다.',
  'La victoire ajoute {gain:%} à sa discipline.',
);

/** The army's own, its realm's, and this round's. */
export function disciplineOf({ army, realm, boosts }: Combatant): Exact {
  const boost = bonusFrom(boosts, 'discipline');
  const lifted = boost.flat.over(100).plus(boost.percent);
  return lifted.plus(army.discipline).plus(realm.rate('discipline')).atLeast(0);
}

/** What is left of morale or manpower damage, rounded down. */
export function afterDiscipline(
  rules: Rules,
  side: Combatant,
  damage: number,
): { amount: number; working: Text } {
  const cut = disciplineOf(side).atMost(rules.rule(largestCut));
  const amount = exact(1).minus(cut).times(damage).floor();
  if (cut.equals(0)) return { amount, working: sum('{damage}', { damage }) };
  const figures = { damage, one: 1, cut, name: MODIFIERS.discipline, amount };
  return { amount, working: sum('{damage} x ({one:%} - {cut:%} [{name}]) = {amount}', figures) };
}

export function rewardVictory(turn: Turn, army: Army): void {
  const room = exact(turn.rule(mostFromVictories)).minus(army.discipline);
  const gain = room.atMost(turn.rule(perVictory));
  if (!gain.above(0)) return;
  const working = sum('{gain:%} [{victory}]', { gain, victory });
  turn.add(armies, army, 'discipline', gain, { rule: RULE, working });
  turn.tell(RULE, hardened({ gain }), 'public');
}
