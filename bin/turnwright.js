#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);

// A packed copy comes built, and has no sources that could be newer.
if (existsSync(new URL('src', root))) {
  const { ensureBuilt } = await import('../scripts/checkout/built.js');
  await ensureBuilt();
}

const { main } = await import('../build/cli.cjs');
process.exitCode = main(fileURLToPath(root), process.argv.slice(2));
