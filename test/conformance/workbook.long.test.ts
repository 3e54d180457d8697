/** Random play through the built add-on, as a GM would run it. */
import { tablesOf } from '../../src/campaign/storage/rulebooks';
import { tabsOf } from '../../src/campaign/storage/tables';
import { history } from '../../src/campaign/storage/tables/history';
import { ledger } from '../../src/campaign/storage/tables/logs';
import { cached } from '../../src/engine/collections';
import { orders } from '../../src/engine/common/orders';
import { keyOf } from '../../src/engine/tables/table';
import { LANGUAGES } from '../../src/engine/text/language';
import { worldOf } from '../../src/engine/world';
import { readTables } from '../../src/workbook/read';
import { newGame } from '../support/workbook';
import { CAMPAIGNS, interleaved, randomFor, TOGETHER } from './campaigns';
import { garbled, randomOrders } from './random-orders';
import { accountsOf, unbalanced } from './unbalanced';

const TURNS = [1, 2];
const ADVANCE = { kind: 'advance', autopilot: true };

/** Every tab but History, by its title. */
function tabsIn(book, language = 'en') {
  const { tabs } = book.ok({ call: 'show' });
  const shown = tabs.filter(({ title }) => title !== history.name[language]);
  return Object.fromEntries(shown.map((tab) => [tab.title, tab]));
}

function worldIn(tabs, rulebooks, language = 'en', turn = 1) {
  const grids = tablesOf({ schema: tabsOf(rulebooks) }).map((table) => {
    const { title, rows, percents } = tabs[table.name[language]];
    const cells = rows.map((row) => row.map((value) => ({ value })));
    for (const [row, column] of percents) cells[row][column].format = 'percent';
    return [table, { tab: { title }, cells }];
  });
  const { tables } = readTables(grids, { sides: rulebooks.map(({ sides }) => sides) });
  return worldOf({ turn, language, tables, houseRules: {} }, rulebooks);
}

/** `meddle` gets the workbook just before each turn, and gives the one to go on with. */
function played({ demo, rulebooks }, options = {}) {
  const { language = 'en', typos = 0.2, meddle = (it) => it, length = TURNS.length } = options;
  let book = newGame({ start: { kind: 'demo', demo }, language, seed: 'conformance' });
  let after = tabsIn(book, language);
  const turns = TURNS.slice(0, length).map((turn) => {
    const random = randomFor('workbook', `orders ${turn}`);
    for (const [from, line] of randomOrders(worldIn(after, rulebooks, language, turn), random)) {
      const typed = random.chance(typos) ? garbled(line, random) : line;
      book.tab(orders.name[language]).append([from, typed]);
    }
    const before = tabsIn(book, language);
    book = meddle(book, turn);
    book.resetStats();
    const { report } = book.act(ADVANCE);
    const { reads, writes } = book.stats;
    after = tabsIn(book, language);
    return { before, after, report, calls: { reads, writes } };
  });
  return { book, turns };
}

const plainGames = new Map();
const plainGame = (campaign) => cached(plainGames, campaign, () => played(campaign));

