/** The ways to share a clause's things and figures among an order's slots. */
import type { Slot } from '../orders/order';
import { keyOf, sameTable, sameValue, type Value } from '../tables/table';
import type { Clause, Idiom } from './idiom';
import { isHarmless, isStrong, isVerb, type Mark } from './mark';
import type { Thing } from './senses';
import { isHangul } from './words';

export interface Placed {
  readonly slot: string;
  readonly mark: Mark;
  /** Absent for a figure, or for “all” and “the rest”. */
  readonly thing?: Thing;
  /** The word that a slot such as `army 2` stands behind. */
  readonly lead?: Mark;
}

export interface Placing {
  readonly placed: readonly Placed[];
  readonly score: number;
}

/** So many placings are carried from word to word, which keeps the work in step with the length. */
const BEAM = 6;

export const isFigureSlot = (slot: Slot) => (slot.led?.slot ?? slot).family === 'figure';
export const isPortion = ({ groups }: Mark) => groups.has('all') || groups.has('rest');
/** The “not” of “the Elves, not the Dwarves”. */
export function denialOf(mark: Mark, all: readonly Mark[]): Mark | undefined {
  if (mark.things.length === 0 || mark.cues.length > 0) return undefined;
  if (!all.some(({ groups }) => groups.has('rather'))) return undefined;
  const words = all.filter((each) => each === mark || !isHarmless(each));
  const beside = words[words.indexOf(mark) + (isHangul(mark.text) ? 1 : -1)];
  const isVerbal = all.some(
    (each) => isVerb(each) && beside && each.start > beside.start && each.start < mark.start,
  );
  return beside?.groups.has('rather') && beside.chunk === mark.chunk && !isVerbal
    ? beside
    : undefined;
}

const isOrigin = ({ after }: Slot) => after?.includes('from') ?? false;

export function placingsOf(idiom: Idiom, clause: Clause): Placing[] {
  const led = ledSlots(idiom, clause);
  const taken = new Set(led.flatMap(({ mark, lead }) => [mark, lead]));
  let placings: Placing[] = [{ placed: led, score: led.length * 2.5 }];
  for (const mark of clause.marks) {
    const options = taken.has(mark) ? [] : optionsFor(mark, idiom, clause);
    if (options.length === 0) continue;
    placings = placings
      .flatMap((placing) => [
        ...options.flatMap((option) => {
          const gain = gainOf(option, placing, idiom, clause);
          const placed = [...placing.placed, option];
          return gain === undefined ? [] : [{ placed, score: placing.score + gain }];
        }),
        placing,
      ])
      .sort((a, b) => b.score - a.score)
      .slice(0, BEAM);
  }
  return placings;
}

/** Slots that stand behind a word of their own take what is next to it: `army 2`, `1군단`. */
export function ledSlots(idiom: Idiom, clause: Clause): Placed[] {
  const leads = Object.values(idiom.order.slots).flatMap(({ led, family }) =>
    led ? [family] : [],
  );
  if (leads.length === 0) return [];
  // The ending of `1st` and `1-я` is no word.
  const words = clause.marks.filter(
    (mark) =>
      !mark.isSign &&
      !(mark.glued && !mark.things.length && isHarmless(mark) && !mark.groups.has('price')),
  );
  const placed: Placed[] = [];
  const isFree = (mark: Mark) => !placed.some((each) => each.mark === mark);
  const lastLead = words
    .filter(({ things }) => things.some(({ type }) => leads.includes(type)))
    .pop();
  const next = lastLead && words[words.indexOf(lastLead) + 1];
  // As in `600 food 200 manpower`, and not `food 600 manpower 200`.
  const figuresLead = !next?.figure || next.chunk !== lastLead?.chunk || lastLead.glued;
  words.forEach((lead, at) => {
    for (const [slot, { family, led }] of Object.entries(idiom.order.slots)) {
      if (!led || !lead.things.some(({ type }) => type === family)) continue;
      const [before, after] = [words[at - 1], words[at + 1]];
      if (led.slot.family !== 'figure') {
        for (const mark of words.slice(at + 1)) {
          const thing = mark.things.find(({ type }) => type === led.slot.family);
          if (thing) placed.push({ slot, mark, thing, lead });
          else if (!isHarmless(mark)) break;
        }
        continue;
      }
      const further =
        after && isHarmless(after) && !after.groups.has('with') ? words[at + 2] : undefined;
      const takes = (mark?: Mark) =>
        mark?.figure !== undefined &&
        mark.figure.kind !== 'remark' &&
        mark.inBrackets === lead.inBrackets &&
        (!mark.inBrackets || !lead.groups.has('price')) &&
        mark.chunk === lead.chunk &&
        (mark.figure.unit ?? lead) === lead &&
        isFree(mark) &&
        (idiom.pin?.(mark, clause) ?? slot) === slot;
      const mark = (figuresLead ? [before, after, further] : [after, before, further]).find(takes);
      if (mark) placed.push({ slot, mark, lead });
    }
  });
  return placed;
}

