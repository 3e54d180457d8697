import type { Value } from '../tables/table';
import type { Token } from '../text/tokens';
import type { Args, Order, Scope, Slot } from './order';

/** Where the verb stands. An order without one has an empty span. */
export interface TokenSpan {
  readonly start: number;
  readonly end: number;
}

const ARTICLES = "the le la les l' un une".split(' ');

/** Words that carry no meaning of their own. Nothing that negates or opposes may be here. */
const FILLERS = new Set([
  ...ARTICLES,
  ...'i we my our in into to on at for of and by please - – — -> →'.split(' '),
  ...'я мы свои в во на к за для по и у пожалуйста'.split(' '),
  ...'나는 저는 우리는 그리고 에 에게 을 를'.split(' '),
  ..."je j' nous mon dans sur a au aux en pour de d' du des chez et".split(' '),
]);

export function isFiller(word: string): boolean {
  return FILLERS.has(word);
}

interface Filling {
  readonly name: string;
  readonly slot: Slot;
  readonly value: Value;
  /** A marker chose this slot for it. */
  readonly pinned: boolean;
}

/**
 * Every way to share all the words of a line among an order's slots. Words may come in any
 * sequence, but each must be used: an unknown word, a `not` included, leaves no reading.
 */
export function readings(
  order: Order,
  tokens: readonly Token[],
  verb: TokenSpan,
  scope: Scope,
): Args[] {
  const slots = Object.entries(order.slots);
  const beforeVerb = tokens.slice(0, verb.start);
  const found = new Map<string, Args>();

  const wordBefore = (at: number): string => {
    const word = tokens[at - 1]?.word ?? '';
    return ARTICLES.includes(word) ? wordBefore(at - 1) : word;
  };
  const claimants = (family: string, at: number, ending: string) => {
    const kin = slots.map(([, slot]) => slot).filter((slot) => slot.family === family);
    const byWord = kin.filter(({ after }) => after?.includes(wordBefore(at)));
    return byWord.length ? byWord : kin.filter(({ endings }) => endings?.includes(ending));
  };
  const waiting = (name: string, fillings: readonly Filling[]) =>
    slots
      .slice(0, Object.keys(order.slots).indexOf(name))
      .some(([earlier, slot]) => !slot.optional && !fillings.some((each) => each.name === earlier));

  /** `marker` was skipped on the promise that the slot it points to comes next. */
  const walk = (at: number, fillings: readonly Filling[], marker?: string): void => {
    if (at === verb.start && verb.end > at) {
      if (marker === undefined) walk(verb.end, fillings);
      return;
    }
    const word = tokens[at]?.word;
    if (word === undefined) {
      if (marker === undefined && complete(order, fillings, verb)) {
        const args = argsOf(order, fillings);
        found.set(JSON.stringify(args), args);
      }
      return;
    }
    let swallowed = false;
    for (const [name, slot] of slots) {
      if (fillings.some((each) => each.name === name)) continue;
      if (marker !== undefined && !slot.after?.includes(marker)) continue;
      if (slot.greedy && waiting(name, fillings)) continue;
      const within = at < verb.start ? beforeVerb : tokens;
      for (const { value, end, ending } of slot.match(within, at, scope)) {
        const claimed = claimants(slot.family, at, ending);
        if (claimed.length && !claimed.includes(slot)) continue;
        swallowed ||= slot.greedy === true;
        walk(end, [...fillings, { name, slot, value, pinned: claimed.length > 0 }]);
      }
    }
    if (swallowed) return;
    if (ARTICLES.includes(word)) walk(at + 1, fillings, marker);
    else if (marker !== undefined) return;
    else if (isFiller(word)) walk(at + 1, fillings);
    else if (slots.some(([, { after }]) => after?.includes(word))) walk(at + 1, fillings, word);
  };

  walk(0, []);
  return [...found.values()];
}

function complete(order: Order, fillings: readonly Filling[], verb: TokenSpan): boolean {
  const slots = Object.entries(order.slots);
  const place = (name: string) => fillings.findIndex((each) => each.name === name);
  if (slots.some(([name, { optional }]) => !optional && place(name) < 0)) return false;
  if (verb.end === verb.start && !fillings.some(({ pinned }) => pinned)) return false;

  // `attack Orcs Goblins` could run either way: names out of sequence must both be marked.
  const rank = (name: string) => Object.keys(order.slots).indexOf(name);
  const names = fillings.filter(({ slot }) => slot.field.type === 'name');
  const crossed = (first: Filling, second: Filling) =>
    first.slot.family === second.slot.family &&
    rank(first.name) > rank(second.name) &&
    !(first.pinned && second.pinned);
  if (names.some((first, at) => names.slice(at + 1).some((second) => crossed(first, second)))) {
    return false;
  }

  // An unmarked word may not jump an earlier slot of its family.
  return fillings.every(({ name, slot, pinned }, index) => {
    const earlier = slots.slice(0, rank(name));
    return (
      pinned ||
      earlier.every(([other, { family }]) => {
        if (family !== slot.family) return true;
        const at = place(other);
        return at < 0 ? !slot.optional : at < index || fillings[at]?.pinned;
      })
    );
  });
}

function argsOf(order: Order, fillings: readonly Filling[]): Args {
  const valueOf = (name: string) => fillings.find((each) => each.name === name)?.value ?? null;
  return Object.fromEntries(Object.keys(order.slots).map((name) => [name, valueOf(name)]));
}
