import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Metafile } from 'esbuild';

const PACKAGE = /^(.*node_modules\/((?:@[^/]+\/)?[^/]+))\//;

/** The licences as a comment, for a bundle that travels alone. */
export async function licenceNotices(root: string, ...builds: Metafile[]): Promise<string> {
  return `/*\n${(await licencesOf(root, ...builds)).replaceAll('*/', '* /')}*/\n`;
}

/** The project's licence and that of every library that left code in the bundles. */
export async function licencesOf(root: string, ...builds: Metafile[]): Promise<string> {
  const folders = new Map([['Turnwright', root]]);
  const inputs = builds
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap((output) => Object.entries(output.inputs));
  for (const [path, { bytesInOutput }] of inputs) {
    const [, folder, name] = PACKAGE.exec(path) ?? [];
    if (folder && name && bytesInOutput > 0) folders.set(name, resolve(root, folder));
  }
  const notices = await Promise.all(
    [...folders].map(async ([name, folder]) => `== ${name} ==\n\n${await licenceIn(folder)}`),
  );
  return `${notices.join('\n\n')}\n`;
}

async function licenceIn(folder: string): Promise<string> {
  const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
  if (file) return (await readFile(join(folder, file), 'utf8')).replaceAll('\r', '').trim();

  // Some packages name their licence and ship no text of it.
  const { license, author } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8')) as {
    license?: string;
    author?: string | { name: string };
  };
  if (!license) throw new Error(`${folder} states no licence, so it cannot be bundled`);
  const by = typeof author === 'object' ? author.name : author;
  return `${by ? `By ${by}. ` : ''}Licence: https://spdx.org/licenses/${license}.html`;
}
