import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Command } from 'commander';
import { claspAt } from '../src/local/deploy/clasp';
import { deploy, type Checkout, type DeployOptions } from '../src/local/deploy/deploy';
import { UserError } from '../src/local/files/user-error';

const root = join(import.meta.dirname, '..');

const options = new Command('npm run deploy --')
  .description('Puts Turnwright in a new Google spreadsheet, or updates the one it made.')
  .option('--sheet <address>', 'add it to this spreadsheet instead')
  .option('--script <address>', 'replace the files of this script, which already holds Turnwright')
  .option('--title <text>', 'the name of the new spreadsheet')
  .option('--skip-checks', 'do not run npm test first')
  .parse()
  .opts<DeployOptions>();

const checkout: Checkout = {
  root,
  clasp: claspAt(createRequire(import.meta.url).resolve('@google/clasp'), root),
  npm: (script) =>
    spawnSync(`npm run --silent ${script}`, { cwd: root, shell: true, stdio: 'inherit' }).status ===
    0,
  say: console.log,
};

try {
  // With no `--` before it, npm keeps an option to itself, and we would make a new spreadsheet.
  const kept = ['sheet', 'script', 'title'].find((name) => process.env[`npm_config_${name}`]);
  if (kept)
    throw new UserError('request', `Put -- before the options: npm run deploy -- --${kept} …`);
  deploy(checkout, options);
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
