/** One page of the console over the host, without the sandbox's grid, which is slow to load. */
import type { Browser } from 'playwright-core';
import type { PageName } from '../../src/campaign/protocol';
import type { Workbook } from '../support/workbook';

const GOOGLE = `{
  const runner = (succeed, fail) => ({
    withSuccessHandler: (handler) => runner(handler, fail),
    withFailureHandler: (handler) => runner(succeed, handler),
    turnwrightCall: (json) => void send(json).then(succeed, fail),
  });
  window.google = { script: { run: runner(), host: { close: () => (window.wasClosed = true) } } };
}`;

export async function stage(browser: Browser, book: Workbook) {
  const context = await browser.newContext();
  context.setDefaultTimeout(15_000);
  const wire = {
    calls: [] as string[],
    errors: [] as string[],
    /** Runs before each call. It may wait, or throw as Google does. */
    before: (async () => {}) as (call: string) => Promise<void>,
  };
  await context.exposeFunction('send', async (json: string) => {
    const { call } = JSON.parse(json);
    if (call === 'pulse') return book.run('turnwrightCall', [json]).value;
    wire.calls.push(call);
    await wire.before(call);
    book.sleep(60_000);
    return book.run('turnwrightCall', [json]).value;
  });
  await context.addInitScript(GOOGLE);

  async function open(view: PageName) {
    const [{ html, kind, width, height }] = book.run(`open_${view}`).pages;
    const page = await context.newPage();
    page.on('pageerror', ({ message }) => wire.errors.push(message));
    await page.setViewportSize({ width, height: kind === 'sidebar' ? 760 : height });
    // Answered here, so nothing is fetched. Pages need an origin to hear from each other.
    await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: html }));
    await page.goto('http://localhost/');
    await settled(page);
    return page;
  }
  return { wire, open, close: () => context.close() };
}

/** Waits until the page is drawn and no work is running. */
export async function settled(page) {
  const frames = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))';
  do {
    await page.locator('.progress').first().waitFor({ state: 'detached' });
    await page.evaluate(frames);
    await page.evaluate(frames);
  } while (await page.locator('.progress').count());
}
