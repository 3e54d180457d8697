/** What a clone does by itself: the real npm scripts, around a build and an install that take notes. */
import { execSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolders } from '../files/scratch';

const scratch = scratchFolders();
const ROOT = join(__dirname, '../../..');
const COPIED = [
  'package.json',
  'bin',
  '.ci',
  'scripts/run.js',
  'scripts/prepare.js',
  'scripts/start.js',
  'scripts/test.js',
];

/** Stands in for tsx, and so for the build, which makes a command that prints src/answer. */
const TSX = `
  import fs from 'node:fs';
  const script = process.argv[2];
  const answer = fs.readFileSync('src/answer', 'utf8');
  if (answer === 'broken') process.exit(1);
  fs.appendFileSync('log', script + ' ');
  fs.mkdirSync('build/page', { recursive: true });
  if (script === 'build-page') fs.writeFileSync('build/page/index.html', '');
  else fs.writeFileSync('build/cli.cjs', 'exports.main = () => console.log("' + answer + '")');
  process.exit(0);`;

function checkout() {
  const root = scratch({
    'src/answer': 'first',
    'scripts/texts/for-node.js': '',
    'packages/.bin/tsx': '',
    'packages/tsx/package.json': '{"exports":"./index.mjs"}',
    'packages/tsx/index.mjs': TSX,
    log: '',
  });
  // Stand-ins, so that nothing is installed on this computer.
  const realNpm = execSync('command -v npm', { encoding: 'utf8' }).trim();
  const tools = {
    npm: `[ "$1" = ci ] || exec "${realNpm}" "$@"
      echo 'added 2 packages'; printf 'install ' >> log; cp -R packages node_modules`,
    dpkg: 'exit 1',
    sudo: 'shift; exec "$@"',
    'apt-get': 'echo "$@" >> apt',
  };
  for (const [name, code] of Object.entries(tools)) {
    writeFileSync(join(root, name), `#!/bin/sh\n${code}`, { mode: 0o755 });
  }
  for (const path of COPIED) cpSync(join(ROOT, path), join(root, path), { recursive: true });
  const env = {
    PATH: `${root}:${process.env.PATH}`,
    npm_config_cache: scratch(),
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  };
  const shell = (command) => spawnSync(command, { cwd: root, shell: true, encoding: 'utf8', env });
  return {
    root,
    shell,
    ci: () => shell('bash .ci/run'),
    write: (name, text) => writeFileSync(join(root, name), text),
    log: () => readFileSync(join(root, 'log'), 'utf8').trim(),
  };
}

const withShell = process.platform === 'win32' ? test.skip : test;

withShell('npx turnwright installs and builds once, and prints only what the command does', () => {
  const { shell, log } = checkout();
  const printed = [shell('npx turnwright').stdout, shell('npx turnwright').stdout];
  expect([printed, log()]).toEqual([['first\n', 'first\n'], 'install build']);
});

withShell('the command builds the sandbox’s page only for open, and only once', () => {
  const { shell, log } = checkout();
  for (const args of ['show open', 'open', 'open']) shell(`node bin/turnwright.js ${args}`);
  expect(log()).toBe('install build build build-page');
});

withShell('npm start installs once, and always runs the present sources', () => {
  const { shell, write, log } = checkout();
  expect(shell('npm start --silent').stdout).toBe('first\n');
  write('src/answer', 'other');
  expect(shell('npm start --silent').stdout).toBe('other\n');
  expect(log()).toBe('install build build-page build build-page');
});

withShell('when the build fails, the old one is neither started nor tested', () => {
  const { shell, write } = checkout();
  shell('npm run build:all');
  write('src/answer', 'broken');
  expect(shell('npm start --silent')).toMatchObject({ status: 1, stdout: '' });
  expect(shell('npm test --silent')).toMatchObject({ status: 1, stdout: '0 passed, 1 failed\n' });
});

withShell('npm pack builds what it packs', () => {
  const [{ files }] = JSON.parse(checkout().shell('npm pack --json').stdout);
  expect(files.map(({ path }) => path)).toEqual(
    expect.arrayContaining(['build/cli.cjs', 'build/page/index.html']),
  );
});

withShell('a packed copy, which has no sources, runs as it is', () => {
  const { root, shell } = checkout();
  shell('npm run build:all');
  for (const path of ['src', 'scripts', 'node_modules'])
    rmSync(join(root, path), { recursive: true });
  expect(shell('node bin/turnwright.js open').stdout).toBe('first\n');
});

const GREEN = 'echo "3 passed, 0 failed"';
const RED = 'echo "2 passed, 1 failed"; echo "npm error"; exit 1';
const BROKEN = 'echo "npm error"; exit 1';

withShell.each([
  [GREEN, GREEN, 0, '6 passed, 0 failed'],
  [RED, GREEN, 1, '5 passed, 1 failed'],
  [GREEN, RED, 1, '5 passed, 1 failed'],
  [GREEN, BROKEN, 1, '3 passed, 1 failed'],
])('.ci/run adds up the quick tests (%s) and the long ones (%s)', (quick, long, status, last) => {
  const { ci, write } = checkout();
  write('npm', `#!/bin/sh\nif [ "$2" = test:long ]; then ${long}; else ${quick}; fi`);
  const result = ci();
  expect([result.status, result.stdout.trim().split('\n').at(-1)]).toEqual([status, last]);
});

withShell('.ci/run installs what is missing, and tells the tests that this is CI', () => {
  const { root, ci, write } = checkout();
  write('npm', '#!/bin/sh\necho "CI=$CI"');
  expect(ci().stdout).toContain('CI=true');
  expect(readFileSync(join(root, 'apt'), 'utf8')).toMatch(/install .*fonts-noto-cjk/);
});

test('the lock file names no registry, so it installs from any', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toMatch(
    /"resolved": "(?!https:\/\/registry\.npmjs\.org\/)/,
  );
});
