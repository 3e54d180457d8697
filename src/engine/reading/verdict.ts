/** Gives each part of a line its state: sure, suggested, unreadable or skipped. */
import { usageOf, type Intent } from '../orders/order';
import type { Candidate, Verdict } from '../orders/read-line';
import { missing, usage } from '../orders/texts';
import { joined, say, type Language, type Text } from '../text/language';
import type { View } from '../view';
import { candidatesOf, pricesIn } from './candidates';
import { TOO_FAR_BEHIND } from './clause';
import { isHarmless, isStrong, isUnknown, type Mark } from './mark';
import { moodsIn, type Moods } from './mood';
import type { Interpretation } from './options';
import { denialOf } from './place';
import type { Segment } from './segments';
import { MOODS } from './senses';
import * as texts from './texts';
import { isHangul } from './words';

export interface VerdictContext {
  readonly view: View;
  readonly language: Language;
  /** The side's orders that are in the Orders tab already, and may or may not stay there. */
  readonly waiting: () => readonly Intent[];
}

/** A reading that scores within this of the best is as good. */
const MARGIN = 0.45;
const MOST_READINGS = 3;

const keyOf = (candidates: readonly Candidate[]) =>
  candidates.map(({ line }) => say(line, 'en')).join('\n');

/** `marks` are the segment's, with any remarks beside it. */
export function verdictsOn(
  segment: Segment,
  marks: readonly Mark[],
  moods: Moods,
  setting: VerdictContext,
): Verdict[] {
  const candidates = (option: Interpretation) =>
    candidatesOf(option, setting.view.side, setting.language);
  const [best, ...others] = segment.options.filter(({ isFinished }) => isFinished);
  if (!best) return [];
  const dismissed = dismissal(best, moods, segment);
  if (dismissed) return [dismissed];

  const own = candidates(best);
  const ownKey = keyOf(own);
  const differs = (option: Interpretation) => keyOf(candidates(option)) !== ownKey;
  const near =
    best.verb === 'exact' && !best.doubts.length
      ? []
      : others
          .filter(({ score }) => score > best.score - TOO_FAR_BEHIND)
          .slice(0, 12)
          .filter(differs);
  const isTied = near.some(
    ({ score, doubts }) => score > best.score - MARGIN && doubts.length === 0,
  );
  const isRelative =
    best.verb !== 'exact' &&
    segment.marks.some(
      ({ figure, groups }) =>
        groups.has('more') || groups.has('less') || groups.has('rest') || Boolean(figure?.sign),
    );
  const onTop =
    isRelative && setting.waiting().length
      ? segment.after(setting.waiting()).slice(0, 1).filter(differs)
      : [];
  const doubts = [
    ...[...MOODS, 'every' as const].flatMap((mood) => {
      const typed = moods.get(mood);
      const isSaid = mood === 'every' && best.frames.includes('standing');
      return typed === undefined || isSaid ? [] : [texts.moods[mood]({ typed })];
    }),
    ...best.doubts,
    ...(isTied ? [texts.severalMeanings] : []),
    ...(onTop.length ? [texts.countsOnWaiting] : []),
  ];
  const prices = pricesIn(
    marks,
    own.length,
    best.verb === 'exact' ? new Set(segment.marks) : best.used,
  );
  const standing = moods.has('every') ? [{ ...best, frames: ['standing' as const] }] : [];
  const rivals = [...standing, ...onTop, ...near]
    .map(candidates)
    .filter(({ length }) => length === own.length);
  const deferred = moods.has('condition') ? 'condition' : moods.has('later') ? 'plan' : undefined;

  return own.map((reading, index): Verdict => {
    const price = prices[index];
    if (doubts.length === 0) return { state: 'sure', reading, price };
    const all = [reading, ...rivals.flatMap((each) => each[index] ?? [])];
    const readings = [
      ...new Map(all.map((each) => [keyOf([each]), each] as const).reverse()).values(),
    ]
      .sort((a, b) => all.indexOf(a) - all.indexOf(b))
      .slice(0, MOST_READINGS);
    return {
      state: 'suggested',
      readings,
      doubt: joined([...new Set(doubts)].slice(0, 2), ' '),
      price,
      deferred,
    };
  });
}

