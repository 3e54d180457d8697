import { spawnSync } from 'node:child_process';
import { UserError } from '../files/user-error';

export const LOG_IN = 'Run "npx clasp login", sign in to Google, and deploy again.';

/** What clasp or Google says, and what to do about it. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /not enabled the Apps Script API|home\/usersettings/i,
    'The Apps Script API is switched off for your Google account. Switch it on at ' +
      'https://script.google.com/home/usersettings, wait a few minutes, and deploy again.',
  ],
  [
    /No credentials found|invalid_grant|invalid_rapt|invalid credentials/i,
    `Your login to clasp has expired. ${LOG_IN}`,
  ],
  [
    /ENOTFOUND|EAI_AGAIN|ETIMEDOUT|ECONNRE/,
    'Google could not be reached. Check your connection, and deploy again.',
  ],
  [
    /not found|permission/i,
    'Google finds no such spreadsheet or script that this account may edit. ' +
      '"npx clasp show-authorized-user" says who is logged in.',
  ],
];

export class ClaspFailure extends UserError {
  constructor(readonly output: string) {
    const advice = ADVICE.find(([symptom]) => symptom.test(output))?.[1] ?? 'clasp failed.';
    super('campaign', `${advice}\n\nclasp said:\n${output.trim()}`);
  }
}

/** Runs a clasp command, and gives what it printed. */
export type Clasp = (...args: string[]) => string;

/** `script` is clasp's entry file. No shell stands between, so a title may hold any character. */
export function claspAt(script: string, folder: string): Clasp {
  return (...args) => {
    const { status, stdout, stderr, error } = spawnSync(process.execPath, [script, ...args], {
      cwd: folder,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    if (status !== 0) throw new ClaspFailure(error?.message ?? stdout + stderr);
    return stdout;
  };
}
