import type { Transcript } from './transcript';

/** Google would refuse the call. The script sees an exception, and may catch it. */
export class GoogleError extends Error {
  override name = 'Exception';

  /** Only a refusal by an advanced service has `details`, with its HTTP status. */
  constructor(
    message: string,
    readonly details?: {
      readonly code: number;
      readonly errors?: readonly { readonly domain: string; readonly reason: string }[];
    },
  ) {
    super(message);
  }
}

/** A refusal as an advanced service words it. Any other error stays as it is. */
export function apiFailure(method: string, error: unknown): unknown {
  if (!(error instanceof GoogleError)) return error;
  const message = `API call to ${method} failed with error: ${error.message}`;
  const failure = new GoogleError(message, error.details ?? { code: 400 });
  return Object.assign(failure, { name: 'GoogleJsonResponseException' });
}

export type Ending =
  'threw' | 'killed' | 'timedOut' | 'notModelled' | 'unanswered' | 'askedConsent';

/** Ends the execution. The script's `catch` and `finally` can neither hide it nor change anything. */
export class ExecutionEnd extends Error {
  constructor(
    readonly ending: Ending,
    message: string,
  ) {
    super(message);
  }
}

export function notModelled(what: string): ExecutionEnd {
  return new ExecutionEnd('notModelled', `The local host does not model ${what}.`);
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
