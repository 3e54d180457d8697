import { pageNames } from '../../src/campaign/menu/pages';
import { demo, turnOf } from '../campaign/actions/gm';
import { workbook } from '../support/workbook';
import { settled, stage } from './stage';
import { chromium } from 'playwright-core';
import { browserTest, button, executablePath } from '../support/browser';

const textOf = (page) => page.locator('main').innerText();

async function press(page, name) {
  await button(page, name).last().click();
  await settled(page);
}

function game(...players) {
  const book = workbook();
  const start = { kind: 'game', rulebooks: ['diaspora'], players } as const;
  book.ok({ call: 'newGame', start, name: players[0], seed: 'test' });
  return book;
}

describe('the pages', () => {
  let browser, staged;
  beforeAll(async () => (browser = executablePath && (await chromium.launch({ executablePath }))));
  afterAll(() => browser?.close());
  const on = async (book) => (staged = await stage(browser, book));
  afterEach(async () => {
    await staged.close();
    expect(staged.wire.errors).toEqual([]);
  });

  browserTest('names that look like markup stay text on every page', async () => {
    const names = ['<img src=x onerror=alert(1)>', '</script><i>Bo</i>'];
    const book = game(...names);
    book.ok({
      call: 'filePost',
      from: names[0],
      text: 'invest Goblins 1000',
      mode: 'add',
      turn: 1,
    });
    book.act({ kind: 'advance' });
    const patrons = book.file.sheets.find(({ properties }) => properties.title === 'Patrons');
    book.selection = { tabId: patrons.properties.sheetId, row: 1, column: 1 };
    const { open } = await on(book);
    // These show no name in this game, or none until they are used.
    const nameless = [
      'newGame',
      'adopt',
      'rules',
      'language',
      'battles',
      'maps',
      'share',
      'deadline',
      'forecast',
      'verify',
    ];
    for (const view of pageNames().filter((each) => !nameless.includes(each))) {
      const page = await open(view);
      if (view === 'paste') {
        await page.getByLabel('Their post').fill(names.join('\n'));
        await press(page, 'Read the post');
      }
      const shown = await page
        .locator('main')
        .evaluate((main) =>
          [
            main.textContent,
            ...[...main.querySelectorAll('textarea, option')].map(({ value }) => value),
          ].join(),
        );
      const markup = await page.locator('main :is(img, i, script, [role=alert])').count();
      expect({ view, markup, shown }).toEqual({
        view,
        markup: 0,
        shown: expect.stringMatching(/<\u2060?img src=x|<\/script>/),
      });
      await page.close();
    }
  });

  browserTest('a double click plays one turn, and Escape cancels a question', async () => {
    const book = demo('diaspora');
    const { open, wire } = await on(book);
    const page = await open('console');
    await press(page, 'Advance turn');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
    expect(await page.locator(':focus').innerText()).toBe('Advance turn');
    expect(turnOf(book)).toBe(1);

    await press(page, 'Advance turn');
    await button(page.locator('dialog'), 'Advance turn').evaluate((it) => [it.click(), it.click()]);
    await page.getByRole('heading', { name: 'Turn 2' }).waitFor();
    expect(wire.calls).toEqual(['status', 'prepare', 'prepare', 'commit', 'status']);
  });

  browserTest('a problem links to its cell, and Refresh sees it mended', async () => {
    const book = demo('diaspora');
    book.tab('Patrons').set('B2', 'lots');
    const page = await (await on(book)).open('console');
    expect(await textOf(page)).toContain('1 problem stops the turn');
    await press(page, 'Patrons!B2');
    expect(book.selection).toMatchObject({ row: 1, column: 1 });
    book.tab('Patrons').set('B2', 50_000);
    await press(page, 'Refresh');
    expect(await textOf(page)).not.toContain('problem');
  });

  browserTest('the console follows a turn played from the menu', async () => {
    const book = demo('diaspora');
    const page = await (await on(book)).open('console');
    book.run('advanceTurn', [], { answers: ['YES'] });
    expect(turnOf(book)).toBe(2);
    await page.getByRole('heading', { name: 'Turn 2' }).waitFor();

    await press(page, 'Advance turn');
    await press(page, 'Advance turn');
    await page.getByText('ready to post').waitFor();
    book.run('undo', [], { answers: ['YES'] });
    await page.getByRole('heading', { name: 'Turn 2' }).waitFor();
    expect(await textOf(page)).not.toContain('ready to post');
  });

  browserTest('the form files an order under the side that was picked', async () => {
    const book = game('Ann', 'Bo');
    book.tab('Players').set(['Ann', 'Sides'], 'Ann, Bo');
    book.tab('Players').set(['Bo', 'Player'], 'Cy');
    const page = await (await on(book)).open('paste');
    await page.getByText('Write an order with a form').click();
    const ofBo = page.locator('details optgroup[label=Bo] option', { hasText: /^invest$/ });
    await page.getByLabel('Order', { exact: true }).selectOption(await ofBo.getAttribute('value'));
    await page.getByLabel('Their post').fill('invest Elves 5');
    await page.getByText('must come from Bo by name').waitFor();
    await page.getByLabel('Their post').fill('');
    await page.locator('.fields select').selectOption('Orcs');
    await page.locator('.fields input').fill('700');
    await page.keyboard.press('Enter');
    await press(page, 'File 1 order');
    expect(book.rows('Orders')).toMatchObject([{ From: 'Bo', Order: 'invest Orcs 700' }]);
  });

  browserTest('a decision is answered in place', async () => {
    const book = game('Ann', 'Bo');
    book.tab('Patrons').set(['Bo', 'Standing'], 'out');
    book.act({ kind: 'advance' });
    const page = await (await on(book)).open('console');
    await page.getByRole('combobox').selectOption('stop');
    await press(page, 'Save');
    expect(book.rows('Decisions')).toMatchObject([{ Answer: 'stop' }]);
    expect(await textOf(page)).toContain('Saved');
  });

  browserTest('a failed call explains several accounts, and the post outlasts it', async () => {
    const book = game('Ann');
    const { open, wire } = await on(book);
    const page = await open('paste');
    await page.getByLabel('Their post').fill('invest Goblins 1000');
    await press(page, 'Read the post');
    wire.before = () => Promise.reject(new Error('PERMISSION_DENIED'));
    await press(page, 'File 1 order');
    expect(await page.getByRole('alert').innerText()).toMatch(
      /PERMISSION_DENIED[^]*several Google accounts/,
    );
    await page.keyboard.press('Escape');
    expect(await page.evaluate('window.wasClosed')).toBeUndefined();

    wire.before = async () => {};
    await page.reload();
    expect(await page.getByLabel('Their post').inputValue()).toBe('invest Goblins 1000');
    expect(book.rows('Orders')).toEqual([]);
  });

  for (const [choice, amounts] of Object.entries({ Replace: ['2,000'], Add: ['1,000', '2,000'] })) {
    browserTest(`a second post waits for the choice: ${choice}`, async () => {
      const book = game('Ann');
      book.ok({ call: 'filePost', from: 'Ann', text: 'invest Goblins 1000', mode: 'add', turn: 1 });
      const page = await (await on(book)).open('paste');
      await page.getByText('Write an order with a form').click();
      await page.getByLabel('Race').selectOption('Goblins');
      await page.getByLabel('Amount').fill('2000');
      await press(page, 'Add the line');
      expect(await button(page, 'File 1 order').getAttribute('aria-disabled')).toBe('true');
      await page.getByRole('radio', { name: choice }).check();
      await press(page, 'File 1 order');
      const filed = book.rows('Orders').map(({ Order, Details }) => `${Order} ${Details}`.trim());
      expect(filed).toEqual(amounts.map((amount) => `invest Goblins ${amount}`));
    });
  }

  browserTest('with the clipboard denied, Copy selects the text', async () => {
    const page = await (await on(demo('diaspora', { kind: 'advance' }))).open('post');
    await page.evaluate(
      `navigator.clipboard.writeText = () => Promise.reject(); document.execCommand = () => false; 0`,
    );
    await press(page, 'Copy: Public post');
    expect(await textOf(page)).toContain('Press Ctrl+C');
    expect(await textOf(page)).not.toContain('Copied');
    await page.keyboard.press('ControlOrMeta+C');
    await page.locator('nav').getByText('Copied').waitFor();
  });

  browserTest(
    'players are added, renamed, replaced and retired, and the language changes',
    async () => {
      const book = game('Ann');
      const { open, wire } = await on(book);
      const act = async (view, verb, fill) => {
        const page = await open(view);
        await fill((label) => page.locator('form').getByLabel(label, { exact: true }));
        await press(page, 'Continue');
        await press(page, verb);
        return page;
      };
      const players = () => book.ok({ call: 'status' }).players.filter(({ sides }) => sides.length);
      await act('addPlayer', 'Add a player', async (field) => {
        await field('Player').fill('Bo');
        await field('Side').fill('Bank');
      });
      await act('rename', 'Rename', async (field) => {
        await field('Player or side').selectOption({ label: 'Bank' });
        await field('New name').fill('Mint');
      });
      await act('replacePlayer', 'Replace a player', async (field) => {
        await field('Who leaves').selectOption('Bo');
        await field('Who takes over').fill('Cy');
      });
      expect(players()).toMatchObject([{ name: 'Ann' }, { name: 'Cy', sides: ['Mint'] }]);
      await act('retirePlayer', 'Retire a player', (field) =>
        field('Who leaves').selectOption('Cy'),
      );
      expect(players().filter(({ answer }) => answer === 'silent')).toMatchObject([
        { name: 'Ann' },
      ]);

      const page = await act('language', 'Change the language', (field) =>
        field('Language').selectOption('fr'),
      );
      expect(await button(page, 'Fermer').count()).toBe(1);
      expect(wire.calls.at(-1)).toBe('showMenu');
    },
  );
});
