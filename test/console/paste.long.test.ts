/** Paste orders, in a browser. */
import { chromium } from 'playwright-core';
import { filed, game } from '../campaign/features/paste/forum';
import { browserTest, button, executablePath, startSandbox } from '../support/browser';
import { settled, stage } from './stage';

const article = ([author, body], at) =>
  `<article class="message" data-author="${author}"><h4 class="message-name">${author}</h4>
   <a>#${at + 1}</a><div class="bbWrapper">${body}</div><footer>Like</footer></article>`;
const pageOf = (posts) => posts.map(article).join('');

const CHATTY = [
  [
    'Ann',
    'Evening, all! The city smells of rain.<br>I’ll put 25k into the Elves.<br><s>invest Goblins 9000</s>',
  ],
  [
    'xXBoXx',
    '<blockquote>invest Dwarves 40000</blockquote>No thanks, Ann.<br>invest Gobilns 10000<br>Good luck!',
  ],
  ['Cy', 'Sorry I am late. <b>invest Orcs 5000</b><img src="x" onerror="window.pwned = true">'],
];

browserTest(
  'one copied page: three chatty posts, a suggestion, a word kept, and the turn',
  async () => {
    const sandbox = await startSandbox(['--rulebooks', 'diaspora', '--players', 'Ann,Bo,Cy']);
    const gm = await sandbox.open();
    const { page, dialog } = gm;
    const forum = await page.context().newPage();
    await forum.setContent(pageOf(CHATTY));
    await forum.keyboard.press('ControlOrMeta+A');
    await forum.keyboard.press('ControlOrMeta+C');
    await forum.close();

    await gm.menu('Turnwright', 'Paste orders');
    await dialog.getByLabel('Their post').press('ControlOrMeta+V');
    await dialog.getByLabel('Who is xXBoXx?').selectOption('Bo');
    await button(dialog, 'Accept: invest Goblins 10,000').waitFor();

    // The page, its marks and the answer about the stranger outlast the dialog.
    await dialog.locator('.progress').waitFor({ state: 'detached' });
    await page.locator('dialog.page').getByRole('button', { name: 'Close' }).click();
    await gm.menu('Turnwright', 'Paste orders');
    await button(dialog, 'Accept: invest Goblins 10,000').press('Enter');
    await dialog.getByLabel('Remember that “Gobilns” means “Goblins”').check();
    expect(
      await dialog.locator('main').evaluate(() => [window.pwned, document.images.length]),
    ).toEqual([undefined, 0]);
    await button(dialog, 'File 3 orders').click();
    await dialog.getByLabel('Reply to').selectOption('Bo');
    await dialog.locator('textarea[readonly]').waitFor();
    expect(await dialog.getByLabel('Reply', { exact: true }).inputValue()).toMatch(
      /^Bo.*\n1\. invest Goblins 10,000/,
    );
    await page.locator('dialog.page').getByRole('button', { name: 'Close' }).click();

    await gm.menu('Turnwright', 'Advance turn');
    await gm.answer('YES');
    await gm.answer('OK');
    const { Ledger, Vocabulary } = await sandbox.tabs();
    const [header, ...rows] = Ledger;
    const invested = rows
      .map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])))
      .filter(({ Rule }) => Rule === 'diaspora/invest');
    expect(invested.map(({ Whose, Change, Closing }) => [Whose, Change, Closing])).toEqual([
      ['Ann', -25_000, 25_000],
      ['Bo', -10_000, 40_000],
      ['Cy', -5000, 45_000],
    ]);
    expect(Vocabulary).toEqual([
      ['Word', 'Means'],
      ['Gobilns', 'Goblins'],
    ]);
    expect(gm.errors).toEqual([]);
  },
);

describe('a line', () => {
  let browser, staged;
  beforeAll(async () => (browser = executablePath && (await chromium.launch({ executablePath }))));
  afterAll(() => browser?.close());
  afterEach(async () => {
    await staged.close();
    expect(staged.wire.errors).toEqual([]);
  });

  async function pasted(book, text) {
    staged = await stage(browser, book);
    const page = await staged.open('paste');
    await page.getByLabel('Their post').fill(text);
    await button(page, 'Read the post').click();
    await page.locator('.reading li').first().waitFor();
    return page;
  }
  const lineWith = (page, hasText) => page.locator('.reading li', { hasText });
  async function file(page, name) {
    await button(page, name).click();
    await settled(page);
  }

  browserTest(
    'is accepted by key, and the focus goes on to the next and then to filing',
    async () => {
      const book = game();
      const page = await pasted(book, 'invest Gobilns 500\ninvest Dwraves 300');
      await button(page, 'Accept: invest Goblins 500').press('1');
      await page.locator(':focus', { hasText: 'invest Dwarves 300' }).press('Enter');
      await page.locator(':focus', { hasText: 'File 2 orders' }).press('Enter');
      await page.getByText('2 orders filed').waitFor();
      expect(filed(book)).toEqual(['Ann: invest Goblins 500', 'Ann: invest Dwarves 300']);
    },
  );

  browserTest('is rewritten, finished in its form, or sent to Decisions', async () => {
    const book = game();
    const page = await pasted(book, 'invest Snotlings 500\ninvest in the Orcs\nI hold a feast');
    await button(lineWith(page, 'Snotlings'), 'Rewrite').click();
    await page.getByLabel('Write it as an order').fill('invest Goblins 500');
    await page.keyboard.press('Enter');
    await page.getByText('Money -500').waitFor();

    await button(lineWith(page, 'invest in the Orcs'), 'Use a form').click();
    expect(await page.getByLabel('Race').inputValue()).toBe('Orcs');
    await page.getByLabel('Amount').fill('700');
    await page.keyboard.press('Enter');
    await page.getByText('Money -700').waitFor();

    await button(lineWith(page, 'I hold a feast'), 'Free action').click();
    await file(page, 'File 2 orders');
    expect(filed(book)).toEqual(['Ann: invest Goblins 500', 'Ann: invest Orcs 700']);
    expect(book.rows('Decisions')).toMatchObject([{ Side: 'Ann', Subject: 'I hold a feast' }]);
  });

  browserTest('is a vote where players share a side, and the GM ticks the winner', async () => {
    const book = game(['Guild']);
    for (const player of ['Bo', 'Cy']) book.tab('Players').append([player, 'Guild']);
    const page = await pasted(book, 'Bo\ninvest Orcs 500\n\nCy\n500 в орков');
    await page.getByLabel('2 votes: Bo, Cy').check();
    await file(page, 'File 2 orders');
    expect(filed(book)).toEqual(['Bo: invest Orcs 500 (approved)']);
  });

  browserTest('that was typed in Orders waits in the console for one click', async () => {
    const book = game();
    book.tab('Orders').append(['Ann', 'invest Gobilns 500']);
    staged = await stage(browser, book);
    const page = await staged.open('console');
    expect(await page.locator('main').innerText()).not.toContain('rejected');
    await file(page, 'Accept: invest Goblins 500');
    expect(filed(book)).toEqual(['Ann: invest Goblins 500']);
  });
});