function optionsFor(mark: Mark, idiom: Idiom, clause: Clause): Placed[] {
  const { figure, inBrackets } = mark;
  if ((!figure && !isPortion(mark) && mark.things.length === 0) || denialOf(mark, clause.marks))
    return [];
  const pinned = idiom.pin?.(mark, clause);
  const isShare = clause.marks.some(
    (each) => each.figure && each.figure.value < 1 && each.chunk === mark.chunk && !each.inBrackets,
  );
  return Object.entries(idiom.order.slots).flatMap(([slot, declared]): Placed[] => {
    if ((pinned ?? slot) !== slot || (declared.led && pinned === undefined)) return [];
    const things = mark.things.filter(({ type }) => type === declared.family);
    if (!isFigureSlot(declared)) return things.map((thing) => ({ slot, mark, thing }));
    if (inBrackets && pinned === undefined) return [];
    if (!figure) return isPortion(mark) && declared.portions && !isShare ? [{ slot, mark }] : [];
    const isSpent = idiom.spends === slot && /price|percent/.test(figure.kind);
    return figure.kind === 'plain' || isSpent || pinned ? [{ slot, mark }] : [];
  });
}

/** How much it speaks for a placing that a word goes to this slot. Nothing if it cannot. */
function gainOf(option: Placed, { placed }: Placing, idiom: Idiom, clause: Clause) {
  const { slots } = idiom.order;
  const { mark, thing } = option;
  const slot = slots[option.slot];
  if (!slot) return undefined;
  const held = placed.filter((each) => each.slot === option.slot);
  const last = held[held.length - 1];
  const isPinned = idiom.pin?.(mark, clause) !== undefined;
  const kin = Object.keys(slots).filter((name) => slots[name]?.family === slot.family);
  const isMarked = isPinned || marks(slot, mark);
  if (isOrigin(slot) && slot.optional && kin.length > 1 && !isMarked) return undefined;
  if (thing?.value === clause.view.side && isSideSlot(slot, clause) && !(idiom.atHome && isMarked))
    return undefined;
  if (last && thing && sameValue(last.thing?.value ?? null, thing.value)) return 0.6;
  if (last && !mayFollow(last, option, placed, idiom)) return undefined;

  const rivals = kin.filter((name) => name !== option.slot).flatMap((name) => slots[name] ?? []);
  const isEarlierEmpty = kin
    .slice(0, kin.indexOf(option.slot))
    .some((name) => !placed.some((each) => each.slot === name));
  const isForAFigure = mark.relations.has('for') && !thing && idiom.spends !== option.slot;
  const fellows = clause.marks.filter(({ chunk }) => chunk === mark.chunk);
  const isInProse = fellows.length > 3 && !fellows.some(({ figure }) => figure);
  const isFarFetched =
    (mark.misspelt ?? thing?.inPart) && (isInProse || last?.mark.chunk === mark.chunk);
  // In «Aria forge une hache», the word is the verb and not the skill.
  const isTheVerb =
    slot.optional &&
    slot.field.type === 'name' &&
    mark.cues.some((cue) => isStrong(cue) && cue.verb === idiom.order.verb.en);
  const penalties = [
    last ? (isFarFetched ? 2.5 : 0.2) : 0,
    !isMarked && rivals.some((rival) => marks(rival, mark)) ? 1.5 : 0,
    !isMarked && isEarlierEmpty ? 1 : 0,
    thing && !mayBeNamed(thing.value, slot, clause) ? 1.8 : 0,
    thing?.inPart ? 0.8 : 0,
    mark.misspelt ? 0.5 : 0,
    isTheVerb ? 2.2 : 0,
    mark.inBrackets ? 1 : 0,
    isForAFigure ? 1.6 : 0,
  ];
  const gain = (thing ? 2 : 1.5) + (isMarked && kin.length > 1 ? 0.5 : 0);
  return penalties.reduce((left, penalty) => left - penalty, gain);
}

function marks({ after = [], endings = [] }: Slot, { lead, ending, relations }: Mark): boolean {
  if (after.includes('from') && relations.has('from')) return true;
  return after.includes(lead) || (ending !== '' && endings.includes(ending));
}

/** A list has something between its members: a comma, an “and”, or the rest of an order. */
function mayFollow(last: Placed, next: Placed, placed: readonly Placed[], { joins }: Idiom) {
  if (isPortion(last.mark) && isPortion(next.mark) && last.mark.chunk === next.mark.chunk)
    return false;
  if (joins?.includes(next.slot) || last.mark.chunk !== next.mark.chunk) return true;
  return last.mark.relations.has('with') || placed[placed.length - 1] !== last;
}

/** A side that names itself is the subject of its order. */
function isSideSlot({ field }: Slot, { view }: Clause): boolean {
  return (
    field.type === 'name' && (field.of === 'side' || sameTable(field.of, view.rulebook?.sides))
  );
}

/** A slot for a side's own things is unlikely to mean anyone else's. */
function mayBeNamed(value: Value, { field }: Slot, { view }: Clause): boolean {
  if (field.type !== 'name' || field.of === 'side' || !field.own) return true;
  const { of } = field;
  return view.own(of).some((row) => keyOf(of, row)[0] === value);
}
