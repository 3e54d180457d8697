/** `ask`: a question for the GM, whose answer is told to the side and may change its stocks. */
import { applyToStocks, ask, decision, isAsked, Misread, only, parseEffect } from '../../../engine';
import { phrase, prose, stockTargetsOf, words } from '../../../engine';
import type { Effect, Text, Turn, World } from '../../../engine';

export const ASK = 'own/ask';

export const askText = words(
  'What a rule or an order asks waits in Decisions. The answer is told to the side, and each part of it such as “gold +5” changes a stock.',
);

export const judgement = decision({
  rule: ASK,
  answer: prose(),
  unanswered: 'wait',
  objection(world, { answer, side }) {
    const effect = effectIn(world, side, answer);
    return effect instanceof Misread ? effect.hint : undefined;
  },
  settle(turn, { answer, side, subject }) {
    if (!answer) return;
    const effect = effectIn(turn, side, answer);
    const sides = side === null ? undefined : turn.rulebookOf(side)?.sides;
    const audience = side === null ? 'gm' : only(side);
    if (side !== null && sides && !(effect instanceof Misread)) {
      const sources = [{ name: subject, effect }];
      applyToStocks(turn, sides, turn.get(sides, side), sources, ASK, audience);
    }
    turn.tell(ASK, decided({ subject, answer }), audience);
  },
});

/** Of the answer's parts, those with a signed figure. The others are the GM's own words. */
function effectIn(world: World, side: string | null, answer: string): Effect | Misread {
  const rulebook = side === null ? undefined : world.rulebookOf(side);
  const parts = answer.split(/[;\n]/).filter((part) => /(?<!\d)[-+−]\d/.test(part));
  return rulebook ? parseEffect(parts.join(';'), stockTargetsOf(rulebook)) : [];
}

interface Asked {
  /** The names of the rule and of the row. */
  readonly about: readonly string[];
  readonly side: string | undefined;
  readonly question: Text;
}

export function askTheGm(turn: Turn, { about, side, question }: Asked): void {
  const first = about.filter(Boolean).join(', ');
  let subject = first;
  for (let count = 2; isAsked(turn, judgement, subject); count++) subject = `${first} #${count}`;
  ask(turn, judgement, { subject, ...(side && { side }), question, suggested: '' });
}

const decided = phrase('The GM decides ({subject}): {answer}');
