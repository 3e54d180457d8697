/** Business that waits for an answer, from a player or from the GM. */
import { decisions, houseRule, name, optional, term, whole, words } from '../../../engine';
import type { Column, Turn } from '../../../engine';
import { DIPLOMACY } from './relations';

/** Ties a row to its decision, so that a faction can be renamed while that is open. */
export const decisionColumn = {
  kind: optional(name()),
  header: term('Decision'),
  note: words('Its subject in the Decisions tab. Leave it as it is.'),
  role: 'result',
} as const satisfies Column;

export function withdraw(turn: Turn, rule: string, subject: string | null): void {
  const open = subject !== null && turn.find(decisions, rule, subject);
  if (open) turn.remove(decisions, open);
}

export const lastTurnColumn = {
  kind: optional(whole({ least: 0 })),
  header: term('Last turn'),
  note: words('The last in which a player can answer. What waits for the GM does not lapse.'),
  audience: 'owner',
  role: 'state',
} as const satisfies Column;

export const turnsToAnswer = houseRule({
  id: `${DIPLOMACY}.turns-to-answer`,
  kind: whole({ least: 1 }),
  default: 2,
  source: 'turnwright',
  meaning: words('The turns that a player has to answer an offer, or to pay for a request.'),
});
