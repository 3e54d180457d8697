import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Every file under a folder whose name ends so. */
export function filesUnder(folder, ending) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(ending))
    .map((path) => join(folder, path));
}
