/** The calls that take the thread's dice. */
import type { Action } from './game';

/** A round of rolls for the thread to make. */
export interface DiceWanted {
  /** How many rolls. */
  readonly count: number;
  /** To post as they are. */
  readonly lines: readonly string[];
}

export interface DicePaste {
  /** The turn or errand that waits for them. */
  readonly action: Action;
  readonly text: string;
}

export interface DiceReading {
  /** A line for each result, as it was understood. */
  readonly understood: readonly string[];
  /** What was left out, and why. */
  readonly unread: readonly string[];
}

export interface ThreadCalls {
  readDice: { request: DicePaste; result: DiceReading };
  /** Keeps what it understood in Table dice. Then `prepare` again: `commit` goes on, or asks for more. */
  fileDice: { request: DicePaste; result: DiceReading };
}
