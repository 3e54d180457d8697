// For scripts that load src: `node --import ./scripts/texts/for-node.js --import tsx SCRIPT`.
// It comes first, so that tsx is handed the source with the translations in it.
import { register } from 'node:module';

register('./node-hooks.js', import.meta.url);
