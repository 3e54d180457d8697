/** From words in slots to orders: one verb over a list, and orders given in steps. */
import { groupBy, range } from '../collections';
import { sameValue, type Value } from '../tables/table';
import type { Text } from '../text/language';
import { amountOf } from './amount';
import { amended, hasGroup, type Clause, type Draft, type Idiom } from './idiom';
import type { Mark } from './mark';
import { isFigureSlot, type Placed, type Placing } from './place';
import type { Thing } from './senses';
import * as texts from './texts';

/** A bare figure after a dash is more likely a price than this many of anything. */
const LARGEST_LOOSE_COUNT = 12;
const MOST_STEPS = 10;

/** A slot's values in sequence. Each is one placed word, or several where the slot joins them. */
type Column = readonly (readonly Placed[])[];

export function draftOf(
  { placed, score }: Placing,
  idiom: Idiom,
  clause: Clause,
): Draft | undefined {
  const isEach = clause.marks.some(
    ({ groups, forms }) => groups.has('each') || groups.has('evenly') || forms.includes('each'),
  );
  const columns = columnsOf(placed, idiom, isEach);
  const named = [...columns];
  const length = named.reduce((most, [, column]) => Math.max(most, column.length), 1);
  const pivot = named.find(
    ([, column]) => column.length === length && column[0]?.[0]?.thing !== undefined,
  )?.[1];
  // Several amounts for the same things are a sum done aloud, unless each names an army or the like.
  if (length > 1 && !pivot && !placed.some(({ lead }) => lead)) return undefined;

  const used = new Set<Mark>();
  for (const { mark, lead } of placed) used.add(mark).add(lead ?? mark);
  const doubts: Text[] = [];
  const rows = range(0, length - 1).map((index) =>
    named.flatMap(([name, column]) => {
      const cell = cellOf(
        column,
        index,
        pivot ?? column,
        idiom.order.slots[name]?.optional && !isEach,
      );
      return cell ? [[name, cell] as const] : [];
    }),
  );
  // A keyword after the last order of a list may be that order's alone.
  const isOverreaching = () =>
    rows[0]?.some(([name, [first]]) => {
      const slot = idiom.order.slots[name];
      return (
        slot?.optional &&
        slot.field.type === 'choice' &&
        first &&
        first.mark.chunk > (pivot?.[0]?.[0]?.mark.chunk ?? 0)
      );
    });
  const isWhole = () =>
    [...columns.values()].flat().every((cell) => rows.flat().some(([, own]) => own === cell));
  if (
    length > 1 &&
    (isOverreaching() === true || !isWhole() || !isPlainList(columns, rows, isEach))
  )
    doubts.push(texts.unevenList);

  const earlier = [...clause.earlier];
  const items = rows.map((row) => {
    const item: Record<string, Value> = {};
    for (const name of Object.keys(idiom.order.slots)) item[name] = null;
    for (const [name, cell] of row) item[name] = valueOf(cell, idiom);
    for (const [name, [first]] of row) {
      if (!first || first.thing) continue;
      const sharers = hasGroup(clause, 'evenly') && columns.get(name)?.length === 1 ? length : 1;
      const amount = amountOf(
        first,
        item,
        idiom,
        sharers > 1 ? clause : { ...clause, earlier },
        sharers,
      );
      item[name] = amount.value;
      for (const mark of amount.marks) used.add(mark);
      if (amount.doubt) doubts.push(amount.doubt);
    }
    earlier.push({ order: idiom.order, args: item });
    return item;
  });
  doubts.push(...placed.flatMap((each) => doubtAbout(each, placed, idiom) ?? []));
  // “Army 1 400 food” is no 1,400.
  const runOn = clause.marks.find((mark, at) => {
    const before = clause.marks[at - 1];
    const isNumbered = ({ type }: Thing) =>
      Object.values(idiom.order.slots).some(({ led, family }) => led && family === type);
    return /^\d\d? \d/.test(mark.text) && before?.things.some(isNumbered) && !used.has(before);
  });
  if (runOn) doubts.push(texts.oddAmount({ typed: runOn.text }));
  const isKept = [...used].some(({ figure }) => figure?.kind === 'kept');
  return withSteps(
    { order: idiom.order, items, used, doubts, score: score + (isKept ? 2.5 : 0) },
    idiom,
    clause,
  );
}

function columnsOf(
  placed: readonly Placed[],
  { joins = [] }: Idiom,
  isEach: boolean,
): Map<string, Column> {
  const columns = new Map<string, Column>();
  const hasSeveralFigures = placed.filter(({ thing }) => !thing).length > 1;
  for (const [name, all] of groupBy(placed, ({ slot }) => slot)) {
    const isOne = all.every(
      ({ thing }) => thing && sameValue(thing.value, all[0]?.thing?.value ?? null),
    );
    if (isOne) columns.set(name, [all.slice(0, 1)]);
    else if (!joins.includes(name))
      columns.set(
        name,
        all.map((each) => [each]),
      );
    else {
      const isList = hasSeveralFigures || isEach || name === joins[0];
      columns.set(name, [...groupBy(all, ({ mark }) => isList && mark.chunk).values()]);
    }
  }
  return columns;
}

