import type { Action, Calls, Done, CallRequest } from '../campaign/protocol';
import { UserError } from './files/user-error';
import type { Host } from './host';

/** The lines are what was asked for, so they are printed apart from the message. */
export class DiceAwaitedError extends UserError {
  constructor(
    title: string,
    readonly lines: readonly string[],
  ) {
    super('campaign', `${title}\nGive the results with --dice FILE, or add --roll-rest.`);
  }
}

/** One execution of the add-on. What it refuses is thrown. */
export function ask<Name extends keyof Calls>(
  host: Host,
  request: CallRequest<Name>,
): Calls[Name]['result'] {
  const reply = host.call(request);
  if (reply.ok) return reply.result;
  if (reply.dice) throw new DiceAwaitedError(reply.title, reply.dice.lines);
  const lines = [reply.title, ...reply.troubles.map(({ text }) => `- ${text}`)];
  throw new UserError(reply.fault, lines.join('\n'));
}

/** Does as a GM who answers yes to the confirmation. `notes` are what it would have said. */
export function perform(host: Host, action: Action): Done & { readonly notes: readonly string[] } {
  const { token, notes } = ask<'prepare'>(host, { call: 'prepare', action });
  return { ...ask<'commit'>(host, { call: 'commit', action, token }), notes };
}
