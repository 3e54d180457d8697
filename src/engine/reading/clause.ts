/** The orders that one clause may be, each with its score and its doubts, the likeliest first. */
import { sameOrder, type Intent } from '../orders/order';
import { completed, isFinished, type ClauseContext } from './complete';
import { draftOf } from './draft';
import type { Clause, Draft, Idiom } from './idiom';
import { cueOf, isSpare, judged, VERB_SCORES, type Cued, type Judged } from './judge';
import { placingsOf } from './place';

/** A reading that scores this far below the best is not worth offering. */
export const TOO_FAR_BEHIND = 2.5;

/** The most that `draftOf` adds to a score where there is a figure, and `completed` for a slot. */
const MOST_GAINS = { kept: 2.5, steps: 0.5, slot: 1 };

interface Attempt {
  readonly idiom: Idiom;
  readonly cue: Cued;
  readonly isLent: boolean;
}

/**
 * A name alone fits a dozen orders. So the orders that the words point to are read first, and the
 * others only as far as they can still come near those, or near `toBeat`.
 */
export function readClause(
  idioms: readonly Idiom[],
  clause: Clause,
  context: ClauseContext,
  toBeat = -Infinity,
): Judged[] {
  const attempts = attemptsAt(idioms, clause, context);
  const promiseOf = (attempt: Attempt) => (isSaid(attempt) ? 2 : attempt.idiom.implied ? 1 : 0);
  const found = new Map<Attempt, Judged[]>();
  let best = toBeat;
  for (const attempt of [...attempts].sort((a, b) => promiseOf(b) - promiseOf(a))) {
    const least = isSaid(attempt) ? -Infinity : best - TOO_FAR_BEHIND;
    const readings = readingsOf(attempt, clause, context, least);
    found.set(attempt, readings);
    for (const reading of readings)
      if (reading.score > best && willStand(reading, context)) best = reading.score;
  }
  return attempts.flatMap((each) => found.get(each) ?? []).sort((a, b) => b.score - a.score);
}

function attemptsAt(
  idioms: readonly Idiom[],
  { marks }: Clause,
  { verbs }: ClauseContext,
): Attempt[] {
  const types = new Set(marks.flatMap(({ things }) => things.map(({ type }) => type)));
  const cued = marks.filter(({ cues }) => cues.length > 0);
  const isPossible = ({ idiom: { order, coins }, cue }: Attempt) =>
    cue.verb === 'strong' ||
    Object.values(order.slots).some(({ family }) => types.has(family)) ||
    (coins && (cue.verb ?? types.size));
  return idioms
    .map((idiom) => ({
      idiom,
      cue: cueOf(idiom.order, cued),
      isLent: verbs.includes(idiom.order.verb.en),
    }))
    .filter(isPossible);
}

/** Its verb is there, or the documented syntax asks for none. */
function isSaid({ idiom, cue, isLent }: Attempt): boolean {
  return cue.verb !== undefined || isLent || idiom.order.verbless !== undefined;
}

/** No later step passes it over: as half an order, as a guess, or as an echo of the order before. */
function willStand(reading: Judged, { previous }: ClauseContext): boolean {
  return (
    reading.verb !== 'none' &&
    isFinished(reading) &&
    ![...reading.used].some(({ misspelt }) => misspelt) &&
    !previous.some(({ order }) => sameOrder(order, reading.order))
  );
}

/** Without those that cannot score `least`. It loops, as `flatMap` would take much of a page's time. */
function readingsOf(
  { idiom, cue, isLent }: Attempt,
  clause: Clause,
  context: ClauseContext,
  least: number,
): Judged[] {
  const leastOfDraft = least - mostAfterDrafting(idiom, context);
  // A rulebook's revision may add anything.
  const leastOfPlacing = idiom.revise ? -Infinity : leastOfDraft - mostInDrafting(clause);
  const readings: Judged[] = [];
  let needed: Clause['marks'] | undefined;
  for (const placing of placingsOf(idiom, clause)) {
    const draft = placing.score >= leastOfPlacing && draftOf(placing, idiom, clause);
    if (!draft) continue;
    for (const revised of idiom.revise?.(draft, clause) ?? [draft]) {
      if (revised.score < leastOfDraft) continue;
      needed ??= clause.marks.filter((mark) => !isSpare(mark, idiom, clause));
      for (const whole of completed(revised, idiom, clause, context))
        readings.push(judged(whole, idiom, clause, cue, isLent, needed));
    }
  }
  return readings;
}

function mostInDrafting({ marks }: Clause): number {
  if (!marks.some(({ figure }) => figure)) return 0;
  const isKept = marks.some(({ figure }) => figure?.kind === 'kept');
  return MOST_GAINS.steps + (isKept ? MOST_GAINS.kept : 0);
}

/** Of an order whose verb is not said. */
function mostAfterDrafting(idiom: Idiom, { heading, mentioned }: ClauseContext): number {
  const around = [...heading, ...mentioned];
  const fillable = Object.values(idiom.order.slots).filter(({ family }) =>
    around.some(({ things }) => things.some(({ type }) => type === family)),
  );
  return fillable.length * MOST_GAINS.slot + VERB_SCORES[idiom.implied ? 'implied' : 'none'];
}

export const intentsOf = ({ order, items }: Draft): Intent[] =>
  items.map((args) => ({ order, args }));
