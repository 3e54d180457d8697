/** What every rulebook must do when a campaign has added columns to its tables. */
import { join } from 'node:path';
import { addonCode } from '../../scripts/build-addon';
import { emptyState } from '../../src/local/host';
import { compileAddon } from '../../src/local/host/addon';
import { coldAddon } from '../support/addon';
import { newGame, Workbook } from '../support/workbook';
import { STARTING_DUST, STARTING_GOLD, takesStocks } from './added-columns';
import { CAMPAIGNS, TOGETHER } from './campaigns';
import { unbalanced } from './unbalanced';

const ADVANCE = { kind: 'advance', autopilot: true };

let addon;
beforeAll(async () => {
  const { manifest, schema } = coldAddon();
  const code = await addonCode(join(__dirname, 'added-columns-main.ts'));
  addon = { ...compileAddon(code, manifest, schema), spareContexts: [] };
});

function expectToVerify(book) {
  let result = book.ok({ call: 'verify' });
  while (result.next) result = book.ok({ call: 'verify', from: result.next });
  expect(result.verdict).toBe('Verification passed.');
}

describe.each(CAMPAIGNS.filter((each) => each !== TOGETHER && each.demo !== 'own'))(
  'the demo $demo with added columns',
  ({ demo, rulebooks }) => {
    const request = { start: { kind: 'demo', demo }, language: 'en', seed: 'added' };
    const [{ id, sides }] = rulebooks;
    const tables = rulebooks.flatMap((each) => each.tables).filter(takesStocks);
    const [tab, nameHeader] = [sides.name.en, sides.columns[sides.key[0]].header.en];
    // In Empire's orders, gold is also a word for Funds.
    const gold = id === 'empire' ? 'bullion' : 'Gold';
    const rowOf = (book, name) => book.rows(tab).find((row) => row[nameHeader] === name);
    const game = (book) => tables.map(({ name }) => book.rows(name.en));

    /** What every row holds of the added stocks. */
    const holdings = (book, sign) =>
      tables.flatMap((table) =>
        book.rows(table.name.en).map((row) => {
          const item = 'Dust' in row ? 'Dust' : 'Gold';
          expect(row[item]).toEqual(expect.any(Number));
          return [item, sign * row[item]];
        }),
      );

    /** Does an action, and checks that opening + lines = closing. Gives its lines for the added stocks. */
    function balanced(book, action) {
      const opening = holdings(book, 1);
      const above = action.kind === 'advance' ? 0 : book.rows('Ledger').length;
      book.act(action);
      const lines = book
        .rows('Ledger')
        .slice(above)
        .filter(({ Item }) => Item === 'Gold' || Item === 'Dust');
      const changes = lines.map(({ Item, Change }) => [Item, Change]);
      expect(unbalanced([...opening, ...changes, ...holdings(book, -1)])).toEqual([]);
      return lines;
    }
    const goldIn = (lines) =>
      lines
        .filter(({ Item }) => Item === 'Gold')
        .map(({ Whose, Opening, Change, Closing }) => [Whose, Opening, Change, Closing]);

    let start;
    let first;
    let second;
    beforeAll(() => {
      start = new Workbook(addon, emptyState());
      start.ok({ call: 'newGame', ...request });
      [first, second] = start.rows(tab).map((row) => row[nameHeader]);
    });

    test('a new game gives every row their defaults', () => {
      for (const row of start.rows(tab)) {
        expect(row).toMatchObject({ Gold: STARTING_GOLD, Motto: 'Onward', Doom: 7, Rival: '' });
      }
      const others = tables.filter((table) => !rulebooks.some((each) => each.sides === table));
      const dust = others.flatMap(({ name }) => start.rows(name.en).map(({ Dust }) => Dust));
      expect(new Set(dust)).toEqual(new Set([STARTING_DUST]));
    });

    test('the stocks balance through a turn, adjust, a join and a leave, and are undone and verified', () => {
      const book = start.saved();
      book.tab('Orders').append(['GM', `adjust ${first} ${gold} +40 a prize`]);
      const before = game(book);
      expect(goldIn(balanced(book, ADVANCE))).toEqual([[first, 5, 40, 45]]);

      const joining = { kind: 'addPlayer', player: 'Ann', side: 'Newland', rulebook: id };
      expect(goldIn(balanced(book, joining))).toEqual([['Newland', 0, 5, 5]]);
      expect(rowOf(book, 'Newland')).toMatchObject({ Gold: 5, Motto: 'Onward', Doom: 7 });

      const leaving = goldIn(
        balanced(book, { kind: 'retirePlayer', player: 'Player 1', sides: 'leave' }),
      );
      // A patron of Diaspora retires, and keeps its row.
      if (id === 'diaspora') expect(rowOf(book, first).Gold).toBe(45);
      else expect(leaving).toEqual([[first, 45, -45, 0]]);

      balanced(book, ADVANCE);
      book.act({ kind: 'undo', turns: 2 });
      expect(game(book)).toEqual(before);
      expectToVerify(book);
    });

    test('the printed columns play as they do without them', () => {
      const [added, printed] = [start.saved(), newGame(request)];
      for (const book of [added, printed]) book.act(ADVANCE);
      expect(game(added)).toMatchObject(game(printed));
      expect(added.rows('Report')).toEqual(printed.rows('Report'));
    });

    test('each is seen by its audience, now and in a past turn', () => {
      const book = start.saved();
      book.act(ADVANCE);
      for (const call of ['viewAs', 'pastTurn']) {
        const { header, rows } = book
          .ok({ call, as: first })
          .tables.find(({ title }) => title === tab);
        const cell = (name, column) => rows.find(([key]) => key === name)[header.indexOf(column)];
        expect([cell(first, 'Gold'), cell(second, 'Gold')]).toEqual(['5', '']);
        expect(cell(second, 'Motto')).toBe('Onward');
        expect(header).not.toContain('Doom');
      }
    });

    test('a rename keeps the stock, and follows the name into an added column', () => {
      const book = start.saved();
      book.tab(tab).set([first, 'Gold'], 12);
      book.tab(tab).set([second, 'Rival'], first);
      book.act({ kind: 'rename', of: 'side', name: first, to: 'Elsewhere' });
      expect(rowOf(book, 'Elsewhere').Gold).toBe(12);
      expect(rowOf(book, second).Rival).toBe('Elsewhere');
    });

    test('they are exported, and read back in', () => {
      const book = start.saved();
      book.tab(tab).set([first, 'Gold'], 12);
      const tabs = book.ok({ call: 'show' }).tabs.map(({ title, rows, percents }) => {
        const cells = rows.map((row) => [...row]);
        for (const [y, x] of percents) cells[y][x] = { value: rows[y][x], format: 'percent' };
        return { title, rows: cells };
      });
      const copy = new Workbook(addon, emptyState());
      copy.ok({ call: 'newGame', start: { kind: 'import', tabs } });
      copy.tab('Orders').append(['GM', `adjust ${first} ${gold} +1 a gift`]);
      expect(goldIn(balanced(copy, ADVANCE))).toEqual([[first, 12, 1, 13]]);
    });
  },
);

