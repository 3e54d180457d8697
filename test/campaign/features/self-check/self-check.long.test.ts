import { readFileSync } from 'node:fs';
import { compileAddon, emptyState } from '../../../../src/local/host';
import { coldAddon } from '../../../support/addon';
import { workbook, Workbook } from '../../../support/workbook';

const SCRATCH = 'Turnwright self-check';
const UNCALCULATED = ['? formula-with-semicolons', '? custom-function'];
const LARGE = ['? batch-of-2000-row-changes', '? write-of-2-MB'];

const reportOf = (book, label = 'Self-check') => book.click(label, ['YES']).at(-1).text;
const marked = (report, mark) => report.split('\n').filter((line) => line.startsWith(`${mark} `));
/** The one new file counts as a write too. */
const batchesIn = (book) => book.stats.writes - 1;
const contents = (book) => JSON.stringify([book.file.sheets, book.state.properties]);

function demo(language = 'en') {
  const book = workbook();
  book.ok({ call: 'newGame', start: { kind: 'demo', demo: 'diaspora' }, language });
  return book;
}

/** With no room for them, the large writes are left out, which makes a run cheap. */
function crowded(book = demo()) {
  book.addTab('Secret plans', [['Betray the elves']]);
  book.file.sheets.at(-1).properties.gridProperties = { rowCount: 9600, columnCount: 1000 };
  return book;
}

/** Plays a Google that keeps some cells of the scratch tab otherwise than the host does. */
function withCells(book, change) {
  const hook = () => {
    const sheet = book.file.sheets.find(({ properties }) => properties.title === SCRATCH);
    if (sheet) sheet.rows = sheet.rows.map((row) => row.map((cell) => change(cell) ?? cell));
    book.before({ of: 'read' }, hook);
  };
  hook();
  return book;
}

test('all that the host models holds, and the campaign is neither read nor changed', () => {
  const book = demo();
  const before = contents(book);
  const report = reportOf(book);
  expect(marked(report, '✗')).toEqual([]);
  expect(marked(report, '?')).toEqual(UNCALCULATED);
  expect(report).toMatch(/^✓ write-of-2-MB \(ms: \d+\)$/m);
  expect(report).toMatch(/^✓ batch-of-2000-row-changes \(ms: \d+\)$/m);
  expect(Object.values(book.state.sharing)).toEqual([expect.objectContaining({ binned: true })]);
  expect(report).not.toMatch(/Iron Bank|Patrons|example\.com|local-/);
  expect(contents(book)).toBe(before);
});

test('it needs no game, and No does nothing', () => {
  const book = crowded(workbook());
  expect(book.click('Self-check', ['NO'])).toHaveLength(1);
  expect(book.stats).toMatchObject({ reads: 0, writes: 0 });
  expect(marked(reportOf(book), '?')).toEqual([...UNCALCULATED, ...LARGE]);
});

test('it speaks the campaign’s language', () => {
  expect(reportOf(crowded(demo('ru')), 'Самопроверка')).toMatch(/^Как ожидалось.*Иначе \(✗\): 0/);
});

test('where formulas are calculated, they are checked', () => {
  const book = crowded();
  const results = {
    '=SUM(1; 2)': 3,
    '=1/0': { type: 'DIVIDE_BY_ZERO' },
    '=DIASPORA_GROWTH("Goblins"; 100000)': book.formula('DIASPORA_GROWTH', ['Goblins', 100_000]),
  };
  withCells(book, (cell) => cell?.formula && { ...cell, result: results[cell.formula] });
  expect(marked(reportOf(book), '?')).toEqual(LARGE);
  expect(marked(reportOf(book), '✗')).toEqual([]);
});

test.each([
  ['text-stays-text', (cell) => (cell === '007' ? 7 : undefined), '"+3 grain",7,'],
  ['long-cell', (cell) => (cell?.length > 20_000 ? cell.slice(0, 20_000) : undefined), '20000 ≠'],
  ['note-outlasts-value', (cell) => (cell?.note ? cell.value : undefined), 'note: null ≠'],
  [
    'custom-function',
    (cell) => (/DIASPORA/.test(cell?.formula) ? { ...cell, result: { type: 'NAME' } } : undefined),
    '"#NAME?" ≠ 115000',
  ],
])('a Google that differs in %s is reported, with what was seen', (id, change, seen) => {
  const report = reportOf(withCells(crowded(), change));
  expect(marked(report, '✗')).toEqual([expect.stringContaining(`✗ ${id} (`)]);
  expect(report).toContain(seen);
  expect(report).toContain('make a copy');
});

