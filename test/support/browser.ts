/** The sandbox in Chromium, for tests. Everything is cleared away after the file's last test. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { executablePath, NO_CHROMIUM } from '../../scripts/chromium';
import { BIN, succeeds, tabsOf } from '../local/cli/turnwright';

const TIMEOUT_MS = 60_000;

export { executablePath };

const chores = [];
let browser;

afterAll(async () => {
  await (await browser)?.close();
  for (const chore of chores.reverse()) await chore();
}, TIMEOUT_MS);

/** `test`, for one that needs the browser. Without a browser it is skipped, but fails under CI. */
export function browserTest(name, body, timeout = 240_000) {
  if (executablePath) return test(name, body, timeout);
  if (!process.env.CI) return test.skip(`${name} (needs Chromium)`, body);
  return test(name, () => {
    throw new Error(NO_CHROMIUM);
  });
}

/**
 * Runs `turnwright open` on a new file, made by `turnwright new` with these options. With `null`
 * it is given no file, and starts on a demo.
 */
export async function startSandbox(options = ['--demo', 'all', '--seed', 'tests']) {
  const folder = mkdtempSync(join(tmpdir(), 'turnwright-'));
  const file = join(folder, 'game.json');
  const env = { ...process.env, TURNWRIGHT_DEMOS: join(folder, 'demos'), LC_ALL: 'en_US.UTF-8' };
  if (options) await succeeds('new', file, ...options);
  let child;

  const sandbox = {
    file,
    address: '',
    /** On the same port as before, if it has been stopped. */
    async start() {
      const port = sandbox.address ? new URL(sandbox.address).port : '0';
      const args = [BIN, 'open', ...(options ? [file] : []), '--port', port, '--no-browser'];
      child = spawn(process.execPath, args, { env });
      sandbox.address = await addressFrom(child);
    },
    async stop() {
      if (child?.kill()) await once(child, 'exit');
    },
    /** The file as it is saved. */
    state: () => JSON.parse(readFileSync(file, 'utf8')),
    /** Its values, as `{ Tab: [header, ...rows] }`. */
    tabs: () => tabsOf(file),
    turn: async () => (await tabsOf(file)).Campaign.find(([name]) => name === 'Turn')[1],
    /** One saved cell as `{ value, formula, result }`. */
    cell(tab, a1) {
      const [, letter, row] = /^([A-Z])(\d+)$/.exec(a1);
      const { spreadsheets, active } = sandbox.state();
      const { rows } = spreadsheets[active].sheets.find((each) => each.properties.title === tab);
      const cell = rows[row - 1]?.[letter.charCodeAt(0) - 65] ?? {};
      return typeof cell === 'object' ? cell : { value: cell };
    },
    open: (pageOptions = {}) => openPage(sandbox.address, pageOptions),
  };
  chores.push(() => rmSync(folder, { recursive: true, force: true }), sandbox.stop);
  await sandbox.start();
  return sandbox;
}

function addressFrom(child): Promise<string> {
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  return new Promise((resolve, reject) => {
    child.stdout.once('data', (text) => resolve(/http:\S+/.exec(text)[0]));
    child.once('close', () => reject(new Error(`The sandbox did not start:\n${errors}`)));
  });
}

async function openPage(address, options) {
  browser ??= chromium.launch({ executablePath });
  const context = await (
    await browser
  ).newContext({
    viewport: { width: 1360, height: 820 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  const [requests, errors] = [[], []];
  context.on('request', (request) => requests.push(request.url()));
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  page.on(
    'console',
    (line) => /Content.Security.Policy/.test(line.text()) && errors.push(line.text()),
  );

  const gm = {
    page,
    /** Every address asked for; and every uncaught error or blocked request. */
    requests,
    errors,
    sidebar: page.frameLocator('#sidebar iframe'),
    dialog: page.frameLocator('dialog.page iframe'),
    ready: () => page.locator('#grid[aria-busy=false]').waitFor(),
    /** Waits until the script that the menu started has ended. */
    idle: () => page.locator('#running:empty').waitFor({ state: 'attached' }),
    close: () => context.close(),
    async reload() {
      await page.reload();
      await gm.ready();
    },
    /** Such as `menu('Turnwright', 'Advance turn')`. The start of a label is enough. */
    async menu(...path) {
      let list = page.locator('#bar [role=menubar]');
      for (const label of path) {
        const items = list.locator('> * > [role=menuitem]');
        const labels = await items.allTextContents();
        const at = labels.includes(label)
          ? labels.indexOf(label)
          : labels.findIndex((each) => each.startsWith(label));
        if (at < 0) throw new Error(`There is no "${label}" among: ${labels.join(', ')}.`);
        await items.nth(at).click();
        list = items.nth(at).locator('+ [role=menu]');
      }
    },
    /** Presses OK, CANCEL, YES or NO in the next alert or prompt, and gives all that it said. */
    async answer(button, typed = undefined) {
      const alert = page.locator('dialog.alert[open]');
      const said = await alert.innerText();
      if (typed !== undefined) await alert.locator('input').fill(typed);
      await alert.locator(`button[value=${button}]`).click();
      return said;
    },
    async select(tab, a1) {
      await page.locator('#grid').getByRole('tab', { name: tab, exact: true }).click();
      const nameBox = page.locator('#grid [data-u-comp=defined-name] input');
      await nameBox.fill(a1);
      await nameBox.press('Enter');
    },
    /** Types over a cell and presses Enter, without waiting for it to be saved. */
    async enter(tab, a1, text) {
      await gm.select(tab, a1);
      await page.keyboard.type(text, { delay: 20 });
      await page.keyboard.press('Enter');
    },
    /** Types over a cell, and waits until that is saved. */
    async type(tab, a1, text) {
      await Promise.all([page.waitForResponse('**/api/edit'), gm.enter(tab, a1, text)]);
      await gm.shows('saved');
    },
    /** Opens a shared file in another window, as the first in the list whose label has this text. */
    async openAs(who) {
      const way = page.locator('#open-as option', { hasText: who }).first();
      return openPage(new URL(await way.getAttribute('value'), address).href, options);
    },
    /** Waits for the bar to say saved, saving, failed or gone. */
    shows: (state) => page.locator(`#saving[data-state=${state}]`).waitFor(),
  };
  await page.goto(address);
  await gm.ready();
  return gm;
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });
