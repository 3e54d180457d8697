import { join } from 'node:path';
import { run } from '../../../src/local/cli/program';
import { terminalOn } from '../../../src/local/cli/terminal';
import { warmAddon } from '../../support/addon';

export const ROOT = join(__dirname, '../../..');
export const BIN = join(ROOT, 'bin/turnwright.js');

/** The command line in this process, on the built add-on. */
export const turnwright = (...args) => piped('', ...args);

/** The same, with a text on standard input. */
export async function piped(input, ...args) {
  let [out, errors] = ['', ''];
  const terminal = terminalOn(
    (text) => (out += text),
    (text) => (errors += text),
    async () => Buffer.from(input),
  );
  const status = await run(ROOT, args, terminal, warmAddon);
  return { status, out, errors };
}

export async function succeeds(...args) {
  const { status, out, errors } = await turnwright(...args);
  if (status !== 0) throw new Error(`turnwright ${args.join(' ')} gave ${status}:\n${errors}`);
  return out;
}

export async function tabsOf(file) {
  return JSON.parse(await succeeds('show', file, '--json'));
}
