import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from './fingerprint.js';
import { ensureInstalled } from './installed.js';
import { withLock } from './lock.js';
import { ROOT, stop } from './root.js';

const SOURCES = [
  'src',
  'locales',
  'scripts',
  'appsscript.json',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'LICENSE',
];
// Outputs count too: `clasp pull` overwrites dist.
const OUTPUTS = ['dist', 'build'];
const PAGE = 'build/page';
// The page takes nothing but types and the wording of texts from the rest of src.
const PAGE_SOURCES = [
  'src/local',
  'src/engine/text',
  'locales',
  'scripts/texts',
  'scripts/build-page.ts',
  'scripts/addon/notices.ts',
  'package-lock.json',
  'tsconfig.json',
];
const NOTES = join(ROOT, 'node_modules/.cache/turnwright');
const STAMP = join(NOTES, 'built');

/** Builds unless dist/ and build/ come from the present sources. A failed build ends the process. */
export async function ensureBuilt({ force = false } = {}) {
  if (!force && isFresh()) return;
  ensureInstalled();
  const built = await withLock(join(NOTES, 'building'), () => (!force && isFresh()) || build());
  if (!built) stop('Turnwright could not be built. The lines above say why.');
}

/** The same for the sandbox's page, which is too large to build or check for every command. */
export async function ensurePageBuilt() {
  const file = join(NOTES, 'page');
  const built = await withLock(join(NOTES, 'building-page'), () => {
    const sources = fingerprint(ROOT, PAGE_SOURCES);
    const pageStamp = () => `${sources} ${fingerprint(ROOT, [PAGE])}`;
    if (existsSync(file) && readFileSync(file, 'utf8') === pageStamp()) return true;
    if (runScript('build-page', [], ['ignore', 2, 2]) !== 0) return false;
    writeFileSync(file, pageStamp());
    return true;
  });
  if (!built) stop('The sandbox could not be built. The lines above say why.');
}

/** Runs a TypeScript file of scripts/, and gives its exit code. */
export function runScript(name, args = [], stdio = 'inherit') {
  const loaders = ['--import', './scripts/texts/for-node.js', '--import', 'tsx'];
  const script = join(ROOT, `scripts/${name}.ts`);
  return (
    spawnSync(process.execPath, [...loaders, script, ...args], { cwd: ROOT, stdio }).status ?? 1
  );
}

function isFresh() {
  return existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp(fingerprint(ROOT, SOURCES));
}

function build() {
  // Taken first, so that a file saved during the build makes it stale.
  const sources = fingerprint(ROOT, SOURCES);
  rmSync(STAMP, { force: true });
  if (runScript('build-all', [], ['ignore', 2, 2]) !== 0) return false;
  writeFileSync(STAMP, stamp(sources));
  return true;
}

function stamp(sources) {
  return `${sources} ${fingerprint(ROOT, OUTPUTS, [PAGE])}`;
}
