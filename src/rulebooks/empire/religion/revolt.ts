import { exact, houseRule, phrase, words, type Turn } from '../../../engine';
import { outcome, outcomeKind } from '../shared/outcome';
import { realms } from '../shared/realm';
import { storyDecision } from '../shared/story';
import { askForStory, SYSTEMS } from '../tables/systems';

const RULE = 'empire/religion';

export const revoltOutcome = houseRule({
  id: `${RULE}.revolt`,
  kind: outcomeKind(),
  default: outcome({ control: -20, unity: 10 }),
  source: 'turnwright',
  meaning: words(
    'The outcome that is suggested for a religious revolt.',
    'Исход, который предлагается для религиозного восстания.',
    '종교 봉기의 결과로 제안되는 효과.',
    'L’issue suggérée pour une révolte religieuse.',
  ),
});

const breaksOut = phrase(
  'A religious revolt breaks out in {faction}, where unity is {unity}.',
  '{faction}: вспыхнуло религиозное восстание, единство {unity}.',
  '{faction}에서 종교 봉기가 일어났습니다. 종교통합도: {unity}.',
  '{faction} : une révolte religieuse éclate, l’unité étant de {unity}.',
);

export const revolt = storyDecision(
  RULE,
  words('Religious revolt', 'Религиозное восстание', '종교 봉기', 'Révolte religieuse'),
);

/** Negative unity is that percent chance of a revolt. */
export function riskRevolts(turn: Turn): void {
  if (!turn.rule(SYSTEMS.religion)) return;
  for (const { side, faction, audience } of realms(turn)) {
    if (faction.unity >= 0) continue;
    const chance = exact(-faction.unity).over(100);
    if (!turn.dice.chance(chance, { rule: RULE, subject: [side], audience })) continue;
    const question = breaksOut({ faction: side, unity: faction.unity });
    turn.tell(RULE, question, audience);
    askForStory(turn, revolt, {
      subject: side,
      side,
      question,
      suggested: turn.rule(revoltOutcome),
    });
  }
}
