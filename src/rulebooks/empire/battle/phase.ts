import { houseRule, percent, phrase, words, type Turn } from '../../../engine';
import type { Combat, Opening, Phase } from '../shared/combat';

const RULE = 'empire/phase';
const PHASES: readonly Phase[] = ['fire', 'shock', 'mobility', 'defence'];

export const environmentAdvantage = houseRule({
  id: `${RULE}.environment`,
  kind: percent({ least: 0 }),
  default: 0.2,
  source: 'turnwright',
  meaning: words(
    'The power added to the side that the environment favours.',
    'Прибавка к мощи стороны, которой благоприятствует обстановка.',
    '환경이 유리한 쪽에 더해지는 총전력.',
    'La puissance ajoutée au camp que le terrain favorise.',
  ),
});

const environment = words('environment', 'обстановка', '환경', 'terrain');
const favours = phrase(
  'The environment favours {army}: {advantage:+%} power.',
  'Обстановка благоприятствует стороне «{army}»: мощь {advantage:+%}.',
  '환경이 {army}에 유리합니다. 총전력 {advantage:+%}.',
  'Le terrain favorise {army} : puissance {advantage:+%}.',
);
const OPENS = {
  fire: words(
    'Fire phase: the two sides trade volleys.',
    'Фаза огня: стороны обмениваются залпами.',
    '사격 페이즈: 양측이 사격을 주고받습니다.',
    'Phase de feu : les deux camps échangent des salves.',
  ),
  shock: words(
    'Shock phase: the lines crash together.',
    'Фаза натиска: строй сшибается со строем.',
    '충격 페이즈: 두 전열이 정면으로 부딪칩니다.',
    'Phase de choc : les lignes se heurtent.',
  ),
  mobility: words(
    'Mobility phase: each side reaches for the other’s flank.',
    'Фаза манёвра: каждый ищет чужой фланг.',
    '기동 페이즈: 서로 상대의 측면을 노립니다.',
    'Phase de mobilité : chacun cherche le flanc de l’autre.',
  ),
  defence: words(
    'Defence phase: both sides close ranks.',
    'Фаза обороны: обе стороны смыкают ряды.',
    '방어 페이즈: 양측이 대열을 굳힙니다.',
    'Phase de défense : les deux camps serrent les rangs.',
  ),
};

/** 1 to 4 is a phase. On 5 the environment favours one side, and the phase is rolled on 1 to 4. */
export function rollPhase(turn: Turn, opening: Opening): Combat {
  const { sides, occasion, tell } = opening;
  const about = (...more: string[]) => occasion(RULE, sides[0], ...more);
  const opened = (combat: Combat) => {
    tell(RULE, OPENS[combat.phase]);
    return combat;
  };

  const phase = turn.dice.draw([...PHASES, undefined], about());
  if (phase) return opened({ ...opening, phase });

  const favoured = turn.dice.draw(sides, about('side'));
  const advantage = turn.rule(environmentAdvantage);
  favoured.boosts.push({
    name: environment,
    effect: [{ target: 'power', value: advantage, percent: true }],
  });
  tell(RULE, favours({ army: favoured.name, advantage }));
  return opened({ ...opening, favoured, phase: turn.dice.draw(PHASES, about('environment')) });
}
