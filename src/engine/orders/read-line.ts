/** What the reader makes of a post. */
import type { Text } from '../text/language';
import type { Args, Intent, Order } from './order';

/** A line of a post, without its markup. */
export interface PlainLine {
  readonly text: string;
  /** How far it is nested under the lines above, in a list or by indentation. */
  readonly depth?: number | undefined;
}

/** A word of the players', and what the GM says that it means. A blank meaning is "ignore it". */
export interface Lesson {
  readonly word: string;
  readonly means: string;
}

/** One way to take a clause: one order. */
export interface Candidate {
  readonly side: string;
  /** Absent for `pass`, and for a `cancel` that names no whole order. */
  readonly intent?: Intent;
  /** The order in the documented syntax, with any `every turn`. This is what is stored. */
  readonly line: Text;
  /** The words that, kept in Vocabulary, would make this reading sure next time. */
  readonly lessons: readonly Lesson[];
}

export type ReadLine = Verdict & {
  /** The clause as its author wrote it. A clause that gives several orders has a line for each. */
  readonly typed: string;
  /** Which of the given lines it stands in. */
  readonly at: number;
};

export type Verdict =
  | {
      readonly state: 'sure';
      readonly reading: Candidate;
      /** What the author noted as its price, to be checked against the real one. */
      readonly price?: number | undefined;
    }
  | {
      readonly state: 'suggested';
      /** One to three, best first. */
      readonly readings: readonly Candidate[];
      readonly doubt: Text;
      readonly price?: number | undefined;
      /** It is not meant for now, so it is offered as a note for the GM or for a later turn. */
      readonly deferred?: 'condition' | 'plan' | undefined;
    }
  | {
      readonly state: 'unreadable';
      /** Why, with the one nearest order as a hint. */
      readonly reason: Text;
      /** The nearest order and the slots that were recognised, to open its form with. */
      readonly draft?: { readonly side: string; readonly order: Order; readonly args: Args };
    }
  | { readonly state: 'skipped'; readonly reason: Text };
