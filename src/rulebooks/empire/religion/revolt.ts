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
  meaning: words('The outcome that is suggested for a religious revolt.'),
});

const breaksOut = phrase('A religious revolt breaks out in {faction}, where unity is {unity}.');

export const revolt = storyDecision(RULE, words('Religious revolt'));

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
