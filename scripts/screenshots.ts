/** Makes the pictures in docs/images from the sandbox, on a demo. */
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { ask } from '../src/local/cli/calls';
import { createCampaignFile } from '../src/local/files/campaign-file';
import { emptyState, Host, loadAddon } from '../src/local/host';
import { startSandbox } from '../src/local/sandbox/server/server';
import { executablePath, NO_CHROMIUM } from './chromium';

const ROOT = join(import.meta.dirname, '..');
const POST = `[quote]Orders are due on Friday.[/quote]
1. invest Goblins 30k
2. [b]invest Elves 15 000[/b]
3. invest Dwarves 900k
Good luck, everyone!`;

const pathOf = (name: string) => join(ROOT, 'docs/images', `${name}.png`);

function createDemo(file: string, turns: number): void {
  const host = new Host(loadAddon(ROOT), emptyState());
  const start = { kind: 'demo', demo: 'diaspora' } as const;
  ask<'newGame'>(host, {
    call: 'newGame',
    start,
    name: 'A city of many peoples',
    seed: 'pictures',
  });
  const action = { kind: 'advance', autopilot: true } as const;
  for (let played = 0; played < turns; played++) {
    host.sleep(60_000);
    const { token } = ask<'prepare'>(host, { call: 'prepare', action });
    ask<'commit'>(host, { call: 'commit', action, token });
  }
  createCampaignFile(file, host.state);
}

async function photographEvening(page: Page): Promise<void> {
  await page.getByRole('menuitem', { name: 'Turnwright' }).click();
  await page.getByRole('menuitem', { name: 'Console' }).click();
  const sidebar = page.frameLocator('#sidebar iframe');
  await sidebar.getByRole('button', { name: 'Paste orders' }).click();

  const dialog = page.frameLocator('dialog iframe');
  await dialog.getByLabel('Their post').fill(POST);
  await dialog.getByRole('button', { name: 'Read the post' }).click();
  await dialog.getByRole('radio', { name: 'Replace' }).check();
  await dialog.locator('.primary[aria-disabled=false]', { hasText: 'File' }).waitFor();
  await page.locator('dialog').screenshot({ path: pathOf('paste') });
  await page.locator('dialog').getByRole('button', { name: 'Close' }).click();

  await sidebar.getByRole('button', { name: 'Advance turn' }).click();
  await sidebar.locator('dialog').getByRole('button', { name: 'Advance turn' }).click();
  await sidebar.getByRole('heading', { name: 'Turn 2' }).waitFor();
  await page.locator('#grid').getByText('Report', { exact: true }).click();
  // The grid is a canvas, which gives no sign that it has been drawn.
  await page.waitForTimeout(1000);
  await page.screenshot({ path: pathOf('console') });
}

async function photographDashboard(page: Page): Promise<void> {
  await page.setViewportSize({ width: 1280, height: 1000 });
  await page.locator('#grid[aria-busy=false]').waitFor();
  await page.locator('#grid').getByRole('tab', { name: 'Dashboard' }).click();
  await page.getByRole('img', { name: /^Population/ }).waitFor();
  await page.waitForTimeout(1000);
  await page.screenshot({ path: pathOf('dashboard') });
}

if (!executablePath) {
  console.error(NO_CHROMIUM);
  process.exit(1);
}

const folder = await mkdtemp(join(tmpdir(), 'turnwright-pictures-'));
const browser = await chromium.launch({ executablePath });
try {
  for (const [turns, photograph] of [
    [0, photographEvening],
    [20, photographDashboard],
  ] as const) {
    const file = join(folder, `after-${turns}`, 'demo.json');
    await mkdir(dirname(file));
    createDemo(file, turns);
    const sandbox = await startSandbox({ root: ROOT, file, demos: folder }, 0);
    try {
      const page = await browser.newPage({ viewport: { width: 1280, height: 760 }, locale: 'en' });
      page.setDefaultTimeout(60_000);
      await page.goto(sandbox.address);
      await photograph(page);
      await page.close();
    } finally {
      await sandbox.close();
    }
  }
} finally {
  await browser.close();
  await rm(folder, { recursive: true });
}
