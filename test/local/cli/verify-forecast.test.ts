import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCampaignFile } from '../../../src/local/files/campaign-file';
import { ADVANCE, demo } from '../../campaign/actions/gm';
import { forged } from '../../campaign/features/verify/auditor';
import { succeeds, turnwright } from './turnwright';

const folder = mkdtempSync(join(tmpdir(), 'turnwright-verify-'));
const [honest, tampered] = ['honest.json', 'tampered.json'].map((name) => join(folder, name));

beforeAll(() => {
  const book = demo('kiero', ADVANCE);
  createCampaignFile(honest, book.state);
  createCampaignFile(tampered, forged(book, 2, ({ log }) => log.rolls[0].total++).state);
});
afterAll(() => rmSync(folder, { recursive: true }));

test('verify exits with 0 for an honest game and 1 for a tampered one', async () => {
  expect(await succeeds('verify', honest)).toMatch(/1 replayed action\.\nVerification passed\.\n$/);
  expect(await turnwright('verify', tampered)).toEqual({
    status: 1,
    out: expect.stringMatching(/^Failures\n- Entry 2 .* not what its seed gives/),
    errors: expect.stringMatching(/^Verification failed/),
  });
});

test('forecast prints both sets, repeats with a seed, and leaves the file alone', async () => {
  const before = readFileSync(honest, 'utf8');
  const call = ['forecast', honest, '--turns', '2', '--runs', '4', '--seed', 'x'];
  const compare = ['--compare', 'kiero/yield.retained=0.1'];
  const out = await succeeds(...call, ...compare);
  expect(out).toMatch(/^2 turns ahead, from 4 runs/);
  expect(out).toMatch(/Domain +Now +A: 10% +A: Median +A: 90% +B: 10% +B: Median +B: 90%/);
  expect(await succeeds(...call, ...compare)).toBe(out);
  expect(JSON.parse(await succeeds(...call, '--json')).runs).toBe(4);
  expect(readFileSync(honest, 'utf8')).toBe(before);
});

test.each([
  ['--compare', 'retained'],
  ['--compare', 'kiero/yield.retained=lots'],
  ['--turns', '101'],
  ['--runs', '0'],
])('forecast %s %s is a wrong call', async (...option) => {
  expect((await turnwright('forecast', honest, ...option)).status).toBe(2);
});
