import { chromium } from 'playwright-core';
import { DONE, fileOf, game, order, ordersOf, setPlayer } from '../campaign/features/share/table';
import { browserTest, executablePath } from '../support/browser';
import { settled, stage } from './stage';

browserTest(
  'the GM shares, collects, remakes a lost file, sees a stop fail, and is warned of an open game',
  async () => {
    const book = game();
    setPlayer(book, 'Cy', 'E-mail', '');
    book.tab('House rules').set(['campaign/secrets.open-game', 'Value'], true);
    const browser = await chromium.launch({ executablePath });
    try {
      const { open, wire } = await stage(browser, book);
      const page = await open('share');
      const press = async (name) => {
        await page.getByRole('button', { name, exact: true }).last().click();
        await settled(page);
      };

      await press('Share a board');
      expect(await page.getByRole('textbox', { name: 'Link' }).inputValue()).toBe(
        book.ok({ call: 'sharing' }).board.address,
      );
      await press('Give players their files');
      order(fileOf(book, 'Ann'), ['invest Goblins 1000']).type('Orders', DONE, true);
      book.bin(fileOf(book, 'Bob').id);
      await press('Collect orders');
      await page.getByText('Bob: The file was deleted').waitFor();
      await page.getByText('1 order', { exact: true }).waitFor();
      expect(ordersOf(book)).toEqual(['Ann: invest Goblins 1000']);

      await press('Make again: Bob');
      await press('Make again');
      expect(book.ok({ call: 'collect' }).failed).toEqual([]);

      book.inject('domainPolicy', { of: 'Drive.Permissions.remove' });
      await press('Stop sharing: Board');
      const stillOpen = page.getByRole('region', { name: 'Still open' });
      await stillOpen.getByRole('link', { name: 'Open: Board' }).waitFor();
      if (process.env.SHOT) await page.screenshot({ path: process.env.SHOT });
      await press('Stop sharing: Board');
      await stillOpen.waitFor({ state: 'detached' });

      await press('Share this spreadsheet');
      await page.getByText('hidden ones included').waitFor();
      expect(() => book.openAs('ann@example.com')).toThrow();
      await press('Share this spreadsheet');
      expect(book.openAs('ann@example.com').titles()).toContain('History');
      expect(wire.errors).toEqual([]);
    } finally {
      await browser.close();
    }
  },
);
