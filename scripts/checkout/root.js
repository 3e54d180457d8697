// The files of this folder run before anything is installed, so they import only from Node.
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function stop(message) {
  console.error(message);
  process.exit(1);
}
