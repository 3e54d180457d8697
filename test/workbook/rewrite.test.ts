import { join } from 'node:path';
import fc from 'fast-check';
import { name } from '../../src/engine/tables/kinds';
import { percent, whole } from '../../src/engine/tables/number-kinds';
import { table } from '../../src/engine/tables/table';
import { term, words } from '../../src/engine/text/language';
import { loadAddon } from '../../src/local/host';
import { batchUpdate } from '../../src/local/host/api/batch';
import { get, getByDataFilter } from '../../src/local/host/api/get';
import { google } from '../../src/sheets/platform';
import { TableEditor } from '../../src/workbook/page';
import { readTables } from '../../src/workbook/read';
import { rewrite } from '../../src/workbook/rewrite';
import { PERCENT, workbook } from '../support/workbook';

const column = (kind, title) => ({
  kind,
  header: term(title),
  note: words(''),
});
const guilds = table({
  id: 'guilds',
  name: term('Guilds'),
  about: words(''),
  key: ['guild'],
  columns: {
    guild: column(name(), 'Guild'),
    gold: column(whole(), 'Gold'),
    share: column(percent(), 'Share'),
  },
});

const HEADER = ['Guild', 'Gold', 'Share', 'Mine'].map((value) => ({ value }));
const read = (grid) => readTables(new Map([[guilds, grid]]));
const cellsOf = ({ guild, gold, share }, mine?) => [
  { value: guild },
  { value: gold },
  { value: share, format: 'percent' },
  mine,
];

function gridOf(rows, spare = 0) {
  const tab = {
    id: 1,
    title: 'Guilds',
    hidden: false,
    rowCount: rows.length + 1 + spare,
    columnCount: 4,
  };
  return { tab, cells: [HEADER, ...rows] };
}

function rewritten(grid, rows) {
  const page = TableEditor.of(read(grid).sheets.get(guilds), 'en');
  rewrite(page, rows);
  return page.draft;
}

const three = ['A', 'B', 'C'].map((guild) => ({ guild, gold: 1, share: 0.5 }));
const start = gridOf(three.map((row) => cellsOf(row)));

test('rows that have not changed cost no request, in any sequence', () => {
  expect(rewritten(start, three.toReversed()).requests()).toEqual([]);
});

test('only changed cells are written, neighbours as one block', () => {
  const rows = [three[0], ...three.slice(1).map((row) => ({ ...row, gold: 2, share: 0.25 }))];
  const values = [2, 0.25].map((numberValue) => ({ userEnteredValue: { numberValue } }));
  const corner = { sheetId: 1, rowIndex: 2, columnIndex: 1 };
  expect(rewritten(start, rows).requests()).toEqual([
    { updateCells: { start: corner, rows: [{ values }, { values }], fields: 'userEnteredValue' } },
  ]);
});

test('a percentage that replaces a formula brings its own format', () => {
  const share = { value: 0.5, format: 'percent', formula: '=Z1' };
  const draft = rewritten(gridOf([[{ value: 'A' }, { value: 1 }, share]]), [
    { ...three[0], share: 1.5 },
  ]);
  expect(JSON.stringify(draft.requests())).toContain('PERCENT');
});

test('a new row does not count on a format that its neighbour gets in the same write', () => {
  const draft = rewritten(gridOf([[{ value: 'A' }, { value: 1 }, { value: 30 }]]), [three[0]]);
  expect(draft.insertRows(2, 1, 'above')[0].cells[2]).toBeUndefined();
});

const { schema } = loadAddon(join(__dirname, '../..'));

/** A spreadsheet that the platform reads and writes directly, so that any table can be put in it. */
function spreadsheet() {
  const book = workbook();
  const Spreadsheets = {
    get: (id, options) => get(id, book.file, options, schema),
    getByDataFilter: (body, id, options) => getByDataFilter(id, book.file, body, options, schema),
    batchUpdate: (body, id) => {
      book.state.spreadsheets[id] = batchUpdate(
        book.file,
        JSON.parse(JSON.stringify(body)),
        schema,
      ).updated;
    },
  };
  const SpreadsheetApp = { getActiveSpreadsheet: () => ({ getId: () => book.state.active }) };
  Object.assign(globalThis, { SpreadsheetApp, Sheets: { Spreadsheets } });
  return book;
}

/** The GM's tab: each row typed with one habit, and a few blank rows to spare. */
function typed(rows, habits, spare) {
  const lines = rows.flatMap(({ guild, gold, share }, at) => {
    const habit = habits[at];
    const percentage = habit === 'text' ? `${share * 100}%` : { value: share, format: PERCENT };
    const mine = ['value', 'note', 'formula'].includes(habit) ? { [habit]: `=1+${at}` } : null;
    return [...(habit === 'gap' ? [[]] : []), [guild, gold, percentage, mine]];
  });
  const used = lines.length + 1 + spare;
  const tab = spreadsheet()
    .tab('Sheet1')
    .fill('A1', [HEADER, ...lines]);
  tab.deleteRows(used + 1, 1000 - used);
  return () =>
    google().read(
      google()
        .tabs()
        .map((each) => ({ tab: each })),
    )[0];
}

test('rewriting, then reading, gives the rows asked for and keeps the GM’s content with its row', () => {
  const row = fc.record({
    guild: fc.constantFrom(...'ABCDEFG', '=1+1', '007'),
    gold: fc.nat(3),
    share: fc.constantFrom(0, 0.005, 0.25, 1.5),
  });
  const rows = fc.uniqueArray(row, { selector: ({ guild }) => guild });
  const habit = fc.constantFrom('none', 'text', 'value', 'note', 'formula', 'gap');
  const habits = fc.array(habit, { minLength: 9, maxLength: 9 });
  const turns = fc.array(rows, { minLength: 1, maxLength: 4 });
  const sorted = (list) => list.map(({ guild, gold, share }) => `${guild} ${gold} ${share}`).sort();
  const theirs = ({ cells }) =>
    cells.filter((each) => each[3]).map((each) => [each[0].value, each[3]]);

  const property = fc.property(rows, habits, fc.nat(3), turns, (first, how, spare, later) => {
    const grid = typed(first, how, spare);
    const kept = theirs(grid());
    for (const wanted of later) {
      const requests = rewritten(grid(), wanted).requests();
      if (requests.length) google().write(requests);
      const { tables, troubles } = read(grid());
      expect(troubles).toEqual([]);
      expect(sorted(tables.guilds)).toEqual(sorted(wanted));
      expect(theirs(grid())).toEqual(kept);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});
