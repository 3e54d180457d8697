import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Metafile } from 'esbuild';

const PACKAGE = /^(.*node_modules\/((?:@[^/]+\/)?[^/]+))\//;

/** A comment with the project's licence and that of every library that left code in the bundle. */
export async function licenceNotices(root: string, ...builds: Metafile[]): Promise<string> {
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
  return `/*\n${notices.join('\n\n').replaceAll('*/', '* /')}\n*/\n`;
}

async function licenceIn(folder: string): Promise<string> {
  const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file, so it cannot be bundled`);
  return (await readFile(join(folder, file), 'utf8')).replaceAll('\r', '').trim();
}
