#!/usr/bin/env node
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const args = process.argv.slice(2);

// Only a fresh clone has no build. Standard output is left to the command that was asked for.
const lacksPage = args[0] === 'open' && !existsSync(join(root, 'build/page/index.html'));
if (lacksPage || !existsSync(join(root, 'build/cli.cjs'))) {
  const build = `npm run --silent ${lacksPage ? 'build:all' : 'build'}`;
  const { status } = spawnSync(build, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}

const { main } = await import('../build/cli.cjs');
process.exitCode = await main(root, args);
