// The static checks and the quick tests or, with --long, the long tests. Other arguments go to jest.
import { exec, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const CHECKS = ['format:check', 'lint', 'boundaries', 'types'];

const isLong = process.argv.includes('--long');
const forJest = process.argv.slice(2).filter((arg) => arg !== '--long');

// A run that ends before jest has counted anything is one failure.
let tally = { passed: 0, failed: 1 };
process.on('exit', () => {
  console.log(`${tally.passed} passed, ${tally.failed} failed`);
  process.exitCode = tally.failed > 0 ? 1 : 0;
});

// Not in `pretest`, where a failure would end the run without its last line.
const built = spawnSync('npm run --silent build:all', { cwd: ROOT, shell: true, stdio: 'inherit' });
if (built.status !== 0) process.exit();

const checks = await Promise.all((isLong ? [] : CHECKS).map(passes));
const failures = checks.filter((passed) => !passed).length;
tally = failures > 0 ? { passed: 0, failed: failures } : runJest();

/** The checks run side by side, so each one's output is held back until it ends. */
function passes(check) {
  return new Promise((resolve) => {
    exec(`npm run --silent ${check}`, { cwd: ROOT, maxBuffer: Infinity }, (error, out, errors) => {
      console.log(error ? `FAIL ${check}\n${out}${errors}` : `ok   ${check}`);
      resolve(!error);
    });
  });
}

function runJest() {
  const folder = mkdtempSync(join(tmpdir(), 'turnwright-'));
  const file = join(folder, 'results.json');
  const jest = join(ROOT, 'node_modules/jest/bin/jest.js');
  const suite = `--selectProjects=${isLong ? 'long' : 'quick'}`;
  // Most of what a turn makes is soon garbage, and is cheapest to collect while it is young.
  const args = [
    '--max-semi-space-size=64',
    jest,
    ...forJest,
    suite,
    '--json',
    `--outputFile=${file}`,
  ];
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
  const results = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  rmSync(folder, { recursive: true });

  for (const { assertionResults } of results.testResults ?? []) {
    for (const { status, fullName } of assertionResults) {
      if (status === 'pending' && fullName.endsWith('(needs Chromium)'))
        console.log(`skip ${fullName}`);
    }
  }

  const { numPassedTests = 0, numFailedTests = 0, numRuntimeErrorTestSuites = 0 } = results;
  const failed = numFailedTests + numRuntimeErrorTestSuites;
  return { passed: numPassedTests, failed: status === 0 ? failed : Math.max(failed, 1) };
}
