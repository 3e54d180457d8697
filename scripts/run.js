// Runs a TypeScript file of this folder by its name. On a fresh clone it installs the packages first.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

process.chdir(`${import.meta.dirname}/..`);

// npm links the programs once it has unpacked everything, so an install that was cut short has none.
if (!existsSync('node_modules/.bin/tsx')) {
  console.error('Installing the packages that Turnwright needs…');
  // Its `prepare` would build a second time. Standard output is left to the command that was asked for.
  const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  if (spawnSync(install, { shell: true, stdio: ['ignore', 2, 2] }).status !== 0) process.exit(1);
}

await import('./texts/for-node.js');
await import('tsx');
const [name] = process.argv.splice(2, 1);
await import(`./${name}.ts`);
