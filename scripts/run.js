// Runs a TypeScript file of this folder by its name, installing and building first if need be.
import { ensureBuilt, ensurePageBuilt, runScript } from './checkout/built.js';
import { ensureInstalled } from './checkout/installed.js';

const [name, ...args] = process.argv.slice(2);
ensureInstalled();
await ensureBuilt();
if (name === 'screenshots') await ensurePageBuilt();
process.exitCode = runScript(name, args);
