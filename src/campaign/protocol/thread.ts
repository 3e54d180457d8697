/** The calls that take the thread's dice. */
import type { DiceSyntax } from '../../engine/common/house-rules';
import type { Action } from './game';

/** A round of rolls for the thread to make. */
export interface DiceWanted {
  /** How many rolls. */
  readonly count: number;
  /** To post as they are. */
  readonly lines: readonly string[];
  /** The forum's syntax that they are in, and all that there are. */
  readonly syntax: DiceSyntax;
  readonly syntaxes: readonly { readonly value: DiceSyntax; readonly label: string }[];
}

export interface DicePaste {
  /** The turn or menu command that waits for them. */
  readonly action: Action;
  readonly text: string;
  /** The clipboard's HTML, where quotations and struck-out rolls keep their marks. */
  readonly html?: string | undefined;
}

export interface DiceReading {
  /** A line for each result, as it was understood. */
  readonly understood: readonly string[];
  /** What was left out, and why. */
  readonly unread: readonly string[];
  /** Quoted rolls, other turns' and talk, where they may explain a missing result. Nothing is wrong. */
  readonly passedOver?: readonly string[];
}

export interface ThreadCalls {
  readDice: { request: DicePaste; result: DiceReading };
  /** Keeps what it understood in Table dice. Then `prepare` again: `commit` goes on, or asks for more. */
  fileDice: { request: DicePaste; result: DiceReading };
  /** Sets the house rule. The lines to post come in that syntax from then on. */
  chooseDiceSyntax: { request: { readonly syntax: DiceSyntax }; result: null };
}
