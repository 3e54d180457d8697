/** The steps of docs/own-tutorial.md, taken in the sandbox for its pictures. */
import type { Page } from 'playwright-core';
import { emptyState, type HostState } from '../src/local/host';
import { Tab } from '../test/support/tab';

export function plainSheet(): HostState {
  const state = emptyState();
  Tab.add(state, 'Factions').fill('A1', [
    ['Faction', 'Gold', 'Armies', 'Upkeep'],
    ['Northwatch', 100, 3, { formula: '=C2*5', result: 15 }],
    ['Sunreach', 80, 3, { formula: '=C3*5', result: 15 }],
  ]);
  Tab.add(state, 'Regions').fill('A1', [
    ['Region', 'Owner', 'Tax'],
    ['Hollow', 'Northwatch', 20],
    ['Fen', 'Northwatch', 10],
    ['Dune', 'Sunreach', 25],
  ]);
  Tab.named(state, 'Sheet1').delete();
  return state;
}

export async function photographTutorial(page: Page, pathOf: (name: string) => string) {
  const dialog = page.frameLocator('dialog iframe');
  const field = (label: string) => dialog.getByLabel(label, { exact: true });
  const ready = (name: string) =>
    dialog.locator('button:not([aria-disabled=true])', { hasText: name });
  const photograph = (name: string) => page.locator('dialog').screenshot({ path: pathOf(name) });
  const close = () => page.locator('dialog').getByRole('button', { name: 'Close' }).click();
  const choose = async (item: string) => {
    await page.getByRole('menuitem', { name: 'Turnwright' }).click();
    await page.getByRole('menuitem', { name: item }).click();
  };
  const write = async (kind: string, fields: Record<string, string>) => {
    await field('Rule or order').selectOption(kind);
    for (const [label, text] of Object.entries(fields)) await field(label).fill(text);
  };

  await page.setViewportSize({ width: 1280, height: 900 });
  await choose('New game');
  await ready('Use my own sheet').click();
  await field('Armies: Seen by').selectOption('everyone');
  await page.waitForTimeout(1500);
  await ready('Accept and start').waitFor();
  await photograph('own-sheet');
  await ready('Accept and start').click();

  await ready('Rule editor').click();
  await write('+ New rule', {
    Rule: 'Desertion',
    'For each': 'Factions',
    Do: 'Armies -= 1',
    Say: 'An army of {Faction} deserts.',
    'Seen by': 'everyone',
    If: 'Armies > 2 * COUNT(Regions)',
  });
  await dialog.locator('.stack:not(.stale) > .tried .chip', { hasText: 'skipped' }).waitFor();
  await photograph('own-rule');
  await ready('Save').click();
  await dialog.getByText('Saved to Own rules.').waitFor();
  await write('+ New order', {
    Order: 'recruit {n: number}',
    Cost: 'Gold -= 10 * n',
    Do: 'Armies += n',
    Say: 'You now have {Armies} armies.',
  });
  await ready('Save').click();
  await dialog.getByText('Saved to Own orders.').waitFor();
  await close();

  await choose('Paste orders');
  await field('From').selectOption('Northwatch');
  await dialog.getByLabel('Their post').fill('Evening, all! I’ll recruit 1.');
  await ready('Read the post').click();
  await ready('File 1 order').waitFor();
  await photograph('own-paste');
  await ready('File 1 order').click();
  await ready('File 1 order').waitFor({ state: 'detached' });
  await close();

  await choose('Console');
  const sidebar = page.frameLocator('#sidebar iframe');
  await sidebar.getByRole('button', { name: 'Advance turn' }).click();
  await sidebar.locator('dialog').getByRole('button', { name: 'Advance turn' }).click();
  await sidebar.getByRole('heading', { name: 'Turn 2' }).waitFor();
  await choose('Post the turn');
  await dialog.getByRole('button', { name: 'Copy: Public post' }).waitFor();
  await photograph('own-post');
}
