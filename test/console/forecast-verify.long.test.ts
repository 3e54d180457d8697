import { chromium } from 'playwright-core';
import { ADVANCE, demo, UNDO } from '../campaign/actions/gm';
import { forged } from '../campaign/features/verify/auditor';
import { browserTest, button, executablePath } from '../support/browser';
import { stage } from './stage';

let browser;
beforeAll(async () => (browser = executablePath && (await chromium.launch({ executablePath }))));
afterAll(() => browser?.close());

browserTest('Verify gives its verdict, and another once an entry is forged', async () => {
  const book = demo('kiero', ADVANCE, UNDO, ADVANCE);
  const { open, wire } = await stage(browser, book);
  const page = await open('verify');
  await page.getByText('Verification passed.').waitFor();
  await page.getByText('this turn had been played 1 time before').waitFor();

  forged(book, 4, ({ log }) => log.rolls[0].total++);
  await button(page, 'Verify again').click();
  await page.getByText('Verification failed').waitFor();
  await page.getByText('is not what its seed gives').waitFor();
  expect(wire.errors).toEqual([]);
});

browserTest('Forecast compares two sets, and after Cancel rests on the runs played', async () => {
  const { open, wire } = await stage(browser, demo('kiero'));
  const page = await open('forecast');
  // A slice runs in this process, and holds up the browser's answers meanwhile.
  page.setDefaultTimeout(60_000);
  await page.getByLabel('Runs', { exact: true }).selectOption('500');
  await page.getByLabel('Compare with').selectOption('kiero/yield.retained');
  await page.getByRole('textbox', { name: 'kiero/yield.retained' }).fill('0.1');
  // The second slice never answers.
  wire.before = async (call) => {
    const slices = wire.calls.filter((each) => each === 'forecastRuns').length;
    if (call === 'forecastRuns' && slices > 1) await new Promise(() => {});
  };
  await button(page, 'Forecast').click();
  const progress = await page.getByText(/^Runs played: [1-9]\d* of 500/).textContent();
  await button(page, 'Cancel').click();

  await page.getByText(`5 turns ahead, from ${/\d+/.exec(progress)[0]} runs`).waitFor();
  await page.getByText('B: kiero/yield.retained = 0.1').waitFor();
  expect(await page.locator('.fan').first().locator('polygon').count()).toBe(2);
  expect(wire.errors).toEqual([]);
});