/** Where the words themselves say that it is no order, none is suggested. */
function dismissal(option: Interpretation, moods: Moods, { marks }: Segment): Verdict | undefined {
  const told = (mood: 'past' | 'other' | 'negation') =>
    texts.moods[mood]({ typed: moods.get(mood) ?? '' });
  const isTold = marks.some(({ groups }) => groups.has('then')) && moods.has('past');
  if (isTold) return { state: 'skipped', reason: told('past') };
  const doer = marks.find(({ text }) => text === moods.get('other'));
  const isTheirs = moods.has('past') || (doer?.things.length && !option.used.has(doer));
  if (moods.has('other') && isTheirs) return { state: 'skipped', reason: told('other') };
  if (!moods.has('negation') || !marks.some(({ text }) => text === moods.get('negation')))
    return undefined;
  const negation = marks.find(({ text }) => text === moods.get('negation'));
  const isAfter =
    negation &&
    !isHangul(negation.text) &&
    [...option.used].every(({ start }) => start < negation.start);
  const isContrast = marks.some((mark) => negation && denialOf(mark, marks) === negation);
  if (moods.has('condition') || option.unknown.length > 2 || isAfter || isContrast)
    return undefined;
  return { state: 'unreadable', reason: told('negation') };
}

/** Words that make no order stand out if they may have been meant as one. */
export function verdictOnStory({ marks, options }: Segment, { view }: VerdictContext): Verdict {
  const words = marks.filter(({ isSign, inBrackets }) => !isSign && !inBrackets);
  const named = words.filter(
    (mark) =>
      !isHarmless(mark) &&
      !mark.misspelt &&
      mark.things.some(({ inPart, value }) => !inPart && value !== view.side),
  );
  const hasVerb = words.some(({ cues, misspelt }) => !misspelt && cues.some(isStrong));
  const hasFigure = words.some(({ figure, text }) => figure?.kind === 'plain' && /\d/.test(text));
  const isOurs = words.some(({ groups, forms }) => groups.has('we') || forms.includes('we'));
  const unknown = words.filter((mark) => mark.misspelt ?? isUnknown(mark)).length;
  const isShort = unknown <= (hasVerb || hasFigure || isOurs ? 2 : 1);
  const signs = [named.length > 0, hasVerb, hasFigure].filter(Boolean).length;
  const isPlain = moodsIn(marks, view).every(([mood]) => /^(hedge|or|retract)$/.test(mood));
  const isMeant =
    signs > 1
      ? isPlain || isShort
      : isPlain && signs > 0 && (isOurs ? isShort || !hasFigure : isShort && !hasFigure);
  if (!isMeant) return { state: 'skipped', reason: texts.story };

  // The order's own words would be the opposite of what is taken back.
  if (words.some(({ groups }) => groups.has('retract') || groups.has('less'))) {
    return { state: 'unreadable', reason: texts.takesAway };
  }
  const intent = options.find(
    ({ verb, used }) => verb !== 'none' && ![...used].some(({ misspelt }) => misspelt),
  )?.intents[0];
  if (!intent) return { state: 'unreadable', reason: texts.noOrder };
  return { state: 'unreadable', reason: hintFor(intent), draft: { side: view.side, ...intent } };
}

function hintFor({ order, args }: Intent): Text {
  const lacking = Object.entries(order.slots).filter(
    ([name, { optional }]) => !optional && args[name] === null,
  );
  const why = lacking.length
    ? missing({ labels: joined(lacking.map(([, { label }]) => label)) })
    : texts.noOrder;
  return joined([why, usage({ usage: usageOf(order), example: order.example })], ' ');
}

export function doubted(verdict: Verdict, doubt: Text): Verdict {
  if (verdict.state !== 'sure') return verdict;
  return { state: 'suggested', readings: [verdict.reading], doubt, price: verdict.price };
}
