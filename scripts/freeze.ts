// Saves a played campaign of each demo in the present format, for every later release to open.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { FORMAT_VERSION } from '../src/campaign/storage/tables/campaign';
import { LANGUAGES } from '../src/engine/text/language';
import { ask } from '../src/local/calls';
import { RULEBOOKS } from '../src/rulebooks';
import { playOnAutopilot, startDemo } from './demo-game';

const TURNS = 2;
const folder = join(import.meta.dirname, `../test/saves/format-${FORMAT_VERSION}`);
mkdirSync(folder, { recursive: true });

['all', ...RULEBOOKS.map(({ id }) => id)].forEach((demo, index) => {
  const path = join(folder, `${demo}.json.gz`);
  if (existsSync(path)) return;
  const language = LANGUAGES[index % LANGUAGES.length] ?? 'en';
  const host = startDemo({ demo, language });
  const atStart = ask(host, { call: 'show' }).tabs;
  for (let turn = 1; turn <= TURNS; turn++) playOnAutopilot(host);
  const asSaved = ask(host, { call: 'show' }).tabs;
  const save = { language, turns: TURNS, atStart, asSaved, state: host.state };
  writeFileSync(path, gzipSync(JSON.stringify(save)));
  console.log(`Wrote ${path}`);
});
