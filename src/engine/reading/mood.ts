/** Whether words that make an order are meant as one: by this side, for certain, and now. */
import type { View } from '../view';
import type { Chunk } from './chunks';
import { isHarmless, isVerb, namesAnotherSide, type Mark } from './mark';
import type { Interpretation } from './options';
import type { Segment } from './segments';
import { MOODS, type Mood } from './senses';
import { isHangul } from './words';

/** The word that shows it. */
export type Moods = ReadonlyMap<Mood | 'every', string>;

type Found = readonly (readonly [Mood | 'every', string])[];

/** These reach from the start of a sentence to its end. */
const SPREADING: readonly string[] = [
  'condition',
  'later',
  'past',
  'other',
  'hedge',
  'instead',
  'every',
];
/** A remark of so few words is about the order before it: “…, next turn”. */
const AFTERTHOUGHT = 4;

const has = (marks: readonly Mark[], group: 'we' | 'now') =>
  marks.some(({ groups, forms }) => groups.has(group) || (group === 'we' && forms.includes(group)));

/** What these words say of themselves. A word that an order uses says only what its form does. */
export function moodsIn(
  marks: readonly Mark[],
  view: View,
  used: ReadonlySet<Mark> = new Set(),
): Found {
  return marks.flatMap((mark, at): Found => {
    const said = ([...MOODS, 'every'] as const).filter(
      (mood) =>
        ((mark.groups.has(mood) || (mood === 'state' && mark.groups.has('status'))) &&
          !used.has(mark)) ||
        (mood !== 'every' && mark.forms.includes(mood)),
    );
    const isDoer = isAnotherDoer(mark, marks.slice(at + 1), view);
    const own = isDoer ? [...said, 'other' as const] : said;
    const counted = mark.inBrackets
      ? own.filter((mood) => !/^(state|other|past)$/.test(mood))
      : own;
    return counted.map((mood) => [mood, mark.text]);
  });
}

/** Another side's name, as the subject of a verb. */
function isAnotherDoer(mark: Mark, after: readonly Mark[], view: View): boolean {
  const named = mark.things.filter(
    ({ type }) => type === 'side' || type === view.rulebook?.sides.id,
  );
  if (named.length === 0 || named.some(({ value }) => value === view.side) || mark.lead)
    return false;
  if (named.every(({ inPart }) => inPart) && isHarmless(mark)) return false;
  if (isHangul(mark.text)) return mark.relations.has('subject');
  const rest = after.filter(({ chunk }) => chunk === mark.chunk);
  return mark.exact && !has(rest, 'we') && rest.some(isVerb);
}

export function moodsOf(
  at: number,
  segments: readonly Segment[],
  option: Interpretation,
  view: View,
): Moods {
  const segment = segments[at];
  if (!segment) return new Map();
  const { chunks, marks } = segment;
  const [first, last] = [chunks[0], chunks[chunks.length - 1]];
  const before = segments.slice(0, at).filter((each) => lastOf(each)?.sentence === first?.sentence);
  const after = segments.slice(at + 1);

  // The documented syntax leaves no word over, and its verbs are orders in any tense.
  const own = option.verb === 'exact' && option.used.size ? [] : moodsIn(marks, view, option.used);
  const found = [
    ...own.filter(([mood]) => mood !== 'every'),
    ...(option.verb === 'exact' && segments.length === 1 ? [] : addressed(chunks, option, view)),
    ...[...before, ...after.filter((each) => each.chunks[0]?.sentence === last?.sentence)].flatMap(
      (each) => addressed(each.chunks, each.isOrder ? each.options[0] : undefined, view),
    ),
    ...(first?.separator === 'tail' ? ([['hedge', marks[0]?.text ?? '']] as const) : []),
    ...before.flatMap((each, index) =>
      reaching(each, before.slice(index + 1), segment, option, view),
    ),
    ...afterthoughts(last, after, view),
  ];
  const asks = [last, ...after.filter((each) => !each.isOrder).map(lastOf)].find(
    (chunk) => chunk?.sentence === last?.sentence && /[?？]/.test(chunk?.closer ?? ''),
  );
  const isAsked = asks ?? chunks.find(({ closer }) => /[?？]/.test(closer));
  const hasQuery = marks.some(({ text, inBrackets }) => inBrackets && text.includes('?'));
  return new Map(isAsked || hasQuery ? [...found, ['question', '?']] : found);
}

