import { ask, flag, houseRule, inEveryLanguage, phrase, words } from '../../../engine';
import type { Decision, Question, Turn, Value, Words } from '../../../engine';

const played = phrase(
  'Play with {system}. Off, its tabs are hidden, its orders are refused and it has no effect.',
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
  religion: system('empire/religion', words('religion')),
  trade: system('empire/trade-routes', words('trade')),
  estates: system('empire/estates', words('estates')),
  espionage: system('empire/spies', words('espionage')),
  navy: system('empire/blockade', words('the navy')),
  colonies: system('empire/colony', words('colonies')),
  family: system('empire/children', words('family')),
};

export const storyWaits = houseRule({
  id: 'empire/event.story-waits',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'Story outcomes wait for the GM. Off, an unanswered decision takes its suggestion.',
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
