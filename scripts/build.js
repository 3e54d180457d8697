import { ensureBuilt, ensurePageBuilt } from './checkout/built.js';

await ensureBuilt({ force: true });
if (process.argv.includes('--page')) await ensurePageBuilt();
console.error('Built dist/Code.js and dist/appsscript.json.');
