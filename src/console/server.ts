/** The only code that talks to Google. */
import type { Calls, Failure, Reply } from '../campaign/protocol';
import { speak, t } from './speech';
import * as texts from './texts/common';

interface Runner {
  withSuccessHandler(handler: (json: string) => void): Runner;
  withFailureHandler(handler: (error: Error) => void): Runner;
  turnwrightCall(json: string): void;
}

declare const google: { script: { run: Runner; host: { close(): void } } };

export type CallFailure = Pick<Failure, 'title' | 'troubles' | 'dice'> & {
  /** The call got no reply, so it is unknown whether it ran. */
  readonly unanswered?: boolean;
};

class Refused extends Error {
  constructor(readonly failure: Failure) {
    super(failure.title);
  }
}

export async function ask<Name extends keyof Calls>(
  call: Name,
  request: Calls[Name]['request'],
): Promise<Calls[Name]['result']> {
  const json = await new Promise<string>((resolve, reject) => {
    google.script.run
      .withSuccessHandler(resolve)
      .withFailureHandler(reject)
      .turnwrightCall(JSON.stringify({ call, ...request }));
  });
  const reply = JSON.parse(json) as Reply<Name>;
  if (!reply.ok) throw new Refused(reply);
  // A page opens in the language of the last action, which a copy of the file does not know.
  if (call === 'status') speak((reply.result as Calls['status']['result']).language);
  return reply.result;
}

/** Google translates its errors, so one cause cannot be told from another by its text. */
export function failureOf(error: unknown): CallFailure {
  if (error instanceof Refused) return error.failure;
  const { message } = Object(error) as { message?: unknown };
  const text = typeof message === 'string' ? message : String(error);
  return { title: t(texts.noAnswer), troubles: [{ text }], unanswered: true };
}

/** The game has changed by now, so a failure here is not worth a message. */
export async function rebuildMenu(): Promise<void> {
  await ask('showMenu', {}).catch(() => undefined);
}

export function closePage(): void {
  google.script.host.close();
}
