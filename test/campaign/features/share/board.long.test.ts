import { OWNER } from '../../../../src/local/host';
import { ADVANCE, demo, headOf, turnOf, UNDO } from '../../actions/gm';
import { boardOf, game, shared, textOf } from './table';

const withBoard = (book = demo('diaspora')) => {
  book.ok({ call: 'share', board: true });
  return book;
};
const chaptersOf = (book, tab = 'Chronicle') =>
  textOf(boardOf(book), tab).match(/^(Turn|Tour) \d+$/gm) ?? [];
const AUTOPILOT = { kind: 'advance', autopilot: true } as const;

test('anyone with the link reads the board, as plain values, and cannot change it', () => {
  const book = withBoard();
  const board = boardOf(book);
  expect(board.titles()).toEqual(expect.arrayContaining(['Standings', 'Diasporas', 'Chronicle']));
  expect(board.titles()).not.toEqual(expect.arrayContaining(['History']));
  const [header, ...rows] = board.tab('Diasporas').raw();
  const populations = rows.map((row) => row[header.indexOf('Population')]);
  expect(populations).toContainEqual(expect.any(Number));
  expect(populations.sort()).toEqual(
    book
      .rows('Diasporas')
      .map((row) => row.Population)
      .sort(),
  );
  expect(JSON.stringify(board.file)).not.toContain('"formula"');
  expect(() => board.type('Diasporas', 'B2', 1)).toThrow();
});

test('a turn and an undo each refresh it, stamp it, and put the chronicle right', () => {
  const book = withBoard();
  const stamp = () => `Before turn ${turnOf(book)} · revision ${headOf(book).revision}`;
  book.act(ADVANCE);
  const told = book.rows('Report').filter((row) => row.For === 'everyone' && row.Turn === 1);
  expect(told.length).toBeGreaterThan(0);
  book.act(AUTOPILOT);
  book.act(AUTOPILOT);
  expect(textOf(boardOf(book), 'Standings')).toContain(stamp());
  expect(chaptersOf(book)).toEqual(['Turn 3', 'Turn 2', 'Turn 1']);
  const chronicle = textOf(boardOf(book), 'Chronicle').split('Turn 1\n')[1];
  for (const row of told) expect(chronicle).toContain(row['What happened']);

  book.click('Undo', ['YES', 'NO']);
  expect(textOf(boardOf(book), 'Report')).toContain(stamp());
  expect(chaptersOf(book)).toEqual(['Turn 2', 'Turn 1']);
  book.act({ kind: 'undo', turns: 2 });
  expect(chaptersOf(book)).toEqual([]);
  book.act(ADVANCE);
  expect(chaptersOf(book)).toEqual(['Turn 1']);
});

test('a board made late tells every turn, and a change of language retells them', () => {
  const book = demo('diaspora', ...Array(12).fill(AUTOPILOT));
  const turns = Array.from({ length: 12 }, (_, at) => 12 - at);
  expect(chaptersOf(withBoard(book))).toEqual(turns.map((turn) => `Turn ${turn}`));
  book.act({ kind: 'language', language: 'fr' });
  expect(chaptersOf(book, 'Chronique')).toEqual(turns.map((turn) => `Tour ${turn}`));
  expect(boardOf(book).titles()).not.toContain('Chronicle');
});

test('the chronicle keeps turns that are far up in History, and is mended if it loses its shape', () => {
  const book = withBoard(demo('diaspora', AUTOPILOT, AUTOPILOT));
  book.act(AUTOPILOT);
  book.tab('History').insertRows(book.tab('History').raw().length, 150);
  book.act(AUTOPILOT);
  book.act({ kind: 'undo', turns: 2 });
  expect(chaptersOf(book)).toEqual(['Turn 2', 'Turn 1']);
  for (let time = 0; time < 2; time++) {
    book.openAs(OWNER, boardOf(book).id).edit('Chronicle', (tab) => tab.insertColumns('A'));
    expect(book.ok({ call: 'publish' }).failed).toEqual([]);
    expect(chaptersOf(book)).toEqual(['Turn 2', 'Turn 1']);
  }
});

test('the news comes before the tables, which have no empty column', () => {
  const book = withBoard(demo('civilization'));
  book.act(ADVANCE);
  const board = boardOf(book);
  const titles = board.titles();
  expect(titles.slice(0, 4)).toEqual(['Standings', 'Report', 'Map', 'Chronicle']);
  expect(titles.indexOf('Squads')).toBeLessThan(titles.indexOf('Technology tree'));
  const report = textOf(board, 'Report');
  expect(report.indexOf('came from the seed')).toBeGreaterThan(report.lastIndexOf('settles'));
  expect(board.tab('Nations').raw()[0]).not.toContain('Nicknames');
  const squares = (tab) => tab.raw().map((row) => row.slice(0, 11));
  expect(squares(board.tab('Map'))).toEqual(squares(book.tab('Map')));
});

