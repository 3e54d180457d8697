import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { createCampaignFile } from '../../src/local/files/campaign-file';
import { startSandbox } from '../../src/local/sandbox/server/server';
import { START, twoArmies } from '../campaign/features/contests/armies';
import { browserTest, button, executablePath } from '../support/browser';
import { settled, stage } from './stage';

/** By the keyboard: the button, and then the question's own. */
async function confirm(within, name) {
  const question = within.locator('dialog');
  for (const place of [within, question]) {
    await button(place, name).and(within.locator('[aria-disabled=false]')).press('Enter');
  }
  await question.waitFor({ state: 'detached' });
}

describe('the Battles page', () => {
  const folder = mkdtempSync(join(tmpdir(), 'turnwright-battles-'));
  const chores = [];
  let browser;
  beforeAll(async () => (browser = executablePath && (await chromium.launch({ executablePath }))));
  afterAll(async () => {
    await browser?.close();
    for (const chore of chores) await chore();
    rmSync(folder, { recursive: true });
  });

  browserTest('a battle is played round by round in the sandbox, with an undo', async () => {
    const book = twoArmies();
    // Against 20 of the same, 24 Spearmen cannot break in three rounds what has this much morale.
    for (const faction of ['Arden', 'Brenn']) book.tab('Armies').set([faction, 'Morale'], 300);
    const file = join(folder, 'game.json');
    createCampaignFile(file, book.state);
    const sandbox = await startSandbox({ root: join(__dirname, '../..'), file, demos: folder }, 0);
    chores.push(() => sandbox.close());
    const page = await browser.newPage({ locale: 'en' });
    page.setDefaultTimeout(60_000);
    await page.goto(sandbox.address);
    for (const name of ['Turnwright', 'Empire', 'Battles']) {
      await page.getByRole('menuitem', { name: new RegExp(`^${name}`) }).click();
    }
    const sidebar = page.frameLocator('#sidebar iframe');
    const postAfter = async (rounds) => {
      await sidebar.getByText(`Rounds fought this turn: ${rounds} of 5.`).waitFor();
      return sidebar.getByRole('textbox', { name: 'Last round' }).inputValue();
    };

    await button(sidebar, 'Show the odds').click();
    await sidebar.getByText(/From \d+ trials/).waitFor();
    await confirm(sidebar, 'Start the battle');
    await confirm(sidebar, 'Play the next round');
    const first = await postAfter(1);
    expect(first).toMatch(/^\[b\]Battle round.*\n.*round 1\./);
    await confirm(sidebar, 'Play the next round');
    const second = await postAfter(2);
    expect(second).toContain('round 2.');

    await confirm(sidebar, 'Undo');
    expect(await postAfter(1)).toBe(first);
    await confirm(sidebar, 'Play the next round');
    expect(await postAfter(2)).toBe(second);

    await button(sidebar, 'Brenn army 7, Retreat under: none').click();
    await page.locator('#grid').getByRole('tab', { name: 'Armies', selected: true }).waitFor();
    await confirm(sidebar, 'Play the next round');
    expect(await postAfter(3)).toContain('round 3.');
    await page.close();
  });

  browserTest('names stay text, a command takes hold, and the last round is posted', async () => {
    const name = '<img src=x onerror=alert(1)>';
    const book = twoArmies([name, 'Brenn']);
    const { open, wire } = await stage(browser, book);
    const page = await open('battles');
    await confirm(page, 'Start the battle');
    await page.getByText('Rounds fought this turn: 0 of 5.').waitFor();
    await button(page, 'Show the odds').click();
    await page.getByRole('cell', { name: `${name} army 7` }).waitFor();

    book.tab('Armies').set(['Brenn', 'Retreat under'], 101);
    await confirm(page, 'Play the next round');
    await page.getByText('No battle is open.').waitFor();
    await page.getByLabel('Format').selectOption('markdown');
    await settled(page);
    expect(await page.getByRole('textbox', { name: 'Last round' }).inputValue()).toMatch(
      /^\*\*Battle round\*\*[^]*Brenn army 7 tries to retreat, at 100%, and gets away/,
    );
    expect(await page.locator('img').count()).toBe(0);
    expect(wire.errors).toEqual([]);
  });

  browserTest('one of two battles stops after its phase, and shows the order for it', async () => {
    const book = twoArmies(['Arden', 'Brenn', 'Corve', 'Dunmar']);
    book.act(START);
    book.act({ ...START, between: ['Corve 7', 'Dunmar 7'] });
    const page = await (await stage(browser, book)).open('battles');
    const playFirst = async (name) => {
      await button(page, name).first().click();
      await button(page.locator('dialog'), name).click();
    };
    await playFirst('Roll the phase here');
    await page.getByText('Round 1 waits for commands.').waitFor();

    book.tab('Orders').append({ From: 'Arden', Order: 'stance Onslaught army 7' });
    await button(page, 'Refresh').click();
    await page.getByText('“stance Onslaught army 7” will be carried out first.').waitFor();
    await playFirst('Play a round here');
    await page.getByText('Rounds fought this turn: 1 of 5.').waitFor();
    expect(book.rows('Battles').map((row) => +row['Rounds this turn'])).toEqual([1, 0]);
  });

  browserTest('a round waits for the thread’s dice', async () => {
    const book = twoArmies(['Arden', 'Brenn'], { preset: 'thread' });
    const page = await (await stage(browser, book)).open('battles');
    await confirm(page, 'Start the battle');
    await page.getByText('Rounds fought this turn: 0 of 5.').waitFor();
    await button(page, 'Play the next round').click();
    await button(page.locator('dialog'), 'Play the next round').click();
    await page.getByRole('button', { name: /the rest/ }).click();
    await page.getByText('Rounds fought this turn: 1 of 5.').waitFor();
    expect(book.rows('Battles')[0]['Rounds this turn']).toBe(1);
  });

  browserTest('a march that will starve is warned of in Paste orders and the console', async () => {
    const book = twoArmies();
    book.tab('Armies').set(['Arden', 'Food'], 0);
    const { Region: camp } = book.rows('Armies')[0];
    const { Region } = book
      .rows('Regions')
      .find((row) => row.Faction === 'Arden' && row.Region !== camp);
    const { open } = await stage(browser, book);
    const paste = await open('paste');
    await paste.locator('textarea').first().fill(`march army 7 to ${Region}`);
    await button(paste, 'Read the post').click();
    await paste.locator('.reading').getByText('This march will starve').waitFor();
    await paste.getByRole('button', { name: /^File/ }).click();
    await settled(paste);

    const notice = (await open('console')).locator('.notice.warn');
    expect(await notice.textContent()).toMatch(
      /1 order carries a warning.*Orders!B2: .*will starve/,
    );
  });
});
