import { readFileSync } from 'node:fs';
import { succeeds } from '../local/cli/turnwright';

const page = readFileSync('docs/command-line.md', 'utf8');
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

test('the command line’s page has every command and option, and no others', async () => {
  const listing = (await succeeds('--help')).split('Commands:')[1];
  const commands = found(listing, /^ {2}(\w[\w-]*)/gm).filter((name) => name !== 'help');
  expect(new Set(found(page, /^\| `([\w-]+) [A-Z[]/gm))).toEqual(new Set(commands));

  const calls = [[], ...commands.map((command) => [command])];
  const helps = await Promise.all(calls.map((call) => succeeds(...call, '--help')));
  const options = (text) => new Set(found(text, /(--[a-z][a-z-]*)/g));
  expect(options(page)).toEqual(options(helps.join('\n')));
});
