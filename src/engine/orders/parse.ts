import { cached, range } from '../collections';
import { sameValue } from '../tables/table';
import { didYouMean } from '../tables/texts';
import { joined, type Text } from '../text/language';
import { Lexicon } from '../text/lexicon';
import { tidy, tokenise, typedBetween, type Token } from '../text/tokens';
import { isFiller, readings, type TokenSpan } from './match';
import {
  Ambiguity,
  lineOf,
  reject,
  sameOrder,
  usageOf,
  type Intent,
  type Order,
  type Rejection,
  type Scope,
} from './order';
import * as texts from './texts';

export const LONGEST_ORDER = 500;

const verbsByList = new WeakMap<readonly Order[], Lexicon<Order>>();

function verbsOf(orders: readonly Order[]): Lexicon<Order> {
  return cached(verbsByList, orders, () =>
    orders.reduce((verbs, order) => verbs.addTerm(order.verb, order), new Lexicon<Order>()),
  );
}

interface Attempt {
  readonly order: Order;
  readonly verb: TokenSpan;
}

/** The orders whose verb the line holds, and where. */
export function verbsIn(line: string, orders: readonly Order[]): Attempt[] {
  return verbsAmong(tokenise(tidy(line.slice(0, LONGEST_ORDER))), orders);
}

function verbsAmong(tokens: readonly Token[], orders: readonly Order[]): Attempt[] {
  const verbs = verbsOf(orders);
  return tokens.flatMap((_, start) =>
    verbs.matches(tokens, start).map(({ value, end }) => ({ order: value, verb: { start, end } })),
  );
}

/** The one order that a line can mean. With none, or with several, it is rejected. */
export function parseOrder(
  line: string,
  orders: readonly Order[],
  scope: Scope,
): Intent | Rejection {
  if (line.length > LONGEST_ORDER) return reject(texts.tooLong({ most: LONGEST_ORDER }));
  return matchOrder(line, orders, scope) ?? whyUnmatched(line, orders, scope);
}

/** As `parseOrder`, but with no reason for a line that means nothing: finding one is most of the work. */
export function matchOrder(
  line: string,
  orders: readonly Order[],
  scope: Scope,
): Intent | Ambiguity | undefined {
  if (line.length > LONGEST_ORDER) return undefined;
  const tokens = tokenise(tidy(line));
  const read = (attempts: readonly Attempt[]) =>
    attempts.flatMap(({ order, verb }) =>
      readings(order, tokens, verb, scope).map((args) => ({ order, args })),
    );
  const verbless = orders
    .filter((order) => order.verbless)
    .map((order) => ({ order, verb: { start: 0, end: 0 } }));
  for (const attempts of [...attemptsAt(tokens, orders), verbless]) {
    const [first, ...others] = read(attempts);
    if (!first) continue;
    const rivals = others.filter(
      ({ order, args }) => !sameOrder(order, first.order) || !sameValue(args, first.args),
    );
    if (rivals.length === 0) return first;
    const meanings = joined([first, ...rivals].slice(0, 3).map(lineOf), ' / ');
    return new Ambiguity(texts.ambiguous({ meanings }), [first, ...rivals]);
  }
  return undefined;
}

/** A verb at either end is the verb, even if free text between them holds another. */
function attemptsAt(tokens: readonly Token[], orders: readonly Order[]): Attempt[][] {
  const all = verbsAmong(tokens, orders);
  const opening = all.filter(({ verb }) => verb.start === 0);
  const closing = all.filter(({ verb }) => verb.end === tokens.length);
  const within = all.filter((each) => !opening.includes(each) && !closing.includes(each));
  return [opening, closing, within];
}

function whyUnmatched(line: string, orders: readonly Order[], scope: Scope): Rejection {
  const tokens = tokenise(tidy(line));
  const [likeliest] = attemptsAt(tokens, orders).flat();
  if (!likeliest) return reject(unknownVerb(tokens, orders));
  const { order, verb } = likeliest;
  const usage = texts.usage({ usage: usageOf(order), example: order.example });
  return reject(joined([...diagnose(order, tokens, verb, scope), usage], ' '));
}

/** The verb that the first or the last word may be a typo for. */
function nearestVerb(tokens: readonly Token[], orders: readonly Order[]): string | undefined {
  const ends = [tokens[0], tokens[tokens.length - 1]];
  return ends.map((token) => token && verbsOf(orders).nearest(token.word)).find(Boolean);
}

function unknownVerb(tokens: readonly Token[], orders: readonly Order[]): Text {
  const nearest = nearestVerb(tokens, orders);
  return joined([texts.noVerb, ...(nearest ? [didYouMean({ nearest })] : [])], ' ');
}

/** The first words that no slot can take, or else the slots that no words can fill. */
function diagnose(order: Order, tokens: readonly Token[], verb: TokenSpan, scope: Scope): Text[] {
  const slots = Object.values(order.slots).filter(({ greedy }) => !greedy);
  const explained = new Set(range(verb.start, verb.end - 1));
  const fillable = new Set<unknown>();
  tokens.forEach(({ word }, at) => {
    if (isFiller(word) || slots.some(({ after }) => after?.includes(word))) explained.add(at);
    for (const slot of slots) {
      for (const { end } of slot.match(tokens, at, scope)) {
        fillable.add(slot);
        for (const index of range(at, end - 1)) explained.add(index);
      }
    }
  });
  const unfilled = slots.filter((slot) => !fillable.has(slot));
  const missing = unfilled.filter(({ optional }) => !optional);

  const from = tokens.findIndex((_, at) => !explained.has(at));
  if (from < 0) {
    // Every word has found a slot, so none is left for any free text.
    const unsaid = Object.values(order.slots).filter(({ greedy, optional }) => greedy && !optional);
    const labels = [...missing, ...unsaid].map(({ label }) => label);
    return [labels.length ? texts.missing({ labels: joined(labels) }) : texts.garbled];
  }
  let to = from;
  while (to < tokens.length && !explained.has(to)) to++;
  const typed = typedBetween(tokens, from, to);
  const hints = [...missing, ...slots].flatMap((slot) =>
    [typed, typedBetween(tokens, from, from + 1)].flatMap((text) => slot.hint?.(text, scope) ?? []),
  );
  return [texts.notUnderstood({ typed }), ...hints.slice(0, 1)];
}
