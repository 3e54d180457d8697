/** What a rulebook tells the reader about the way in which people give its orders. */
import type { Args, Intent, Order, Slots } from '../orders/order';
import type { Value } from '../tables/table';
import type { Language, Text } from '../text/language';
import type { View } from '../view';
import type { Mark } from './mark';
import type { Thing } from './senses';
import type { Vocabulary } from './vocabulary';

export interface Reading {
  readonly vocabulary: Partial<Record<Language, Vocabulary>>;
  readonly idioms: readonly Idiom[];
  /** What a side can name besides the rows and keywords that its orders' slots list. */
  readonly things?: (view: View) => readonly NamedThing[];
  /** Optional slots that hold for the rest of a sentence, or under a heading: “Army 1: drill, dig in”. */
  readonly carried?: readonly string[];
  /** What a name such as K12 is, where no tab lists such names. */
  readonly places?: (name: string) => readonly Thing[];
}

export interface NamedThing {
  /** The family of the slots that take it. */
  readonly type: string;
  readonly value: Value;
  /** Its own name first. */
  readonly spellings: readonly string[];
  /** One word of its name is not enough to mean it. */
  readonly onlyWhole?: true;
}

/** Words that may be one order, or one verb over a list. */
export interface Clause {
  readonly line: string;
  readonly marks: readonly Mark[];
  readonly view: View;
  /** The campaign's. */
  readonly language: Language;
  /** What the side has ordered before it. */
  readonly earlier: readonly Intent[];
}

/** An order's slots, of which any may still be empty. */
export type Unfinished<S extends Slots = Slots> = {
  readonly [Name in keyof S]: Args<S>[Name] | null;
};

/** One way to read a clause. */
export interface Draft<S extends Slots = Slots> {
  readonly order: Order<S>;
  /** One for each order of a list. */
  readonly items: readonly Unfinished<S>[];
  readonly used: ReadonlySet<Mark>;
  /** With any, the reading is only suggested. */
  readonly doubts: readonly Text[];
  readonly score: number;
}

/** What a relative amount counts from: “300 more”, “half”, “half of the rest”. */
export interface Counts {
  /** For an order that sets a figure, the figure as it stands. */
  readonly now?: number | undefined;
  /** For an order that adds, what is there already: “bring them up to 20”. */
  readonly held?: number | undefined;
  readonly whole?: number | undefined;
  readonly left?: number | undefined;
}

export interface Idiom<S extends Slots = Slots> {
  readonly order: Order<S>;
  /** Whether its things say it with no verb, as `Orcs 20000` does. */
  implied?(args: Unfinished<S>, clause: Clause): boolean;
  /** The slot that a thing or a figure must go to, where prepositions do not settle it. */
  pin?(mark: Mark, clause: Clause): string | undefined;
  /** Slots that take several things as one value, such as the cells of a path. */
  readonly joins?: readonly string[];
  /** The slot that takes a sum of money or points. Anywhere else such a sum is a noted price. */
  readonly spends?: string;
  /** It may give a name that is no thing yet, so it is tried even where none of its things is named. */
  readonly coins?: true;
  /** It raises something by one, so that `+2` is the order twice. */
  readonly steps?: true;
  /** The side may name itself in it, as it does to post a spy at home. */
  readonly atHome?: true;
  /** It takes something away, so that “from” and “remove” belong to it. */
  readonly removes?: true;
  /** The family of a slot that a longer form of it has. Where such a thing is spoken of, that form is meant. */
  readonly omits?: string;
  /** Words that this order can do without, though others cannot. */
  ignores?(mark: Mark): boolean;
  /** What a slot that was left out could be, the likeliest first. */
  guess?(slot: string, args: Unfinished<S>, view: View): readonly Value[] | undefined;
  /** False for a reading that the side is unlikely to mean, as things stand. */
  fits?(args: Unfinished<S>, view: View): boolean;
  counts?(args: Unfinished<S>, clause: Clause): Counts;
  /** The last word on a draft, before its empty slots are guessed. */
  revise?(draft: Draft<S>, clause: Clause): readonly Draft[];
  /** True of a line in the documented syntax whose free text may not be what it seems. */
  mistrusts?(args: Args<S>, clause: Omit<Clause, 'marks' | 'language'>): boolean;
}

export function idiom<S extends Slots>(order: Order<S>, rest: Omit<Idiom<S>, 'order'>): Idiom {
  return { order, ...rest };
}

export const hasGroup = ({ marks }: Clause, group: string) =>
  marks.some(({ groups, inBrackets }) => groups.has(group) && !inBrackets);

/** The draft with more of its slots filled, from more of the clause. */
export function amended<S extends Slots>(
  draft: Draft<S>,
  args: Partial<Unfinished<S>>,
  {
    marks = [],
    doubt,
    gain = 0,
  }: { marks?: readonly Mark[]; doubt?: Text | undefined; gain?: number } = {},
): Draft<S> {
  return {
    order: draft.order,
    items: draft.items.map((item) => ({ ...item, ...args })),
    used: new Set([...draft.used, ...marks]),
    doubts: doubt ? [...draft.doubts, doubt] : draft.doubts,
    score: draft.score + gain,
  };
}