describe('an add-on that reaches Google in a way that the host refuses', () => {
  /** The built add-on, with one of its calls diverted. */
  function reportWith(diversion) {
    const { manifest, schema } = coldAddon();
    const code = `${readFileSync('dist/Code.js', 'utf8')}
      const divert = (real, name, to) => new Proxy({}, { get: (_, key) => key === name ? to : real[key] });
      const { Spreadsheets } = Sheets;
      ${diversion}`;
    return reportOf(crowded(new Workbook(compileAddon(code, manifest, schema), emptyState())));
  }

  test('is caught reading with the tabs’ names in the address', () => {
    const report = reportWith(`
      Sheets = { Spreadsheets: divert(Spreadsheets, 'getByDataFilter', (body, id, options) => {
        const { sheets } = Spreadsheets.get(id);
        const ranges = body.dataFilters.map(({ gridRange: { sheetId, startRowIndex, endRowIndex } }) => {
          const { title } = sheets.find((each) => (each.properties.sheetId || 0) === sheetId).properties;
          return "'" + title + "'" + (endRowIndex ? '!' + (startRowIndex + 1) + ':' + endRowIndex : '');
        });
        return Spreadsheets.get(id, { ...options, ranges });
      }) };`);
    expect(marked(report, '✗')).toEqual([
      expect.stringMatching(/many-long-named-tabs.*URL Length/),
    ]);
  });

  test('is caught making files through the Sheets API', () => {
    const report = reportWith(`
      Drive = divert(Drive, 'Files', divert(Drive.Files, 'create', ({ name }) => {
        const sheets = [{ properties: { sheetId: 0 } }];
        return { id: Spreadsheets.create({ properties: { title: name }, sheets }).spreadsheetId };
      }));`);
    expect(marked(report, '✗')).toEqual([expect.stringMatching(/new-file-permissions.*not found/)]);
  });
});

test('a new file that is open to others from the start is reported', () => {
  const book = crowded();
  book.before({ of: 'Drive.Permissions.list' }, () => {
    for (const sharing of Object.values(book.state.sharing)) sharing.byLink = true;
  });
  expect(marked(reportOf(book), '✗')).toEqual([expect.stringContaining('new-file-permissions')]);
});

test('a structural batch that takes over a minute is reported, with its time', () => {
  const book = workbook();
  // After it come the write of 2 MB and the tidying up.
  const calm = book.saved();
  reportOf(calm);
  book.before({ of: 'write', at: batchesIn(calm) - 2 }, () => book.sleep(70_000));
  expect(marked(reportOf(book), '✗')).toEqual([expect.stringMatching(/2000-row-changes.*ms: 70/)]);
});

describe('faults', () => {
  const start = crowded();
  const before = contents(start);
  const clean = start.saved();
  reportOf(clean);
  const calls = clean.stats.reads + batchesIn(clean);
  // The first and last calls make and delete the tab. Of the others, a sample will do.
  const moments = [1, 2, 4, 26, calls - 8, calls - 1, calls];

  test.each(['error', 'quota', 'landThenThrow'])('%s leaves nothing behind', (fault) => {
    for (const at of moments) {
      const book = start.saved();
      book.inject(fault, { at });
      const report = reportOf(book);
      expect([at, marked(report, '✗')]).toEqual([at, []]);
      expect(contents(book)).toBe(before);
    }
  });

  test('the tab of a killed run is in nobody’s way, and the next run deletes it', () => {
    const book = start.saved();
    book.inject('landThenKill', { at: calls - 6 });
    expect(() => reportOf(book)).toThrow();
    expect(book.titles()).toContain(SCRATCH);
    expect(book.saved().act({ kind: 'advance' }).report).toContain('Iron Bank');
    expect(marked(reportOf(book), '✗')).toEqual([]);
    expect(contents(book)).toBe(before);
  });

  test('the many tabs of a killed run are hidden, stop no turn, and go with the next run', () => {
    const book = start.saved();
    const watch = () =>
      book.before({ of: 'read' }, () =>
        book.titles().length > 90 ? book.inject('kill', { of: 'write' }) : watch(),
      );
    watch();
    expect(() => reportOf(book)).toThrow();
    const added = book.file.sheets.slice(start.titles().length);
    expect(added.filter(({ properties }) => properties.hidden)).toHaveLength(90);
    expect(book.saved().act({ kind: 'advance' }).report).toContain('Iron Bank');
    expect(marked(reportOf(book), '✗')).toEqual([]);
    expect(contents(book)).toBe(before);
  });

  test('a leftover that the GM has renamed is theirs, as is a tab of the same title', () => {
    const book = start.saved();
    book.inject('kill', { at: 5 });
    expect(() => reportOf(book)).toThrow();
    book.file.sheets.at(-1).properties.title = 'My notes';
    book.addTab(SCRATCH, [['mine']]);
    const kept = contents(book);
    expect(marked(reportOf(book), '✗')).toEqual([]);
    expect(contents(book)).toBe(kept);
  });

  test('a tab that cannot be deleted is owned up to', () => {
    const book = start.saved();
    for (const at of [0, 1]) book.inject('error', { of: 'write', at: batchesIn(clean) + at });
    expect(reportOf(book)).toContain(`If the tab “${SCRATCH}” is still there`);
  });

  test('a second self-check leaves the first alone', () => {
    const book = start.saved();
    let second;
    book.before({ at: 5 }, () => (second = book.run('selfCheck', [], { answers: ['YES'] })));
    expect(marked(reportOf(book), '✗')).toEqual([]);
    expect(second.dialogs.at(-1).text).toContain('nothing was tried');
  });
});
