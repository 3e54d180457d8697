// npm runs this after an install, before packing, and for a git URL. It also runs it for every
// `npx turnwright` in a checkout, which must not wait for a build each time.
import { spawnSync } from 'node:child_process';

if (process.env.npm_command !== 'exec') {
  const { status } = spawnSync('npm run --silent build:all', { shell: true, stdio: 'inherit' });
  process.exitCode = status ?? 1;
}
