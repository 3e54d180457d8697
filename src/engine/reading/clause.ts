/** The orders that one clause may be, each with its score and its doubts, the likeliest first. */
import type { Intent } from '../orders/order';
import { completed, type Context } from './complete';
import { draftOf } from './draft';
import type { Clause, Draft, Idiom } from './idiom';
import { cueOf, isSpare, judged, type Judged } from './judge';
import { placingsOf } from './place';

export function readClause(idioms: readonly Idiom[], clause: Clause, context: Context): Judged[] {
  const types = new Set(clause.marks.flatMap(({ things }) => things.map(({ type }) => type)));
  const cued = clause.marks.filter(({ cues }) => cues.length > 0);
  // Loops, since a page has tens of thousands of drafts and `flatMap` is slow.
  const readings: Judged[] = [];
  for (const idiom of idioms) {
    const { order } = idiom;
    const cue = cueOf(order, cued);
    const isNamed = Object.values(order.slots).some(({ family }) => types.has(family));
    if (cue.verb !== 'strong' && !isNamed && !(idiom.coins && (cue.verb ?? types.size))) continue;
    const isLent = context.verbs.includes(order.verb.en);
    const needed = clause.marks.filter((mark) => !isSpare(mark, idiom, clause));
    for (const placing of placingsOf(idiom, clause)) {
      const draft = draftOf(placing, idiom, clause);
      if (!draft) continue;
      for (const revised of idiom.revise?.(draft, clause) ?? [draft]) {
        for (const whole of completed(revised, idiom, clause, context))
          readings.push(judged(whole, idiom, clause, cue, isLent, needed));
      }
    }
  }
  return readings.sort((a, b) => b.score - a.score);
}

export const intentsOf = ({ order, items }: Draft): Intent[] =>
  items.map((args) => ({ order, args }));
