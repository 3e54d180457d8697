/** Outcomes that the rules leave to the GM: a riot, an estate's move, a plot's effect. */
import { decision, only, phrase } from '../../../engine';
import type { Decision, Effect, Table, Words } from '../../../engine';
import { factions } from '../tables/factions';
import { enact, fittedTo, type Occurrence } from './enact';
import { outcomeInWords, outcomeKind } from './outcome';
import { subjectIn } from './subject';

const comesTo = phrase('{name}: {outcome}.');
const comesToNothing = phrase('{name}: nothing comes of it.');

/**
 * A decision whose answer is an outcome for the side in its row. `where` reads the region or the
 * estate concerned, or a more exact name, from the subject that it was asked with.
 */
export function storyDecision(
  rule: string,
  name: Words,
  where: (
    subject: string,
    nameIn: (table: Table) => string,
  ) => Partial<Pick<Occurrence, 'region' | 'estate' | 'name'>> = () => ({}),
): Decision<Effect> {
  return decision({
    rule,
    answer: outcomeKind(),
    unanswered: 'suggestion',
    settle(turn, answered) {
      const { subject, side } = answered;
      if (side === null || !turn.find(factions, side)) return;
      const answer = fittedTo(turn, side, answered.answer);
      const occurrence = {
        rule,
        side,
        name,
        ...where(subject, (table) => subjectIn(turn, table, answered)),
      };
      enact(turn, answer, occurrence);
      const told = answer.length
        ? comesTo({ ...occurrence, outcome: outcomeInWords(answer) })
        : comesToNothing(occurrence);
      turn.tell(rule, told, only(side));
    },
  });
}
