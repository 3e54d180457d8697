import { chromium } from 'playwright-core';
import { LANGUAGES } from '../../../../src/engine/text/language';
import { TEMPLATES } from '../../../../src/rulebooks/own/templates';
import { stage } from '../../../console/stage';
import { browserTest, button, executablePath } from '../../../support/browser';
import { workbook } from '../../../support/workbook';
import { advance, refusal } from '../../../workbook/gm';

const DEMO = { call: 'newGame', start: { kind: 'demo', demo: 'own' }, seed: 'seed' };

describe.each(TEMPLATES)('$id', (template) => {
  test.each(LANGUAGES)('is playable at once in %s', (language) => {
    const book = workbook();
    book.ok({ ...DEMO, preset: template.id, language });
    const { tabs, orders } = template.cells(language);
    expect(book.titles()).toEqual(expect.arrayContaining(Object.keys(tabs)));
    const status = book.ok({ call: 'status' });
    expect(status).toMatchObject({ language, problems: [], rejected: [] });
    expect(status.players.map(({ name }) => name).sort()).toEqual(
      [...new Set(orders.map(([side]) => side))].sort(),
    );
    advance(book);
    expect(book.ok({ call: 'status' })).toMatchObject({ turn: 2, problems: [] });
  });

  test('seats players of any name, and gives a latecomer a start', () => {
    const players = ['=1+1', '007', 'TRUE', 'Smith, Jones', '50%', '김철수'];
    const book = workbook();
    book.ok({ ...DEMO, start: { kind: 'game', rulebooks: ['own'], players }, preset: template.id });
    const [[title, [[side, stock], [, opening]]]] = Object.entries(template.cells('en').tabs);
    book.act({ kind: 'addPlayer', player: 'Late', side: 'Late', rulebook: 'own' });
    expect(book.rows(title).map((row) => [row[side], row[stock]])).toEqual(
      [...players, 'Late'].map((name) => [name, opening]),
    );
    advance(book);
    expect(book.ok({ call: 'status' })).toMatchObject({ turn: 2, problems: [] });
  });
});

test('the demo is the nation game, with ten sides to each scale', () => {
  const book = workbook();
  book.ok({ ...DEMO, start: { ...DEMO.start, scale: 2 } });
  expect(book.rows('Countries')).toHaveLength(20);
  expect(book.ok({ call: 'status' })).toMatchObject({ problems: [], rejected: [] });
});

test('an unknown template is refused with those that there are', () => {
  expect(refusal(workbook(), { ...DEMO, preset: 'pirates' }).texts).toEqual([
    'There is no template “pirates”. The templates are nations, guilds, kingdoms.',
  ]);
});

browserTest(
  'New game sets up the template that is picked, for the players who are named',
  async () => {
    const book = workbook();
    const browser = await chromium.launch({ executablePath });
    try {
      const page = await (await stage(browser, book)).open('newGame');
      await page.getByLabel('Or a template').selectOption('Knives in the Fog');
      await page.getByLabel('Players').fill('Ann, Bo');
      await button(page, 'Set up the game').click();
      await button(page, 'Open the console').waitFor();
      expect(book.rows('Guilds').map(({ Guild }) => Guild)).toEqual(['Ann', 'Bo']);
    } finally {
      await browser.close();
    }
  },
);