describe.each(CAMPAIGNS)('the demo $demo in a spreadsheet', (campaign) => {
  const { rulebooks } = campaign;
  let plain;
  beforeAll(() => {
    plain = plainGame(campaign);
  });

  test('takes four reads and one write for a turn', () => {
    expect(plain.turns.map(({ calls }) => calls)).toEqual(
      TURNS.map(() => ({ reads: 4, writes: 1 })),
    );
  });

  test('has a Ledger tab that accounts for every change in the other tabs', () => {
    const balances = (tabs, sign) => {
      const world = worldIn(tabs, rulebooks);
      return tablesOf({ schema: tabsOf(rulebooks) }).flatMap((table) =>
        world
          .rows(table)
          .flatMap((row) =>
            accountsOf(table).map((stock) => [
              `${keyOf(table, row).join(', ')}: ${table.columns[stock].header.en}`,
              sign * row[stock],
            ]),
          ),
      );
    };
    for (const { before, after } of plain.turns) {
      const [header, ...lines] = after[ledger.name.en].rows;
      const at = (line, name) => line[header.indexOf(ledger.columns[name].header.en)];
      const entries = [
        ...balances(before, 1),
        ...lines.map((line) => [`${at(line, 'subject')}: ${at(line, 'item')}`, at(line, 'change')]),
        ...balances(after, -1),
      ];
      expect(lines).not.toEqual([]);
      expect(unbalanced(entries)).toEqual([]);
    }
  });

  test('is back at the start after all its turns are undone, and replays them from its orders', () => {
    const book = plain.book.saved();
    // Undo moves no row, so one that left in a turn and came back in a later one stays lower down.
    const sorted = (tab) =>
      tab && { ...tab, rows: tab.rows.map((row) => JSON.stringify(row)).sort() };
    const game = (tabs) =>
      tablesOf({ schema: tabsOf(rulebooks) }).flatMap((table) =>
        table === orders ? [] : sorted(tabs[table.name.en]),
      );
    book.act({ kind: 'undo', turns: TURNS.length });
    expect(game(tabsIn(book))).toEqual(game(plain.turns[0].before));
    for (const { after } of plain.turns) {
      book.act(ADVANCE);
      expect(game(tabsIn(book))).toEqual(game(after));
    }
  });
});

// These replay the game several times over, so the rulebooks share one spreadsheet.
describe('every rulebook in one spreadsheet', () => {
  const campaign = TOGETHER;
  const { rulebooks } = campaign;
  let plain;
  beforeAll(() => {
    plain = plainGame(campaign);
  });

  test('plays the same when it is saved and reloaded before each turn', () => {
    expect(played(campaign, { meddle: (book) => book.saved() }).turns).toEqual(plain.turns);
  });

  test('plays and undoes the same when the rows of every tab are shuffled first', () => {
    const meddle = (book, turn) => {
      for (const table of tabsOf(rulebooks)) {
        const tab = book.tab(table.name.en);
        if (table !== orders) tab.shuffle(turn);
        else {
          const [header, ...rows] = tab.raw();
          const senderOf = (at) => rows[at][0];
          const sequence = interleaved([...rows.keys()], senderOf, randomFor('shuffle', turn));
          tab.fill(
            'A2',
            sequence.map((at) => header.map((_, column) => rows[at][column] ?? null)),
          );
        }
      }
      return book;
    };
    const unsorted = ({ report, after }) => ({
      report,
      tabs: Object.values(after).map(({ rows }) => rows.map((row) => row.join('|')).sort()),
    });
    const { book, turns } = played(campaign, { meddle });
    expect(turns.map(unsorted)).toEqual(plain.turns.map(unsorted));

    meddle(book, 0).act({ kind: 'undo' });
    expect(unsorted({ after: tabsIn(book) })).toEqual(unsorted({ after: turns.at(-1).before }));
  });

  test('is exactly as it was after each turn is undone, and then plays the same again', () => {
    const meddle = (book) => {
      const before = tabsIn(book);
      book.act(ADVANCE);
      book.act({ kind: 'undo' });
      expect(tabsIn(book)).toEqual(before);
      return book;
    };
    // A rerun's report says that it is one.
    const game = ({ after }) =>
      tablesOf({ schema: tabsOf(rulebooks) }).map(({ name }) => after[name.en]);
    expect(played(campaign, { meddle }).turns.map(game)).toEqual(plain.turns.map(game));
  });

  test('shows the same numbers in all four languages', () => {
    const numbersIn = (language) => {
      const { after } = played(campaign, { language, typos: 0, length: 1 }).turns.at(-1);
      const numbers = (row) => row.filter((value) => typeof value === 'number').join(' ');
      return tabsOf(rulebooks)
        .filter((table) => table !== history)
        .map(({ id, name }) => [id, after[name[language]].rows.map(numbers)]);
    };
    const [english, ...others] = LANGUAGES.map(numbersIn);
    for (const other of others) expect(other).toEqual(english);
  });
});
