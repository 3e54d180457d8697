/** The figure that words such as “300 more”, “take 200 off” and “half of the rest” come to. */
import { exact } from '../numbers/exact';
import type { Value } from '../tables/table';
import type { Text } from '../text/language';
import { hasGroup, type Clause, type Idiom, type Unfinished } from './idiom';
import { isVerb, type Mark } from './mark';
import { isPortion, type Placed } from './place';
import type { WordRelation } from './senses';
import * as texts from './texts';

interface Amount {
  readonly value: Value;
  /** The words, such as “more”, that went into it. */
  readonly marks: readonly Mark[];
  readonly doubt?: Text;
}

export function amountOf(
  { mark, slot, lead }: Placed,
  item: Unfinished,
  idiom: Idiom,
  clause: Clause,
  sharers: number,
): Amount {
  const { figure } = mark;
  const hasOwnVerb = clause.marks.some((each) => each.chunk === mark.chunk && isVerb(each));
  const near = (group: string) => {
    const all = clause.marks.filter(({ groups, inBrackets }) => groups.has(group) && !inBrackets);
    const reaches = ({ chunk, start }: Mark) =>
      chunk === mark.chunk || (start < mark.start && figure?.sign !== '+' && !hasOwnVerb);
    return lead ? [] : all.filter(reaches);
  };
  const [more, less, rest] = [near('more'), near('less'), near('rest')];
  const { now, held, whole, left } = idiom.counts?.(item, clause) ?? {};
  const isLess =
    figure?.sign === '-' || (less.length > 0 && !more.some(({ chunk }) => chunk === mark.chunk));
  const isMore = !isLess && (figure?.sign === '+' || more.length > 0);
  const marks = [...more, ...(now !== undefined || idiom.removes ? less : [])];
  const unsure = (value: Value) => ({ value, marks, doubt: texts.oddAmount({ typed: mark.text }) });

  const kept = clause.marks.find((each) => each.figure?.kind === 'kept');
  if (!figure && (kept || sharers > 1)) {
    const size = (left ?? 0) - (kept?.figure?.value ?? 0);
    const all = [...marks, ...clause.marks.filter((each) => each === kept || isPortion(each))];
    return size > 0 ? { value: Math.floor(size / sharers), marks: all } : unsure(null);
  }
  if (figure?.kind === 'times' && now !== undefined) {
    const value = exact(now)[isLess ? 'over' : 'times'](figure.value).floor();
    return { value, marks: [...marks, ...near('times')] };
  }
  if (!figure) {
    const portion = mark.groups.has('rest') || rest.length > 0 ? 'rest' : 'all';
    return {
      value: isLess && now !== undefined ? 0 : portion,
      marks: [...marks, ...clause.marks.filter(isPortion)],
    };
  }
  const isFraction = figure.kind === 'percent' || figure.value < 1;
  const base = isLess ? now : rest.length > 0 ? left : (now ?? whole);
  if (isFraction && figure.value > 0 && base === undefined) return unsure(null);
  const shared = exact(figure.value)
    .times(isFraction ? (base ?? 0) : 1)
    .over(sharers);
  const size = isFraction || sharers > 1 ? shared.plus(1e-9).floor() : figure.value;
  marks.push(
    ...(isFraction
      ? clause.marks.filter(isPortion)
      : rest.filter(({ groups }) => groups.has('neutral'))),
  );
  if (!Number.isSafeInteger(size)) return unsure(null);
  // “Half” may be half of what is there, or of all that the side has. “45%” may be a share.
  const isVague = now !== undefined || (figure.kind === 'percent' && !clause.marks.some(isVerb));
  if (isFraction && size > 0 && !isLess && rest.length === 0 && isVague) return unsure(size);
  if (figure.from !== undefined) {
    if (now === undefined && idiom.pin?.(mark, clause) !== slot) return unsure(size);
    return (now ?? figure.from) === figure.from ? { value: size, marks } : unsure(size);
  }
  if (
    now === undefined &&
    !idiom.pin?.(mark, clause) &&
    (hasGroup(clause, 'upto') || mark.ending.includes('까지'))
  ) {
    return unsure(held !== undefined && held < size ? size - held : size);
  }
  // “Cut it down to 500” gives the figure itself.
  const counter = clause.marks[clause.marks.indexOf(mark) + 1];
  // In 1800가구로 the particle is on the word that counts.
  const isTo = mark.relations.has('to') || (counter?.glued && counter.forms.includes('to'));
  const isTarget = isTo && !mark.relations.has('by') && !figure.sign;
  if (now === undefined || isTarget) {
    const isOdd = figure.sign === '-' && !idiom.removes;
    return isOdd ? unsure(size) : { value: size, marks };
  }
  // 거두다 is both to withdraw and to harvest. Those who go to a place are not taken from it.
  const goes = (relation: WordRelation) =>
    clause.marks.some((each) => each.relations.has(relation) || each.forms.includes(relation));
  if (isLess && !figure.sign && goes('to') && !goes('from')) return unsure(size);
  if (isLess && size > now) return unsure(0);
  return { value: isLess ? now - size : isMore ? now + size : size, marks };
}
