import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolders } from '../files/scratch';

const scratch = scratchFolders();
const ROOT = join(__dirname, '../../..');
const lock = (version) => JSON.stringify({ packages: { '': {}, 'node_modules/tsx': { version } } });

/** The real bin and its helpers, with a build that copies src/answer, and an npm that takes notes. */
function checkout() {
  const root = scratch({
    'package.json': '{"type":"module"}',
    'package-lock.json': lock('1'),
    'src/answer': 'first',
    'src/local/page': 'first',
    'node_modules/.package-lock.json': lock('1'),
    'scripts/texts/for-node.js': '',
    'node_modules/tsx/package.json': '{"exports":"./index.mjs"}',
    'node_modules/tsx/index.mjs': `
      import fs from 'node:fs';
      if (process.argv[1].endsWith('build-page.ts')) {
        fs.appendFileSync('log', 'page ');
        process.exit(0);
      }
      const answer = fs.readFileSync('src/answer', 'utf8');
      if (answer === 'broken') process.exit(1);
      fs.appendFileSync('log', 'build ');
      fs.mkdirSync('build', { recursive: true });
      fs.writeFileSync('build/cli.cjs', 'exports.main = () => console.log("' + answer + '")');
      process.exit(0);`,
    log: '',
  });
  const npm =
    '#!/bin/sh\nprintf "$1 " >> log\ncp package-lock.json node_modules/.package-lock.json';
  writeFileSync(join(root, 'npm'), npm, { mode: 0o755 });
  // Stand-ins, so that .ci/run installs nothing on this computer.
  const tools = { dpkg: 'exit 1', sudo: 'shift; exec "$@"', 'apt-get': 'echo "$@" >> apt' };
  for (const [name, code] of Object.entries(tools)) {
    writeFileSync(join(root, name), `#!/bin/sh\n${code}`, { mode: 0o755 });
  }
  for (const path of ['bin', 'scripts/checkout', '.ci']) {
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  }
  const options = { encoding: 'utf8', env: { PATH: `${root}:${process.env.PATH}` } };
  return {
    root,
    run: (...args) =>
      spawnSync(process.execPath, [join(root, 'bin/turnwright.js'), ...args], options),
    ci: () => spawnSync('bash', [join(root, '.ci/run')], options),
    write: (name, text) => writeFileSync(join(root, name), text),
    log: () => readFileSync(join(root, 'log'), 'utf8').trim(),
  };
}

const withShell = process.platform === 'win32' ? test.skip : test;

test('the command builds once, and again when a source changes', () => {
  const { run, write, log } = checkout();
  expect([run().stdout, run().stdout, log()]).toEqual(['first\n', 'first\n', 'build']);
  write('src/answer', 'other');
  expect(run().stdout).toBe('other\n');
});

test('the sandbox’s page is built only for open, and only when its own sources change', () => {
  const { run, write, log } = checkout();
  run('check');
  expect(log()).toBe('build');
  run('open');
  write('src/answer', 'other');
  run('open');
  expect(log()).toBe('build page build');
  write('src/local/page', 'other');
  run('open');
  expect(log()).toBe('build page build build page');
});

test('a build that was overwritten is made again', () => {
  const { run, write } = checkout();
  run();
  write('build/cli.cjs', '');
  expect(run().stdout).toBe('first\n');
});

test('when the build fails, the old one is not run', () => {
  const { run, write } = checkout();
  run();
  write('src/answer', 'broken');
  expect(run()).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('built') });
});

test('the lock of a build that was killed does not hold up the next', () => {
  const { root, run, write } = checkout();
  const { pid } = run();
  write('node_modules/.cache/turnwright/building', String(pid));
  write('src/answer', 'other');
  expect(run().stdout).toBe('other\n');
  expect(existsSync(join(root, 'node_modules/.cache/turnwright/building'))).toBe(false);
});

test('a packed copy, which has no sources, runs as it is', () => {
  const { root, run } = checkout();
  run();
  for (const path of ['src', 'scripts', 'node_modules'])
    rmSync(join(root, path), { recursive: true });
  expect(run().stdout).toBe('first\n');
});

withShell('packages are installed again when the lock file changes', () => {
  const { run, write, log } = checkout();
  run();
  write('package-lock.json', lock('2'));
  run();
  run();
  expect(log()).toBe('build ci build');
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
