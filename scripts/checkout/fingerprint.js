import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** A hash of these files and folders. It goes by content, since copying a file can keep its date. */
export function fingerprint(root, paths, except = []) {
  const hash = createHash('sha256');
  const add = (path) => {
    if (except.includes(path)) return;
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      for (const name of readdirSync(join(root, path)).sort()) add(`${path}/${name}`);
    } else if (stats) {
      hash.update(`${path}\0${stats.size}\0`).update(readFileSync(join(root, path)));
    }
  };
  paths.forEach(add);
  return hash.digest('hex');
}
