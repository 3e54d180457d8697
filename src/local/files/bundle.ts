import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { onDisk } from './user-error';

export const FILES_FOR_GOOGLE: readonly string[] = ['Code.js', 'appsscript.json'];

/** Copies the built add-on into a folder, and gives the paths written. */
export function writeBundle(root: string, folder: string): string[] {
  onDisk('create', folder, () => mkdirSync(folder, { recursive: true }));
  return FILES_FOR_GOOGLE.map((name) => {
    const path = join(folder, name);
    const content = readFileSync(join(root, 'dist', name));
    onDisk('write', path, () => {
      writeFileAtomic.sync(path, content);
    });
    return path;
  });
}
