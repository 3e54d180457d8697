/** Makes the pictures in docs/images from the sandbox, on demos. Arguments name the ones wanted. */
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { ask, perform } from '../src/local/calls';
import { createCampaignFile } from '../src/local/files/campaign-file';
import { emptyState, Host, loadAddon, type HostState } from '../src/local/host';
import { startSandbox } from '../src/local/sandbox/server/server';
import { executablePath, NO_CHROMIUM } from './chromium';
import { photographTutorial, plainSheet } from './tutorial';

const ROOT = join(import.meta.dirname, '..');
const POST = `[quote]Orders are due on Friday.[/quote]
Evening, all! I’ll put 30k into the Goblins.
invest Dwraves 15 000
vote for the Orcs`;

const pathOf = (name: string) => join(ROOT, 'docs/images', `${name}.png`);

interface Demo {
  readonly demo: string;
  readonly name: string;
  readonly scale?: number;
  readonly turns: number;
}

interface Sitting {
  readonly start: () => HostState;
  readonly photograph: (page: Page) => Promise<void>;
}

function played({ demo, name, scale, turns }: Demo): HostState {
  const host = new Host(loadAddon(ROOT), emptyState());
  const start = { kind: 'demo', demo, scale } as const;
  ask<'newGame'>(host, { call: 'newGame', start, name, seed: 'pictures' });
  for (let turn = 0; turn < turns; turn++) {
    host.sleep(60_000);
    perform(host, { kind: 'advance', autopilot: true });
  }
  return host.state;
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

async function photographMapTab(page: Page): Promise<void> {
  await page.setViewportSize({ width: 1360, height: 1090 });
  await page.locator('#grid[aria-busy=false]').waitFor();
  await page.locator('#grid').getByRole('tab', { name: 'Map', exact: true }).click();
  await page.waitForTimeout(2000);
  await page.screenshot({ path: pathOf('map-tab') });
}

async function photographRegions(page: Page): Promise<void> {
  await page.getByRole('menuitem', { name: 'Turnwright' }).click();
  await page.getByRole('menuitem', { name: 'Maps' }).click();
  const dialog = page.frameLocator('dialog iframe');
  await dialog.getByLabel('As seen by').selectOption('');
  await dialog.getByText('This view may show secrets').waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    dialog.locator('.primary[aria-disabled=false]').click(),
  ]);
  await download.saveAs(pathOf('map-empire'));
}

async function photographForecast(page: Page): Promise<void> {
  const rule = 'kiero/stores.food-per-family';
  await page.setViewportSize({ width: 1280, height: 1000 });
  for (const name of [/^Turnwright/, /^Advanced/, /^Forecast/]) {
    await page.getByRole('menuitem', { name }).click();
  }
  const dialog = page.frameLocator('dialog iframe');
  await dialog.getByLabel('Runs', { exact: true }).selectOption('50');
  await dialog.getByLabel('Compare with').selectOption(rule);
  await dialog.getByRole('textbox', { name: rule }).fill('0.6');
  await dialog.getByRole('button', { name: 'Forecast', exact: true }).click();
  await dialog.getByText('from 50 runs').waitFor({ timeout: 300_000 });
  // The dialog is too short to show the chances and the bands together.
  await dialog.locator('summary', { hasText: 'Net harvest' }).click();
  await dialog.getByText('from 50 runs').evaluate((heading: { scrollIntoView(): void }) => {
    heading.scrollIntoView();
  });
  await page.locator('dialog').screenshot({ path: pathOf('forecast') });
}

const CITY = { demo: 'diaspora', name: 'A city of many peoples' };
const SITTINGS: Readonly<Record<string, Sitting>> = {
  evening: { start: () => played({ ...CITY, turns: 0 }), photograph: photographEvening },
  dashboard: { start: () => played({ ...CITY, turns: 20 }), photograph: photographDashboard },
  map: {
    start: () => played({ demo: 'civilization', name: 'Twelve nations', scale: 1, turns: 29 }),
    photograph: photographMapTab,
  },
  forecast: {
    start: () => played({ demo: 'kiero', name: 'Three domains', turns: 0 }),
    photograph: photographForecast,
  },
  regions: {
    start: () => played({ demo: 'empire', name: 'Four crowns', turns: 0 }),
    photograph: photographRegions,
  },
  tutorial: { start: plainSheet, photograph: (page) => photographTutorial(page, pathOf) },
};
const wanted = process.argv.slice(2).filter((name) => name in SITTINGS);

if (!executablePath) {
  console.error(NO_CHROMIUM);
  process.exit(1);
}

const folder = await mkdtemp(join(tmpdir(), 'turnwright-pictures-'));
const browser = await chromium.launch({ executablePath });
try {
  for (const [name, sitting] of Object.entries(SITTINGS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    const file = join(folder, name, 'demo.json');
    await mkdir(dirname(file));
    createCampaignFile(file, sitting.start());
    const sandbox = await startSandbox({ root: ROOT, file, demos: folder }, 0);
    try {
      const page = await browser.newPage({ viewport: { width: 1280, height: 760 }, locale: 'en' });
      page.setDefaultTimeout(60_000);
      await page.goto(sandbox.address);
      await sitting.photograph(page);
      await page.close();
    } finally {
      await sandbox.close();
    }
  }
} finally {
  await browser.close();
  await rm(folder, { recursive: true });
}
