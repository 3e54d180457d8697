/** "Use my own sheet" and the rule editor, in a browser. */
import { chromium } from 'playwright-core';
import { ENGLISH, sheetOf } from '../campaign/features/adopt/sheets';
import { realms } from '../campaign/own/realms';
import { browserTest, button, executablePath } from '../support/browser';
import { newGame } from '../support/workbook';
import { settled, stage } from './stage';

let browser, staged;
beforeAll(async () => (browser = executablePath && (await chromium.launch({ executablePath }))));
afterAll(() => browser?.close());
afterEach(async () => {
  await staged.close();
  expect(staged.wire.errors).toEqual([]);
});

const field = (page, label) => page.getByLabel(label, { exact: true });
const tried = (page, ...texts) =>
  texts.reduce((found, hasText) => found.filter({ hasText }), page.locator('.tried li')).waitFor();

async function press(page, name) {
  await settled(page);
  await button(page, name).click();
  await settled(page);
}

browserTest(
  'a plain sheet is adopted, gains a rule and an order, and plays a pasted post',
  async () => {
    const book = sheetOf(ENGLISH);
    staged = await stage(browser, book);
    await press(await staged.open('newGame'), 'Use my own sheet');
    expect(staged.wire.calls).toEqual(['status', 'open']);

    const adopt = await staged.open('adopt');
    expect(await field(adopt, 'Gold each turn').inputValue()).toBe('Gold += Income - Upkeep');
    await field(adopt, 'Armies: Seen by').selectOption('everyone');
    await field(adopt, 'Mood: Is').selectOption('one of');
    await adopt.getByLabel('Its words, from the lowest').fill('Angry, Calm');
    await settled(adopt);
    expect(book.titles()).toEqual(['Factions', 'Regions']);
    await press(adopt, 'Accept and start');
    expect(book.rows('Own columns')).toContainEqual(
      expect.objectContaining({ Column: 'Armies', Is: 'stock', 'Seen by': 'everyone' }),
    );

    const editor = await staged.open('rules');
    await tried(editor, 'Nordmark', '100 → 115');
    await field(editor, 'Rule or order').selectOption('+ New rule');
    await field(editor, 'Rule').fill('Mining');
    await field(editor, 'For each').fill('Regions');
    await field(editor, 'If').fill('Mine');
    await field(editor, 'Do').fill('Owner.Glod += 4');
    await editor
      .locator('.mistake', { hasText: 'Gold' })
      .locator('mark', { hasText: 'Glod' })
      .waitFor();
    await field(editor, 'Do').fill('Owner.Gold += ta');
    await button(editor.locator('.names'), 'Tax').click();
    await editor.keyboard.type(' / 5');
    expect(await field(editor, 'Do').inputValue()).toBe('Owner.Gold += Tax / 5');
    await tried(editor, 'Dune', '80 → 85');
    await tried(editor, 'Fen', 'skipped');
    await press(editor, 'Save');

    await field(editor, 'Rule or order').selectOption('+ New order');
    await field(editor, 'Order').fill('recruit {n: number}');
    await field(editor, 'Cost').fill('Gold -= 30 * n');
    await field(editor, 'Do').fill('Armies += n; Mood += 1');
    await field(editor, 'Try it as').fill('recruit 3');
    await tried(editor, 'Nordmark', '3 → 6');
    await tried(editor, 'Sarn', 'rejected');
    await press(editor, 'Save');
    await editor.getByText('Saved to Own orders.').waitFor();

    const paste = await staged.open('paste');
    await field(paste, 'From').selectOption('Sarn');
    await paste.getByLabel('Their post').fill('The drums beat in the south.\nWe recruit 2');
    await press(paste, 'Read the post');
    await press(paste, 'File 1 order');

    const sidebar = await staged.open('console');
    await button(sidebar, 'Rule editor').waitFor();
    await press(sidebar, 'Advance turn');
    await button(sidebar.locator('dialog'), 'Advance turn').click();
    await sidebar.getByRole('heading', { name: 'Turn 2' }).waitFor();

    const factions = book.tab('Factions');
    // Income and Upkeep are read as they stood before the turn.
    expect(['C5', 'G5', 'C6', 'G6', 'H6'].map((cell) => factions.value(cell))).toEqual([
      100 + 30 - 15 + 20 / 5,
      3,
      80 - 30 * 2 + 25 - 10 + 25 / 5,
      2 + 2,
      'Calm',
    ]);
    expect(factions.cell('E6').formula).toBe('=G6*5');
  },
);

browserTest('a draft outlasts a look at another rule, and is saved only when asked', async () => {
  const book = realms();
  staged = await stage(browser, book);
  const editor = await staged.open('rules');
  await field(editor, 'Say').fill('<img src=x> {Income}');
  await tried(editor, '<img src=x> 30');
  await field(editor, 'Rule or order').selectOption('Harvest');
  await field(editor, 'Rule or order').selectOption('Taxes (not saved)');
  expect(await field(editor, 'Say').inputValue()).toBe('<img src=x> {Income}');
  await press(editor, 'Discard changes');
  expect(await field(editor, 'Say').inputValue()).toBe('Taxes bring {Income} gold.');
  expect(staged.wire.calls).not.toContain('saveRule');
});

browserTest('a game without own rules gets their tabs when it asks', async () => {
  const book = newGame({ start: { kind: 'demo', demo: 'kiero' }, seed: 'test' });
  staged = await stage(browser, book);
  const editor = await staged.open('rules');
  expect(book.titles()).not.toContain('Own rules');
  await press(editor, 'Add the tabs');
  await field(editor, 'For each').waitFor();
  expect(book.titles()).toContain('Own rules');
});
