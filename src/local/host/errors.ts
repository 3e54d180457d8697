import type { Transcript } from './transcript';

/** Google would refuse the call. The script sees an exception, and may catch it. */
export class Refusal extends Error {
  override name = 'Exception';
}

export type Ending = 'threw' | 'killed' | 'timedOut' | 'notModelled' | 'unanswered';

/** Ends the execution. The script's `catch` and `finally` can neither hide it nor change anything. */
export class Halt extends Error {
  constructor(
    readonly ending: Ending,
    message: string,
  ) {
    super(message);
  }
}

export function notModelled(what: string): Halt {
  return new Halt('notModelled', `The local host does not model ${what}.`);
}

/** An execution that did not return. */
export class ExecutionError extends Error {
  override name = 'ExecutionError';

  constructor(
    message: string,
    readonly ending: Ending,
    readonly transcript: Transcript,
    cause: unknown,
  ) {
    super(message, { cause });
  }
}
