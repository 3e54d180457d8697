/** Scores a draft by its verb and by the words that it leaves over, and says what is in doubt. */
import type { Order } from '../orders/order';
import type { Clause, Draft, Idiom } from './idiom';
import { isHarmless, isStrong, isUnknown, type Mark } from './mark';
import { denialOf } from './place';
import { MOODS } from './senses';
import * as texts from './texts';
import { isHangul } from './words';

export interface Judged extends Draft {
  readonly verb: keyof typeof VERB_SCORES;
  /** The words that nothing accounts for. */
  readonly unknown: readonly Mark[];
}

export const VERB_SCORES = { strong: 4, weak: 2, lent: 1.4, implied: 1.5, none: -1 };

export interface Cued {
  readonly verb: 'strong' | 'weak' | undefined;
  readonly marks: readonly Mark[];
}

export function cueOf({ verb }: Order, all: readonly Mark[]): Cued {
  const cues = all.flatMap((mark) =>
    mark.cues
      .filter((cue) => cue.verb === verb.en)
      .map(({ strength, pair }) => ({ strength, pair, mark })),
  );
  const whole = cues.filter(
    ({ pair, mark }) =>
      !pair ||
      cues.some(
        (other) =>
          other.pair?.id === pair.id && other.pair.half !== pair.half && other.mark !== mark,
      ),
  );
  const said = whole.filter(({ mark }) => !mark.inBrackets);
  const strength = said.some((cue) => cue.strength === 'strong') ? 'strong' : 'weak';
  return { verb: whole.length ? strength : undefined, marks: whole.map(({ mark }) => mark) };
}

/** `needed` are the clause's words that are not spare. */
export function judged(
  draft: Draft,
  idiom: Idiom,
  clause: Clause,
  cue: Cued,
  isLent: boolean,
  needed: readonly Mark[],
): Judged {
  const isImplied = draft.items.every((item) => idiom.implied?.(item, clause));
  const verb = cue.verb ?? (isLent ? 'lent' : isImplied ? 'implied' : 'none');
  const used = new Set([...draft.used, ...cue.marks]);
  const isPair = ({ groups }: Mark) =>
    groups.has('both') &&
    draft.items.length === 2 &&
    ![...used].some(({ figure }) => figure && figure.value < 100);
  const left = needed.filter((mark) => !used.has(mark) && !isPair(mark));
  const unknown = left.filter((mark) => mark.misspelt ?? isUnknown(mark));
  const stray = left.filter((mark) => !unknown.includes(mark));
  const typo = cue.marks.every(({ misspelt }) => misspelt) ? cue.marks[0] : undefined;
  const misfits = draft.items.some((item) => idiom.fits?.(item, clause.view) === false);
  // In English, French and Russian a verb does not serve the part of a list that stands before it.
  const [opening = cue.marks[0]] = clause.marks.filter((mark) => draft.used.has(mark));
  const isLate =
    (draft.items.length > 1 || cue.marks.every(({ isConjoined }) => isConjoined)) &&
    verb === 'strong' &&
    cue.marks.every(({ chunk, text }) => chunk > (opening?.chunk ?? 0) && !isHangul(text));
  const named = [...draft.used].filter(({ things }) => things.length > 0);
  const isFarFetched =
    !cue.verb &&
    named.length === 1 &&
    named.every(({ misspelt }) => misspelt) &&
    (clause.marks.some(isUnknown) || !clause.marks.some(({ figure }) => figure));
  // “Let four archers go” names what “recruit” takes, but its verb belongs to other orders.
  const otherVerb = clause.marks.find(
    (mark) =>
      !used.has(mark) &&
      !mark.inBrackets &&
      mark.groups.has('doing') &&
      (mark.cues.some(({ pair }) => !pair) || (draft.items.length > 1 && mark.isConjoined)) &&
      !mark.groups.has('more') &&
      !mark.groups.has('less'),
  );
  // “In each region” and “every round” are more than one order.
  const each = clause.marks.find(
    (mark, at) =>
      mark.groups.has('each') &&
      !mark.groups.has('every') &&
      !mark.inBrackets &&
      draft.items.length === 1 &&
      ['neutral', 'turn'].some((group) => clause.marks[at + 1]?.groups.has(group)),
  );
  const listed = (marks: readonly Mark[]) =>
    marks
      .slice(0, 3)
      .map(({ text }) => text)
      .join(', ');

  const doubts = [...draft.doubts];
  if (unknown.length) doubts.push(texts.unknownWords({ typed: listed(unknown) }));
  if (stray.length) doubts.push(texts.leftOver({ typed: listed(stray) }));
  if (typo && !isImplied)
    doubts.push(texts.misspelt({ typed: typo.text, meant: draft.order.verb }));
  if (each) doubts.push(texts.leftOver({ typed: each.text }));
  if (isLate) doubts.push(texts.unevenList);
  if ((verb === 'implied' || verb === 'lent' || draft.items.length > 1) && otherVerb)
    doubts.push(texts.leftOver({ typed: otherVerb.text }));
  if (verb === 'none') doubts.push(texts.noVerb);
  if (misfits && (verb !== 'strong' || typo)) doubts.push(texts.unlikely);
  const penalties = [
    ...stray.map(penaltyFor),
    Math.min(unknown.length * (verb === 'strong' ? 0.15 : 0.4), verb === 'strong' ? 0.9 : 4),
    typo ? 1.5 : 0,
    isLate || (otherVerb && draft.items.length > 1) ? 3 : 0,
    isFarFetched ? 2 : 0,
    misfits ? 1.2 : 0,
  ];
  const bonus = (verb !== 'implied' && isImplied ? 0.5 : 0) + Math.min(cue.marks.length, 3) * 0.3;
  const score = penalties.reduce(
    (sum, each) => sum - each,
    draft.score + VERB_SCORES[verb] + bonus,
  );
  return { order: draft.order, items: draft.items, used, doubts, score, verb, unknown };
}

/** What it costs a reading to leave a known word unaccounted for. */
function penaltyFor({ cues, figure, things, groups }: Mark): number {
  if (groups.has('less')) return 4;
  if (cues.some(isStrong)) return 2.5;
  if (figure) return 1;
  return things.some(({ inPart }) => !inPart) ? 1.5 : 0.4;
}

/** Whether an order can do without a word. Words such as “not” are weighed later, as moods. */
export function isSpare(mark: Mark, idiom: Idiom, { view, marks }: Clause): boolean {
  const { figure, things, groups, inBrackets } = mark;
  if (groups.has('less') && !idiom.removes && !inBrackets) return idiom.ignores?.(mark) ?? false;
  if (inBrackets || isHarmless(mark) || denialOf(mark, marks) || idiom.ignores?.(mark)) return true;
  if (figure?.kind === 'kept' || (figure?.unit && idiom.spends)) return false;
  if (figure) return /price|remark|level/.test(figure.kind) || mark.relations.has('for');
  if (groups.has('more') || groups.has('every') || (idiom.removes && groups.has('less')))
    return true;
  if (MOODS.some((mood) => groups.has(mood))) return true;
  const leads = Object.values(idiom.order.slots).flatMap(({ led, family }) =>
    led ? [family] : [],
  );
  return (
    !mark.misspelt && things.some(({ type, value }) => value === view.side || leads.includes(type))
  );
}
