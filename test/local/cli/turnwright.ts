import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { run } from '../../../src/local/cli/program';
import { terminalOn } from '../../../src/local/cli/terminal';

export const ROOT = join(__dirname, '../../..');
export const BIN = join(ROOT, 'bin/turnwright.js');

/** Any call of the real command brings dist/ up to date. */
export function buildFirst() {
  beforeAll(() => void execFileSync(process.execPath, [BIN, '--version']), 180_000);
}

/** The command line in this process, on the built add-on. */
export function turnwright(...args) {
  let [out, errors] = ['', ''];
  const terminal = terminalOn(
    (text) => (out += text),
    (text) => (errors += text),
  );
  const status = run(ROOT, args, terminal);
  return { status, out, errors };
}

export function succeeds(...args) {
  const { status, out, errors } = turnwright(...args);
  if (status !== 0) throw new Error(`turnwright ${args.join(' ')} gave ${status}:\n${errors}`);
  return out;
}

export function tabsOf(file) {
  return JSON.parse(succeeds('show', file, '--json'));
}
