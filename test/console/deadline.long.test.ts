import { chromium } from 'playwright-core';
import { weekly } from '../campaign/features/deadline/game';
import { browserTest, executablePath } from '../support/browser';
import { settled, stage } from './stage';

browserTest(
  'the GM sees a date as understood, and is asked about one that could be two',
  async () => {
    const book = weekly();
    const browser = await chromium.launch({ executablePath });
    try {
      const { open, wire } = await stage(browser, book);
      const page = await open('deadline');
      const type = (text) => page.getByRole('textbox', { name: 'Deadline' }).fill(text);

      await type('31.01.2030 8pm');
      await page.getByText('Thursday 31 January 2030, 20:00 (Europe/Paris)').waitFor();
      await type('30 February');
      await page.getByText('that month has 28 days').waitFor();
      await type('01/02/2030 20:00');
      await page.getByText('Which do you mean?').waitFor();
      if (process.env.SHOT) await page.screenshot({ path: process.env.SHOT });
      await page.getByRole('button', { name: 'Wednesday 2 January 2030' }).click();
      await page.getByRole('button', { name: 'Save' }).click();
      await settled(page);
      expect([book.setting('Deadline'), wire.errors]).toEqual(['2030-01-02 20:00', []]);
    } finally {
      await browser.close();
    }
  },
);
