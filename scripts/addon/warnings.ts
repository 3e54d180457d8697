import { formatMessages, type Message } from 'esbuild';

/** A warning from esbuild stops the build, as an error does. */
export async function demandNoWarnings(warnings: Message[]): Promise<void> {
  if (warnings.length === 0) return;
  throw new Error((await formatMessages(warnings, { kind: 'warning' })).join(''));
}
