/** A GM's evening in the sandbox, from an empty spreadsheet. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { createCampaignFile } from '../../src/local/files/campaign-file';
import { emptyState } from '../../src/local/host';
import { startSandbox } from '../../src/local/sandbox/server/server';
import { browserTest, button, executablePath } from '../support/browser';

describe('an evening', () => {
  const folder = mkdtempSync(join(tmpdir(), 'turnwright-evening-'));
  let browser, sandbox, page, dialog, sidebar;
  beforeAll(async () => (browser = executablePath && (await chromium.launch({ executablePath }))));
  beforeEach(async () => {
    const file = join(mkdtempSync(join(folder, 'game-')), 'game.json');
    createCampaignFile(file, emptyState());
    sandbox = await startSandbox({ root: join(__dirname, '../..'), file, demos: folder }, 0);
    page = await browser.newPage({ locale: 'en' });
    page.setDefaultTimeout(30_000);
    await page.goto(sandbox.address);
    dialog = page.frameLocator('dialog iframe');
    sidebar = page.frameLocator('#sidebar iframe');
  });
  afterEach(async () => {
    await page.close();
    await sandbox.close();
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  async function menu(name) {
    await page.getByRole('menuitem', { name: 'Turnwright' }).click();
    await page.getByRole('menuitem', { name, exact: true }).click();
  }
  async function escape() {
    // Escape does nothing while work is under way.
    await dialog.locator('.progress').first().waitFor({ state: 'detached' });
    await dialog.locator('main').press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
  }
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const heading = (name) => sidebar.getByRole('heading', { name, exact: true }).waitFor();

  browserTest(
    'new game, paste, preview, advance, post, explain, undo, reload',
    async () => {
      await menu('New game');
      await dialog.getByRole('checkbox', { name: 'Diaspora' }).check();
      await dialog.getByLabel('Players').fill('Ann\nBo');
      await button(dialog, 'Set up the game').click();
      await button(dialog, 'Open the console').click();
      await heading('0 of 2 answered');

      await button(sidebar, 'Paste orders').click();
      await dialog.getByLabel('Their post').fill('1. [b]invest Goblins 30k[/b]\nGood luck!');
      await button(dialog, 'Read the post').click();
      await dialog.getByText('Understood').waitFor();
      await button(dialog, 'File 1 order').click();
      expect(await dialog.getByLabel('Reply', { exact: true }).inputValue()).toMatch(
        /Goblins 30,000/,
      );
      await heading('1 of 2 answered');
      await button(dialog, 'Next: Bo').click();
      await escape();

      await button(sidebar, 'Preview').click();
      await dialog.getByRole('group', { name: 'Ann' }).getByText('Money').waitFor();
      await escape();

      await button(sidebar, 'Advance turn').click();
      expect(await sidebar.locator('dialog').innerText()).toMatch(/Play turn 1\?[^]*Bo/);
      await button(sidebar.locator('dialog'), 'Advance turn').click();
      await heading('Turn 2');

      await button(sidebar, 'Post the turn').click();
      await dialog.locator('nav').getByText('Ann').click();
      expect(await dialog.locator('textarea').inputValue()).toContain('invest Goblins 30,000');
      await button(dialog, 'Copy: Ann').click();
      await dialog.locator('nav').getByText('Copied').waitFor();
      await escape();

      await page.locator('#grid').getByText('Patrons', { exact: true }).click();
      // The grid is a canvas: click A1, then walk to B2.
      const canvas = page.locator('#grid canvas[id^=univer-sheet-main]');
      await canvas.click({ position: { x: 70, y: 30 } });
      await keys('ArrowDown', 'ArrowRight');
      await button(sidebar, 'Why this number?').click();
      await sidebar.locator('dd', { hasText: /^[-−]30,000$/ }).waitFor();

      await button(sidebar, '← Console').click();
      await button(sidebar, 'Undo').click();
      await button(sidebar.locator('dialog'), 'Undo').click();
      await heading('Turn 1');

      await page.reload();
      await menu('Console');
      await heading('Turn 1');
      await heading('1 of 2 answered');
    },
    130_000,
  );

  browserTest(
    'in Russian, by keyboard',
    async () => {
      await menu('New game');
      await dialog.locator('input:focus').waitFor();
      await keys('Tab', 'ArrowDown', 'Tab', 'Tab', 'Space');
      await dialog.getByLabel('Игроки').pressSequentially('Аня');
      await keys('Tab', 'Tab', 'Enter');
      await button(dialog, 'Открыть пульт').waitFor();
      await escape();

      await menu('Вставить приказы');
      await dialog.locator('textarea:focus').waitFor();
      await page.keyboard.type('30к в гоблинов');
      await button(dialog, 'Разобрать').press('Enter');
      await dialog.getByText('Понято', { exact: true }).waitFor();
      await keys('Enter');
      await dialog.getByText('Записан 1 приказ').waitFor();
      await escape();

      await menu('Пульт');
      await heading('Ответили: 1 из 1');
      // Past Refresh, the deadline, Paste orders and Preview.
      await keys('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
      await heading('Сыграть ход 1?');
      await keys('Tab', 'Tab', 'Enter');
      await heading('Ход 2');
    },
    130_000,
  );
});
