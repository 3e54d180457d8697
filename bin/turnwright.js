#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
const args = process.argv.slice(2);

// A packed copy comes built, and has no sources that could be newer.
if (existsSync(new URL('src', root))) {
  const { ensureBuilt, ensurePageBuilt } = await import('../scripts/checkout/built.js');
  await ensureBuilt();
  if (args.includes('open')) await ensurePageBuilt();
}

const { main } = await import('../build/cli.cjs');
process.exitCode = await main(fileURLToPath(root), args);
