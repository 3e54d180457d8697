/**
 * The package as a user gets it, away from the checkout. It is packed from what has been built,
 * unless TURNWRIGHT_PACKAGE names another source for npm, such as a git URL.
 */
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sandboxProcess } from '../local/cli/running';
import { ROOT } from '../local/cli/turnwright';
import { scratchFolders } from '../local/files/scratch';

const scratch = scratchFolders();
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

/** From a copy without the `prepare` script, which would rebuild what other tests are running. */
function packed() {
  const folder = scratch();
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(scripts).toHaveProperty('prepare');
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  for (const name of [...manifest.files, 'README.md', 'LICENSE'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  return join(folder, JSON.parse(run(folder, 'npm', 'pack', '--json'))[0].filename);
}

let home;
const turnwright = (...args) => run(home, join(home, 'node_modules/.bin/turnwright'), ...args);

beforeAll(() => {
  home = scratch({ 'package.json': '{}' });
  const source = process.env.TURNWRIGHT_PACKAGE ?? packed();
  run(home, 'npm', 'install', '--no-audit', '--no-fund', source);
  turnwright('new', 'game.json', '--demo', 'kiero');
}, 900_000);

test('it brings no other package, and no sources', () => {
  const visible = (folder) => readdirSync(join(home, folder)).filter((name) => name[0] !== '.');
  expect(visible('node_modules')).toEqual(['turnwright']);
  expect(visible('node_modules/turnwright').sort()).toEqual(
    ['LICENSE', 'README.md', 'bin', 'build', 'dist', 'docs', 'package.json'].sort(),
  );
});

test('it plays a turn, and exports it as a workbook', () => {
  expect(turnwright('advance', 'game.json')).toMatch(/^Turn 1/);
  turnwright('export', 'game.json', 'game.xlsx');
  expect(readFileSync(join(home, 'game.xlsx'), 'latin1')).toMatch(/^PK/);
});

test('it writes the two files for Google', () => {
  turnwright('bundle', 'google');
  expect(readdirSync(join(home, 'google')).sort()).toEqual(['Code.js', 'appsscript.json']);
  expect(readFileSync(join(home, 'google/Code.js'), 'utf8')).toContain('function KIERO_YIELD(');
});

test('it opens the sandbox, with its page and its formulas', async () => {
  const bin = join(home, 'node_modules/turnwright/bin/turnwright.js');
  const sandbox = await sandboxProcess([bin], join(home, 'game.json'));
  try {
    expect(await (await fetch(sandbox.address)).text()).toContain('page.js');
    expect((await fetch(`${sandbox.address}page.js`)).status).toBe(200);
    const formula = { name: 'DIASPORA_INCOME', args: ['Goblins', 115_000] };
    expect(await sandbox.api('formula', formula)).toEqual({ value: 57_500 });
  } finally {
    await sandbox.stop();
  }
});
