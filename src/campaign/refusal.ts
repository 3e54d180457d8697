import { say, type Language, type Text } from '../engine/text/language';
import { quoted } from '../workbook/grid';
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

/** A trouble as a sentence that starts with its address. */
export function worded(
  { tab, cell, text }: Trouble,
  language: Language,
): Failure['troubles'][number] {
  const name = tab && /[\s'!]/.test(tab) && cell ? quoted(tab) : tab;
  const place = [name, cell].filter(Boolean).join('!');
  return { tab, cell, text: `${place && `${place}: `}${say(text, language)}` };
}
