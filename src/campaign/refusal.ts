import type { Text } from '../engine/text/language';
import type { Trouble } from '../workbook/trouble';
import type { Failure } from './protocol';

/** Ends a call with a message for the GM. */
export class Refusal extends Error {
  constructor(
    readonly title: Text,
    readonly troubles: readonly Trouble[] = [],
    readonly fault: Failure['fault'] = 'campaign',
  ) {
    super('Refused');
  }
}

/** Google's errors come from another realm, so they fail `instanceof Error`. */
export function messageOf(error: unknown): string {
  const { message } = Object(error) as { message?: unknown };
  return typeof message === 'string' ? message : String(error);
}
