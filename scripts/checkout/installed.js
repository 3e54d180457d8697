import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, stop } from './root.js';

/** Runs `npm ci` unless node_modules already holds what the lock file asks for. */
export function ensureInstalled() {
  if (isInstalled(ROOT)) return;
  console.error('Installing the packages that Turnwright needs…');
  // Standard output is left to the command that was asked for.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: ROOT,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) stop('The packages could not be installed. The lines above say why.');
}

/** npm keeps its own record of what it installed, so a plain `npm install` counts too. */
export function isInstalled(root) {
  const present = packagesIn(join(root, 'node_modules/.package-lock.json'));
  if (!present) return false;
  const wanted = packagesIn(join(root, 'package-lock.json')) ?? {};
  return Object.entries(wanted).every(([path, { version, optional }]) => {
    if (path === '' || (optional && !present[path])) return true;
    return present[path]?.version === version && existsSync(join(root, path));
  });
}

function packagesIn(lockFile) {
  try {
    return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
  } catch {
    return undefined;
  }
}