/** What one order of a list gets of a column: its own, or what stands for the whole list. */
function cellOf(column: Column, index: number, pivot: Column, optional = false) {
  if (column.length === pivot.length) return column[index];
  const chunkOf = (cell: readonly Placed[] | undefined) => cell?.[0]?.mark.chunk ?? 0;
  const own = column.find((cell) => chunkOf(cell) === chunkOf(pivot[index]));
  if (own) return own;
  const [first, last] = [pivot[0]?.[0]?.mark, pivot[pivot.length - 1]?.[0]?.mark];
  const standsForAll = ([only]: readonly Placed[]) =>
    only?.thing && first && last && (only.mark.start < first.start || only.mark.start > last.start);
  if (optional) return column.length === 1 ? column.find(standsForAll) : undefined;
  return [...column].reverse().find((cell) => chunkOf(cell) < chunkOf(pivot[index])) ?? column[0];
}

/** Each order's own words stand together, and an amount that all share is said to be for each. */
function isPlainList(
  columns: Map<string, Column>,
  rows: (readonly [string, readonly Placed[]])[][],
  isEach: boolean,
) {
  const starts = rows.map((row) =>
    row.flatMap(([name, [first]]) =>
      columns.get(name)?.length === rows.length && first ? [first.mark.start] : [],
    ),
  );
  const isInSequence = starts.every(
    (own, at) => Math.max(...(starts[at - 1] ?? [])) < Math.min(...own),
  );
  const amounts = rows
    .flat()
    .flatMap(([, [first]]) => (first && !first.thing && !first.lead ? [first] : []));
  return isInSequence && (isEach || new Set(amounts).size === amounts.length);
}

function valueOf(cell: readonly Placed[], { joins = [] }: Idiom): Value {
  const [first] = cell;
  if (!first?.thing) return null;
  if (!joins.includes(first.slot)) return first.thing.value;
  // In “to C1 via B1” the destination is named before the way there.
  const isOnTheWay = ({ mark }: Placed) => Number(mark.relations.has('via'));
  return [...cell].sort((a, b) => isOnTheWay(b) - isOnTheWay(a)).map(({ thing }) => thing?.value);
}

function doubtAbout({ mark, thing, slot, lead }: Placed, placed: readonly Placed[], idiom: Idiom) {
  const declared = idiom.order.slots[slot];
  const typed = mark.text;
  if (thing && mark.misspelt) return texts.misspelt({ typed, meant: thing.name });
  if (thing?.inPart) {
    const same = placed.filter((each) => each.thing && sameValue(each.thing.value, thing.value));
    const rivals = mark.things.filter(
      (each) => each.type === thing.type && each.value !== thing.value,
    );
    const isClear =
      same.length > 1 || (rivals.length === 0 && mark.groups.size + mark.cues.length === 0);
    if (!isClear) return texts.misspelt({ typed, meant: thing.name });
  }
  const takesFrom = idiom.removes ?? declared?.after?.includes('from') ?? false;
  if (thing && mark.relations.has('from') && !takesFrom && !lead && !idiom.ignores?.(mark)) {
    return texts.takenFrom({ typed });
  }
  const standsApart = !placed.some((each) => each.thing && each.mark.chunk === mark.chunk);
  const isLoose =
    !thing && !lead && declared?.optional && standsApart && mark.figure?.kind === 'plain';
  return isLoose && mark.figure && mark.figure.value > LARGEST_LOOSE_COUNT
    ? texts.oddAmount({ typed })
    : undefined;
}

/** `stability +1`, `0 → 1`, `twice`, and the 2 of “2 roads, on C9 and D8”. */
function withSteps(draft: Draft, idiom: Idiom, { marks }: Clause): Draft {
  const mark = marks.find(
    (each) =>
      each.figure &&
      /plain|times/.test(each.figure.kind) &&
      !each.inBrackets &&
      !draft.used.has(each) &&
      !each.relations.has('for'),
  );
  if (!mark?.figure || mark.figure.sign === '-') return draft;
  const takesFigures = Object.values(idiom.order.slots).some(
    (slot) => isFigureSlot(slot) && !slot.led,
  );
  const { value, from, sign, kind } = mark.figure;
  const steps = value - (from ?? 0);
  const isStep = from !== undefined || sign === '+' || kind === 'times' || mark.relations.has('by');
  const counted = amended(
    draft,
    {},
    { marks: [mark, ...marks.filter(({ groups }) => groups.has('times'))], gain: 0.5 },
  );
  if (steps === draft.items.length && (!takesFigures || steps > 1)) return counted;
  if (!idiom.steps || !isStep || steps < 1 || steps > MOST_STEPS) return draft;
  return { ...counted, items: draft.items.flatMap((item) => range(1, steps).map(() => item)) };
}
