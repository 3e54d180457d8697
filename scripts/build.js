import { ensureBuilt } from './checkout/built.js';

await ensureBuilt({ force: true });
console.error('Built dist/Code.js and dist/appsscript.json.');
