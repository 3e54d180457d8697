import { pageNames } from '../../../src/campaign/menu/pages';
import { workbook } from '../../support/workbook';
import { demo } from '../actions/gm';

const run = (book, request) => book.run('turnwrightCall', [JSON.stringify(request)]);
const game = demo('diaspora');

test.each(pageNames())('the menu opens %s without reading a cell', (view) => {
  const book = workbook();
  const { pages } = book.run(`open_${view}`);
  const kind = ['console', 'explain', 'battles'].includes(view) ? 'sidebar' : 'dialog';
  expect(pages).toMatchObject([{ kind, html: expect.stringContaining(`"view":"${view}"`) }]);
  expect(book.stats.reads).toBe(0);
});

test('a page is whole in itself, and has nothing that HtmlService would take for its own', () => {
  const [{ html }] = workbook().run('open_console').pages;
  expect(html.match(/<\/?script/g)).toEqual(['<script', '</script', '<script', '</script']);
  expect(html).not.toMatch(/<link|@import|\ssrc=|<\?|<!--|`/);
});

test('pages and the menu are in the language of the game', () => {
  const book = workbook();
  book.ok({ call: 'newGame', start: { kind: 'demo', demo: 'diaspora' }, language: 'ko' });
  expect(run(book, { call: 'open', view: 'paste' }).pages).toMatchObject([
    { title: '명령 붙여넣기', html: expect.stringContaining('<html lang="ko">') },
  ]);
  expect(run(book, { call: 'showMenu' }).menus[0].items[0].label).toBe('새 게임');
});

test('jump selects a cell, and shows its tab if it is hidden', () => {
  const book = game.saved();
  const history = () => book.file.sheets.find(({ properties }) => properties.title === 'History');
  expect(history().properties.hidden).toBe(true);
  book.ok({ call: 'jump', tab: 'History', cell: 'C2' });
  expect(book.selection).toEqual({ tabId: history().properties.sheetId, row: 1, column: 2 });
  expect(history().properties.hidden).toBeFalsy();
});

test.each([
  [{ tab: 'Nowhere' }, 'There is no tab named "Nowhere".'],
  [{}, 'There is no tab to go to.'],
  [{ tab: 'Orders', cell: 'Players!A1' }, expect.any(String)],
])('jump to %j is refused', (place, title) => {
  const book = game.saved();
  expect(book.call({ call: 'jump', ...place })).toMatchObject({ ok: false, title });
  expect(book.selection).toBeUndefined();
});
