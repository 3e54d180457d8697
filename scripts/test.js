// Every check of the project. Arguments go to jest.
import { exec, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureInstalled } from './checkout/installed.js';
import { ROOT } from './checkout/root.js';

const STAGES = ['format:check', 'lint', 'boundaries', 'types', 'build:all'];

// A run that ends before jest has counted anything is one failure.
let tally = { passed: 0, failed: 1 };
process.on('exit', () => {
  console.log(`${tally.passed} passed, ${tally.failed} failed`);
  process.exitCode = tally.failed > 0 ? 1 : 0;
});

ensureInstalled();
const failures = (await Promise.all(STAGES.map(passes))).filter((passed) => !passed).length;
tally = failures > 0 ? { passed: 0, failed: failures } : runJest();

/** The stages run side by side, so each one's output is held back until it ends. */
function passes(stage) {
  return new Promise((resolve) => {
    exec(`npm run --silent ${stage}`, { cwd: ROOT, maxBuffer: Infinity }, (error, out, errors) => {
      console.log(error ? `FAIL ${stage}\n${out}${errors}` : `ok   ${stage}`);
      resolve(!error);
    });
  });
}

function runJest() {
  const folder = mkdtempSync(join(tmpdir(), 'turnwright-'));
  const file = join(folder, 'results.json');
  const jest = join(ROOT, 'node_modules/jest/bin/jest.js');
  const args = [jest, '--json', `--outputFile=${file}`, ...process.argv.slice(2)];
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
