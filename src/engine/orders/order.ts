import type { Rulebook } from '../rulebook';
import type { HouseRule } from '../tables/house-rule';
import type { Referent } from '../tables/kinds';
import type { Value } from '../tables/table';
import type { Language, Term, Text, Words } from '../text/language';
import type { Lexicon, Match } from '../text/lexicon';
import { LOCALES } from '../text/locales';
import type { Token } from '../text/tokens';
import type { Turn } from '../turn/turn';
import type { View } from '../view';
import type { World } from '../world';

/** The names that the author of an order may know. */
export interface Scope {
  readonly rulebooks: readonly Rulebook[];
  names(of: Referent): Lexicon<string>;
}

/** How a slot shows in an order form. */
export type SlotField =
  /** With `own`, a form offers only the rows that the side owns. */
  | { readonly type: 'name'; readonly of: Referent; readonly own?: true; readonly lead?: Words }
  | { readonly type: 'choice'; readonly choices: readonly Term[]; readonly lead?: Words }
  /** Choices made from the whole world, so for the GM's orders alone. */
  | { readonly type: 'listed'; readonly choices: (world: World) => readonly Text[] }
  /** `lead` is a word that must stand before what is typed, or before a name that is picked. */
  | { readonly type: 'text'; readonly example: Text; readonly lead?: Words };

/** One part of an order: a name, an amount, a keyword. */
export interface Slot<T extends Value = Value> {
  readonly label: Words;
  /** Slots of one family take the same words. They fill in sequence unless a marker says not to. */
  readonly family: string;
  readonly field: SlotField;
  /** It may be left out, and is then null. */
  readonly optional?: true;
  /** Words that point to this slot by standing before it: prepositions, mostly. Folded. */
  readonly after?: readonly string[];
  /** Case endings and particles that point to this slot. */
  readonly endings?: readonly string[];
  /** It takes any words, so it waits until the required slots before it are filled. */
  readonly greedy?: true;
  /** It takes “all” and “the rest” as well as a figure. */
  readonly portions?: true;
  /** It is a word of the order, with nothing to choose. */
  readonly fixed?: true;
  /** It is another slot, behind a word of its own. */
  readonly led?: { readonly by: Term; readonly slot: Slot };
  /** Whether a value is a name that the order coins. */
  readonly isNew?: (name: string) => boolean;
  match(tokens: readonly Token[], at: number, scope: Scope): Match<T>[];
  /** What to tell the author of a word that nothing matched, if it was likely meant for this. */
  hint?(typed: string, scope: Scope): Text | undefined;
  write(value: T, language: Language): string;
}

export type Slots = Readonly<Record<string, Slot>>;
export type Args<S extends Slots = Slots> = {
  readonly [Name in keyof S]: S[Name] extends Slot<infer T> ? T : never;
};

export class Rejection {
  /** Says why, and what to try instead, using only what the author may know. */
  constructor(readonly reason: Text) {}
}

/** The rejection of a line that reads as several orders. */
export class Ambiguity extends Rejection {
  constructor(
    reason: Text,
    readonly meanings: readonly Intent[],
  ) {
    super(reason);
  }
}

export function reject(reason: Text): Rejection {
  return new Rejection(reason);
}

/** An order on its way through a turn. */
export interface Given {
  readonly side: string;
  /** Lets a later step say what really came of it. */
  readonly conclude: (outcome: Text) => void;
  /** Asked once all the orders are carried out, since a later one may remove the danger. */
  readonly warn: (danger: () => Text | undefined) => void;
}

export interface Order<S extends Slots = Slots> {
  /** The id of the rule that it invokes. */
  readonly rule: string;
  readonly verb: Term;
  readonly help: Words;
  readonly example: Words;
  readonly slots: S;
  /** The sequence in which Korean writes the slots, if it is not the declared one. */
  readonly inKorean?: readonly string[];
  /** For an order that is worded in one language only: how many slots stand before its verb. */
  readonly verbAt?: number;
  /** It is another wording of an order, and has no form of its own. */
  readonly unlisted?: true;
  /** The switch of the part of the game that it belongs to. While that is off, it is rejected. */
  readonly system?: HouseRule<boolean>;
  /** The version of the rules that brought it in. Earlier turns are replayed without it. */
  readonly since?: number;
  /** A player's waits as a proposal until the GM approves it. */
  readonly needsApproval?: true;
  /** It is carried out before anything else in the turn, the opening rolls included. */
  readonly first?: true;
  /** The verb may be left out where a marker shows what is meant: `30к в гоблинов`. */
  readonly verbless?: true;
  /** Returns the outcome. Whatever it did before a rejection is taken back. */
  apply?(turn: Turn, args: Args<S>, given: Given): Text | Rejection;
  /** For an order that stands for others, in place of `apply`. It sees the turn's opening. */
  expand?(view: View, args: Args<S>): readonly Intent[] | Rejection;
}

export function order<S extends Slots>(declaration: Order<S>): Order<S> {
  return declaration;
}

/** An order has no id. Its rule, verb and slots tell it from any other, whichever object holds them. */
export function sameOrder(a: Order | undefined, b: Order | undefined): boolean {
  if (!a || !b) return false;
  if (a.rule !== b.rule || a.verb.en !== b.verb.en) return false;
  return Object.keys(a.slots).join() === Object.keys(b.slots).join();
}

/** An order with its slots filled. */
export interface Intent {
  readonly order: Order;
  readonly args: Args;
}

export function intent<S extends Slots>(what: Order<S>, args: Args<NoInfer<S>>): Intent {
  return { order: what, args };
}

/** An intent as a line that reads back as the same intent. */
export function lineOf({ order, args }: Intent): Text {
  return written(order, (name, slot, language) => {
    const value = args[name] ?? null;
    return value === null ? [] : [slot.write(value, language)];
  });
}

/** `invest RACE AMOUNT`. */
export function usageOf(order: Order): Text {
  return written(order, (_, { label, optional }, language) => [
    optional ? `[${label[language]}]` : label[language],
  ]);
}

function written(
  order: Order,
  write: (name: string, slot: Slot, language: Language) => string[],
): Text {
  return (language) =>
    partsOf(order, language, (name, slot) => write(name, slot, language)).join(' ');
}

/** The verb and the slots, in the sequence in which a language writes them. */
export function partsOf<Part>(
  { verb, slots, verbAt, inKorean = [] }: Order,
  language: Language,
  write: (name: string, slot: Slot) => Part[],
): (string | Part)[] {
  const entries = Object.entries(slots);
  const { verbLast } = LOCALES[language];
  if (verbLast) entries.sort(([a], [b]) => inKorean.indexOf(a) - inKorean.indexOf(b));
  const parts = entries.map(([name, slot]) => write(name, slot));
  const at = verbAt ?? (verbLast ? parts.length : 0);
  return [...parts.slice(0, at).flat(), verb[language], ...parts.slice(at).flat()];
}
