/** Writes docs/reference from the declarations. `--check` only lists the pages that are stale. */
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { referencePages } from './reference/pages';

const FOLDER = join(import.meta.dirname, '../docs/reference');
const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

if (!check) await mkdir(FOLDER, { recursive: true });
const pages = referencePages();
const present = (await readdir(FOLDER)).filter((name) => name.endsWith('.md'));

for (const name of new Set([...pages.keys(), ...present])) {
  const filepath = join(FOLDER, name);
  const draft = pages.get(name);
  const wanted = draft && (await format(draft, { ...(await resolveConfig(filepath)), filepath }));
  if (present.includes(name) && wanted === (await readFile(filepath, 'utf8'))) continue;
  if (check) {
    console.error(`docs/reference/${name} is out of date: run npm run docs`);
    process.exitCode = 1;
  } else {
    await (wanted === undefined ? rm(filepath) : writeFile(filepath, wanted));
  }
}