test('a turn makes the same calls at any age, and four reads and a write once nothing is shared', () => {
  const book = withBoard(demo('diaspora', AUTOPILOT));
  const costOfATurn = () => {
    book.resetStats();
    book.act(AUTOPILOT);
    return [book.stats.reads, book.stats.writes];
  };
  const young = costOfATurn();
  for (let turn = 0; turn < 4; turn++) book.act(AUTOPILOT);
  expect(costOfATurn()).toEqual(young);

  const { id } = boardOf(book);
  book.ok({ call: 'share', board: false });
  expect(() => book.openAs(undefined, id)).toThrow();
  expect(costOfATurn()).toEqual([4, 1]);
});

test('a board that fails never makes the turn look failed, and catches up later', () => {
  const book = withBoard();
  book.inject('error', { of: 'write', at: 2 });
  const { title, report } = book.act(ADVANCE);
  expect(title).toBe('Turn 1');
  expect(report).toMatch(/^This is done and saved: do not do it again.*\n.*1 failed.*\nBoard: /);
  expect(turnOf(book)).toBe(2);
  expect(book.act(AUTOPILOT).report).not.toContain('shared files');
  expect(chaptersOf(book)).toEqual(['Turn 2', 'Turn 1']);
});

test('an undo stands even if publishing cannot so much as begin', () => {
  const book = withBoard(demo('diaspora', ADVANCE));
  book.inject('error', { of: 'read', at: 9 });
  expect(book.act(UNDO).report).toMatch(/^This is done and saved/);
  expect(turnOf(book)).toBe(1);
});

test.each(['bin', 'destroy'])('a board lost by %s is named, and can be made again', (loss) => {
  const book = withBoard();
  book[loss](boardOf(book).id);
  expect(book.act(ADVANCE).report).toContain('Board: The file was deleted');
  expect(book.ok({ call: 'remake' }).failed).toEqual([]);
  expect(chaptersOf(book)).toEqual(['Turn 1']);
});

test('a copy of the workbook leaves the original’s files alone, even with its properties', () => {
  const book = shared(game());
  const copy = book.saved();
  const files = () => JSON.stringify({ ...copy.state.spreadsheets, copy: undefined });
  copy.state.spreadsheets.copy = structuredClone(copy.file);
  copy.state.properties.document.copy = { ...book.state.properties.document[book.state.active] };
  copy.state.active = 'copy';
  const before = files();
  copy.act(ADVANCE);
  expect(files()).toBe(before);
  expect(copy.ok({ call: 'sharing' }).on).toMatchObject({ board: false, playerFiles: false });
});

describe('an open game', () => {
  const SWITCH = ['campaign/secrets.open-game', 'Value'] as const;
  const opened = () => {
    const book = game();
    book.tab('House rules').set(SWITCH, true);
    book.ok({ call: 'share', openGame: true });
    return book;
  };

  test('that a second GM has opened is still the owner’s to play', () => {
    const book = game();
    book.tab('House rules').set(SWITCH, true);
    book.state.sharing = {
      'local-1': { owner: OWNER, guests: { 'deputy@example.com': 'editor' } },
    };
    const request = JSON.stringify({ call: 'share', openGame: true });
    const { value } = book.run('turnwrightCall', [request], { account: 'deputy@example.com' });
    expect(JSON.parse(value).result.failed).toEqual([]);
    expect(book.tab('Patrons').sheet.protections).toHaveLength(1);
    expect(book.act({ kind: 'advance' }).title).toContain('Turn 1');
  });

  test('is refused while the game has secrets', () => {
    const book = game();
    expect(book.call({ call: 'share', openGame: true })).toMatchObject({
      title: expect.stringContaining(SWITCH[0]),
    });
    expect(() => book.openAs('ann@example.com')).toThrow();
  });

  test('lets the players read the workbook, protects every tab, and still plays', () => {
    const book = opened();
    expect(book.openAs('ann@example.com').titles()).toEqual(book.titles());
    expect(() => book.openAs('ann@example.com').type('Patrons', 'B2', 1)).toThrow();
    expect(() => book.openAs('stranger@example.com')).toThrow();
    book.addTab('Notes');
    book.act(ADVANCE);
    expect(book.file.sheets.filter(({ protections }) => !protections)).toEqual([]);
  });

  test('shuts out a player who leaves, and everyone once the switch is off', () => {
    const book = opened();
    book.act({ kind: 'retirePlayer', player: 'Ann', sides: 'gm' });
    expect(() => book.openAs('ann@example.com')).toThrow();
    delete book.tab('Patrons').sheet.protections;
    book.tab('House rules').set(SWITCH, false);
    book.act(ADVANCE);
    expect(() => book.openAs('bob@example.com')).toThrow();
    expect(book.file.sheets.filter(({ protections }) => protections)).toEqual([]);
  });
});
