// Plays one turn of a demo, as a user of the command line would. An argument picks the rulebook.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const BIN = join(import.meta.dirname, '../bin/turnwright.js');
const [demo = 'diaspora'] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'turnwright-'));

function turnwright(...args: string[]): boolean {
  console.log(`\n$ npx turnwright ${args.join(' ')}\n`);
  const { status } = spawnSync(process.execPath, [BIN, ...args], { cwd: folder, stdio: 'inherit' });
  process.exitCode = status ?? 1;
  return status === 0;
}

const played = turnwright('new', 'game.json', '--demo', demo) && turnwright('advance', 'game.json');
rmSync(folder, { recursive: true });
if (played) console.log('\nRun those two commands to keep a game and play on.');
