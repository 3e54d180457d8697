/** The place in the turn that a rule's When names. */
import { joined, ORDERS_STEP, phrase, tidy, verbatim } from '../../../engine';
import type { Rulebook, Text } from '../../../engine';
import { withNearest } from '../schema/mistakes';
import { isSpelt, keywordOf } from '../schema/words';
import { OWN } from '../tables/ids';
import { WHEN } from '../tables/keywords';

/** `opening`, `joining`, `endOfTurn`, or one that `beside` makes. */
export type Moment = string;

export function beside(side: 'before' | 'after', rulebook: string, step: string): Moment {
  return `${side} ${rulebook}/${step}`;
}

/** `ordering` are the ids of the rulebooks that have sides, in their sequence. */
export function momentOf(
  typed: string,
  builtIn: readonly Rulebook[],
  ordering: readonly string[],
): Moment | { fault: Text } {
  const keyword = tidy(typed) ? keywordOf(WHEN, typed) : 'afterOrders';
  if (keyword === 'opening' || keyword === 'joining' || keyword === 'endOfTurn') return keyword;
  if (keyword === 'beforeOrders') return beside('before', ordering[0] ?? OWN, ORDERS_STEP);
  if (keyword === 'afterOrders')
    return beside('after', ordering[ordering.length - 1] ?? OWN, ORDERS_STEP);

  const parts = tidy(typed).split(' ');
  // Korean says "before" and "after" last.
  const ways = [
    { word: parts[0] ?? '', step: parts.slice(1).join(' ') },
    { word: parts[parts.length - 1] ?? '', step: parts.slice(0, -1).join(' ') },
  ];
  for (const { word, step } of builtIn.length ? ways : []) {
    const side = (['before', 'after'] as const).find((each) => isSpelt(WHEN[each], word));
    if (side && step) return besideStep(side, step, builtIn);
  }
  const valid = [WHEN.beforeOrders, WHEN.afterOrders, WHEN.endOfTurn, WHEN.opening, WHEN.joining];
  const fault = unknownMoment({ typed: tidy(typed), moments: joined(valid) });
  return { fault: withNearest(fault, typed, valid) };
}

function besideStep(side: 'before' | 'after', typed: string, builtIn: readonly Rulebook[]) {
  const steps = builtIn.flatMap(({ id: rulebook, rules }) =>
    rules.steps.map(({ id }) => ({ rulebook, id, whole: `${rulebook}/${id}` })),
  );
  const meant = steps.filter(({ id, whole }) =>
    [id, whole].some((each) => isSpelt(verbatim(each), typed)),
  );
  const [step, rival] = meant;
  if (step && !rival) return beside(side, step.rulebook, step.id);
  if (step) return { fault: whichStep({ steps: meant.map(({ whole }) => whole).join(', ') }) };
  const ids = steps.map(({ id, whole }) => (builtIn.length > 1 ? whole : id));
  const valid = steps.flatMap(({ id, whole }) => [verbatim(id), verbatim(whole)]);
  return { fault: withNearest(unknownStep({ typed, steps: ids.join(', ') }), typed, valid) };
}

const unknownMoment = phrase('“{typed}” is not a time in the turn: {moments}.');
const unknownStep = phrase('“{typed}” is not a step. The steps are: {steps}.');
const whichStep = phrase('Several rulebooks have that step. Write one of these: {steps}.');
