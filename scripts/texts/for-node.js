// scripts/run.js loads this before tsx, so that tsx is handed the source with the translations in it.
import { register } from 'node:module';

register('./node-hooks.js', import.meta.url);
