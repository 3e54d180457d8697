/** Fills the slots that a clause leaves empty, from what was said before it or else by a guess. */
import { sameOrder, type Intent, type Order } from '../orders/order';
import { keyOf, type Value } from '../tables/table';
import type { Text } from '../text/language';
import { amended, hasGroup, type Clause, type Draft, type Idiom } from './idiom';
import { isUnknown, thingOf, type Mark } from './mark';
import * as texts from './texts';
import { isCapitalised } from './words';

/** What stands above a clause or before it, and may serve it too. */
export interface ClauseContext {
  /** The English verbs of the order before it in a list, or of its heading. */
  readonly verbs: readonly string[];
  /** The things that its heading names. */
  readonly heading: readonly Mark[];
  /** The things that the line has named so far, the latest first. */
  readonly mentioned: readonly Mark[];
  /** The order before it in its sentence. */
  readonly previous: readonly Intent[];
}

const MOST_GUESSES = 3;

export const isFinished = ({ order, items }: Draft) =>
  items.every((item) => emptySlot(order, item) === undefined);

function emptySlot({ slots }: Order, item: Draft['items'][number]): string | undefined {
  return Object.keys(slots).find((name) => !slots[name]?.optional && (item[name] ?? null) === null);
}

/** In “build barracks at Redbridge and hire spearmen there”, a slot that may be left out is not. */
function withReferent(
  draft: Draft,
  idiom: Idiom,
  clause: Clause,
  { mentioned }: ClauseContext,
): Draft {
  const refers = clause.marks.some(
    (mark) => mark.groups.has('it') && !mark.inBrackets && !draft.used.has(mark),
  );
  if (!refers) return draft;
  const [item = {}] = draft.items;
  for (const [name, { family, field, label }] of Object.entries(draft.order.slots)) {
    if (field.type !== 'name' || draft.items.some((each) => each[name] !== null)) continue;
    const value = [
      ...mentioned.flatMap((mark) => (mark.misspelt ? [] : (thingOf(mark, family)?.value ?? []))),
      clause.earlier[clause.earlier.length - 1]?.args[name] ?? null,
    ].find(
      (each) =>
        each !== null &&
        !Object.values(item).includes(each) &&
        idiom.fits?.({ ...item, [name]: each }, clause.view) !== false,
    );
    if (value !== undefined)
      return amended(draft, { [name]: value }, { doubt: texts.inferred({ label }) });
  }
  return draft;
}

export function completed(
  draft: Draft,
  idiom: Idiom,
  clause: Clause,
  context: ClauseContext,
): Draft[] {
  const [item = {}] = draft.items;
  const name = emptySlot(draft.order, item);
  const slot = draft.order.slots[name ?? ''];
  if (name === undefined || !slot) return [withReferent(draft, idiom, clause, context)];
  const wrapped = (value: Value) => (idiom.joins?.includes(name) ? [value] : value);
  const named = (marks: readonly Mark[]) =>
    marks
      .flatMap(({ things, misspelt }) => (misspelt ? [] : things))
      .filter(({ type, inPart }) => type === slot.family && !inPart)
      .map(({ value }) => wrapped(value))
      .filter((value) => idiom.fits?.({ ...item, [name]: value }, clause.view) ?? true);
  // A null would leave the slot empty, to be filled again without end.
  const filled = (values: readonly Value[], gain: number, doubt?: Text) =>
    values
      .filter((value) => value !== null)
      .flatMap((value, rank) =>
        completed(
          amended(draft, { [name]: value }, { gain: gain - rank / 20, doubt }),
          idiom,
          clause,
          context,
        ),
      );

  const [above, mentioned] = [named(context.heading), named(context.mentioned)];
  const both = clause.marks.filter(({ groups }) => groups.has('both'));
  const inferred = texts.inferred({ label: slot.label });
  if (both.length > 0 && mentioned.length > 1) {
    // Of more than two, “both” is likelier where the orders lead than where they start.
    const reached = named(context.mentioned.filter(({ relations }) => !relations.has('from')));
    const items = (reached.length > 1 ? reached : mentioned)
      .slice(0, 2)
      .reverse()
      .map((value) => ({ ...item, [name]: value }));
    const doubt = mentioned.length > 2 ? inferred : undefined;
    return [{ ...amended(draft, {}, { marks: both, doubt }), items }];
  }
  const isOnlyOne =
    context.previous.every(({ order }) => sameOrder(order, draft.order)) || mentioned.length < 2;
  if (above.length === 1 && isOnlyOne) return filled(above, 1);
  const [latest] = mentioned;
  if (latest !== undefined && hasGroup(clause, 'it')) {
    const isClear = context.previous.length === 1 || mentioned.length === 1;
    return filled([latest], 1, isClear ? undefined : inferred);
  }
  if (latest !== undefined) {
    const isRepeat = context.previous.some(({ order }) => sameOrder(order, draft.order));
    return filled([latest], isRepeat ? -2 : -0.8, inferred);
  }
  const { field } = slot;
  const own = field.type === 'name' && field.own && field.of !== 'side' ? field.of : undefined;
  const guesses = (
    idiom.guess?.(name, item, clause.view) ??
    (own ? clause.view.own(own).map((row) => keyOf(own, row)[0] ?? null) : [])
  ).slice(0, MOST_GUESSES);
  // An unknown name is likelier some thing that does not exist than any of these.
  const isMisnamed = clause.marks.some(
    (mark, at) => at > 0 && isUnknown(mark) && isCapitalised(mark.text),
  );
  if (guesses.length === 0 || (isMisnamed && field.type === 'name'))
    return [{ ...draft, score: draft.score - 3 }];
  return filled(guesses.map(wrapped), -1.5, inferred);
}
