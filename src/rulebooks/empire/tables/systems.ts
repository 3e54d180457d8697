import { ask, flag, houseRule, inEveryLanguage, phrase, words } from '../../../engine';
import type { Decision, Question, Turn, Value, Words } from '../../../engine';

const played = phrase(
  'Play with {system}. Off, its tabs are hidden, its orders are refused and it has no effect.',
  'Играть с системой «{system}». Если выключить, её листы скрываются, приказы отклоняются, а действие прекращается.',
  '{system} 규칙을 사용합니다. 끄면 해당 탭이 숨겨지고 명령이 거부되며 아무 효과도 내지 않습니다.',
  'Jouer avec {system}. Sinon, ses onglets sont masqués, ses ordres refusés, et cela n’a aucun effet.',
);

function system(rule: string, name: Words) {
  const meaning = inEveryLanguage(played({ system: name }));
  return houseRule({
    id: `${rule}.on`,
    kind: flag(),
    default: true,
    source: 'turnwright',
    meaning,
  });
}

/** The larger systems, each of which can be switched off. */
export const SYSTEMS = {
  religion: system('empire/religion', words('religion', 'религия', '종교', 'la religion')),
  trade: system('empire/trade-routes', words('trade', 'торговля', '무역', 'le commerce')),
  estates: system('empire/estates', words('estates', 'сословия', '계층', 'les ordres sociaux')),
  espionage: system('empire/spies', words('espionage', 'шпионаж', '첩보', 'l’espionnage')),
  navy: system('empire/blockade', words('the navy', 'флот', '해군', 'la marine')),
  colonies: system('empire/colony', words('colonies', 'колонии', '식민지', 'les colonies')),
  family: system('empire/children', words('family', 'семья', '가족', 'la famille')),
};

export const storyWaits = houseRule({
  id: 'empire/event.story-waits',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'Story outcomes wait for the GM. Off, an unanswered decision takes its suggestion.',
    'Сюжетные исходы ждут решения ГМ. Если выключено, без ответа принимается предложенное.',
    '이야기의 결과는 GM의 결정을 기다립니다. 끄면 답이 없는 결정은 제안대로 처리됩니다.',
    'Les suites de l’histoire attendent le MJ. Sinon, une décision sans réponse suit sa suggestion.',
  ),
});

/** Asks the GM. Where the story waits, so does a decision that would take its suggestion. */
export function askForStory<T extends Value>(
  turn: Turn,
  kind: Decision<T>,
  asked: Question<NoInfer<T>>,
): void {
  ask(turn, turn.rule(storyWaits) ? { ...kind, unanswered: 'wait' } : kind, asked);
}