/** “One more step, Carthage, and it is war” is said to Carthage. A list of sides is not. */
function addressed(
  chunks: readonly Chunk[],
  option: Interpretation | undefined,
  view: View,
): Found {
  if (option && (option.intents.length > 1 || option.verb === 'lent')) return [];
  return chunks.flatMap(({ marks: [only, another], separator, closer }): Found => {
    const isSide = only && namesAnotherSide(only, view);
    const isSetOff = separator === 'comma' || closer === ',';
    return only?.exact && !only.ending && !another && isSide && isSetOff
      ? [['other', only.text]]
      : [];
  });
}

const lastOf = ({ chunks }: Segment) => chunks[chunks.length - 1];

/** What an earlier part of the sentence says of this one too. */
function reaching(
  earlier: Segment,
  between: readonly Segment[],
  segment: Segment,
  option: Interpretation,
  view: View,
): Found {
  const since = [...between, segment];
  const marks = since.flatMap((each) => each.marks);
  const isOneBreath = since.every(({ chunks }) => !/comma|but/.test(chunks[0]?.separator ?? ''));
  const hasOwnVerb = option.verb === 'strong' || option.verb === 'exact';
  const isKorean = isHangul(earlier.marks[earlier.marks.length - 1]?.text ?? '');
  const [taken] = earlier.isOrder ? earlier.options : [];
  const said = moodsIn(
    earlier.marks,
    view,
    taken?.verb === 'exact' ? undefined : taken?.used,
  ).filter(([mood, word]) => {
    if (mood === 'other') return !has(marks, 'we');
    if (mood === 'later') return !has(marks, 'now');
    if (mood === 'past') {
      const isTime = earlier.marks.some(({ text, groups }) => text === word && groups.has('then'));
      return !has(marks, 'now') && (isTime || !hasOwnVerb);
    }
    if (mood === 'state' && earlier.marks.some(({ groups }) => groups.has('status')))
      return !hasOwnVerb;
    if (mood === 'negation' || mood === 'question' || mood === 'state') {
      return (
        !isKorean &&
        (isOneBreath || (!hasOwnVerb && (earlier.isOrder || earlier.marks.length < 3))) &&
        !(hasOwnVerb && has(segment.marks, 'we'))
      );
    }
    return SPREADING.includes(mood);
  });
  // “Carthage, build a road” is said to Carthage.
  const [only, another] = earlier.marks.filter((mark) => !isHarmless(mark));
  const isAddressed = !earlier.isOrder && !another && only && namesAnotherSide(only, view);
  return only && isAddressed && !only.lead && !has(marks, 'we')
    ? [...said, ['other', only.text]]
    : said;
}

/** What follows an order, and is no order itself, may still take it back. */
function afterthoughts(last: Chunk | undefined, after: readonly Segment[], view: View): Found {
  const next = after.findIndex(({ isOrder }) => isOrder);
  const story = next < 0 ? after : after.slice(0, next);
  const opener = after[next]?.chunks[0];
  return story.flatMap(({ chunks: [chunk], marks }, index) => {
    if (!chunk || !last || chunk.sentence > last.sentence + 1) return [];
    // It may open the next order: “…, and if they attack, recruit archers”.
    const opensNext =
      opener?.sentence === chunk.sentence &&
      (chunk.separator === 'and' || chunk.sentence > last.sentence);
    const isShort = marks.filter((mark) => !mark.isSign).length <= AFTERTHOUGHT && index === 0;
    const isSameSentence = chunk.sentence === last.sentence;
    const namesAnother = marks.some(({ things }) => things.length > 0);
    const isRemark = isSameSentence && chunk.separator !== 'tail' && !namesAnother;
    const isAside = marks.some(({ groups }) => groups.has('aside'));
    return moodsIn(marks, view).filter(([mood]) => {
      if (opensNext) return false;
      // A remark on the order itself may turn it round: “…, not that I would dare”, “… - that is suicide”.
      if (isRemark && /^(negation|question|state|hedge)$/.test(mood)) return true;
      if (mood === 'condition')
        return (
          isSameSentence ||
          (story.length === 1 && marks.slice(0, 3).some(({ groups }) => groups.has(mood)))
        );
      // A bet or a joke colours its whole sentence.
      if (mood === 'hedge' && isSameSentence && isAside) return true;
      if (mood === 'or') return isSameSentence && marks[0]?.groups.has(mood) === true;
      if (!isShort || chunk.separator === 'tail' || namesAnother) return false;
      if (mood === 'negation') return marks.length <= 2;
      return (
        mood === 'hedge' ||
        (isSameSentence &&
          /^(later|past|every)$/.test(mood) &&
          marks.every((mark) => !isVerb(mark)))
      );
    });
  });
}