test('the links between rulebooks work as they do without them', () => {
  const request = { start: { kind: 'demo', demo: 'all' }, language: 'en', seed: 'added' };
  const [added, printed] = [new Workbook(addon, emptyState()), newGame(request)];
  added.ok({ call: 'newGame', ...request });
  for (const book of [added, printed]) book.act(ADVANCE);
  const printedLines = (book) => book.rows('Ledger').filter(({ Item }) => Item !== 'Dust');
  expect(printedLines(added).some(({ Rule }) => Rule === 'links/transfer')).toBe(true);
  expect(printedLines(added)).toEqual(printedLines(printed));
  expect(added.rows('House rules')).toEqual(printed.rows('House rules'));
});

test('a game under way gains the columns from Repair layout, and its earlier turns still verify', () => {
  const printed = newGame({
    start: { kind: 'demo', demo: 'kiero' },
    language: 'en',
    seed: 'added',
  });
  printed.act(ADVANCE);
  const book = new Workbook(addon, printed.state);
  book.ok({ call: 'repair', token: book.ok({ call: 'prepareRepair' }).token });
  const [{ Domain }] = book.rows('Domains');
  book.tab('Orders').append(['GM', `adjust ${Domain} Gold +40 a prize`]);
  book.act(ADVANCE);
  expect(book.rows('Domains')[0].Gold).toBe(45);
  expectToVerify(book);
});
