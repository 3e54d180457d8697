import { playRuns } from '../../../../src/campaign/features/forecast/runs';
import { bandOf } from '../../../../src/campaign/features/forecast/summary';
import { tooLong } from '../../../../src/campaign/features/forecast/texts';
import { campaignTable } from '../../../../src/campaign/storage/tables/campaign';
import { TableMap } from '../../../../src/engine/tables/table-map';
import { eventsPerTurn } from '../../../../src/rulebooks/civilization/tables/house-rules';
import { kiero } from '../../../../src/rulebooks/kiero';
import { rowFor, yieldTable } from '../../../../src/rulebooks/kiero/tables/yield-table';
import { demoPosition } from '../../../conformance/campaigns';
import { workbook } from '../../../support/workbook';
import { ADVANCE, demo, reportOf } from '../../actions/gm';

/** Every slice, at the pace that the add-on asks for. */
function forecastOf(book, asked) {
  const question = { seed: 'test', ...asked };
  book.sleep(60_000);
  const slices = [];
  do {
    const reply = book.call({ call: 'forecastRuns', ...question, from: slices.at(-1)?.next });
    if (!reply.ok)
      throw new Error([reply.title, ...reply.troubles.map(({ text }) => text)].join('\n'));
    slices.push(reply.result);
    book.sleep(reply.result.paceMs);
  } while (slices.at(-1).next);
  const played = slices.flatMap(({ runs }) => runs);
  const found = book.ok({ call: 'forecast', ...question, game: slices[0].game, played });
  return { ...found, played, slices };
}

const placeOf = ({ figures }, title) => figures.findIndex(({ table }) => table.title === title);
const figureOf = (found, title) => found.figures[placeOf(found, title)];

function imported(tabs) {
  const book = workbook();
  const start = {
    kind: 'import',
    tabs: Object.entries(tabs).map(([title, rows]) => ({ title, rows })),
  };
  book.ok({ call: 'newGame', start, seed: 'test' });
  return book;
}

/** One hex, worked by 1,000 families, with no modifier. */
const farm = () =>
  imported({
    Domains: [
      ['Domain', 'Families', 'Food'],
      ['Ashford', '1000', '0'],
    ],
    Hexes: [
      [
        'Hex',
        'Domain',
        'Terrain',
        'Food potential',
        'Goods potential',
        'Materials potential',
        'Food families',
      ],
      ['A1', 'Ashford', 'Plains', '10', '1', '1', '1000'],
    ],
  });

const FACES = [1, 2, 3, 4, 5, 6];
const TOTALS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => a + b + c)));

describe('one Kiero harvest, 1,000 times', () => {
  const RUNS = 1000;
  let book, found, yields;
  beforeAll(() => {
    book = farm();
    const changes = [{ rule: 'kiero/stores.food-per-family', value: '0.5' }];
    found = forecastOf(book, { turns: 1, runs: RUNS, changes });
    yields = book
      .formula('KIERO_YIELD', [
        1000,
        10,
        TOTALS.map((total) => [rowFor(yieldTable.printed('en'), total).quality]),
      ])
      .map(([net]) => net)
      .sort((a, b) => a - b);
  }, 180_000);

  test('converges on KIERO_EXPECTED', () => {
    const expected = book.formula('KIERO_EXPECTED', [1000, 10]);
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    const deviation = Math.sqrt(mean(yields.map((net) => (net - expected) ** 2)));
    const harvests = found.played.map(([{ figures }]) => figures[placeOf(found, 'Net harvest')][0]);
    expect(Math.abs(mean(harvests) - expected)).toBeLessThan((3 * deviation) / Math.sqrt(RUNS));
  });

  test('has the median of 3d6, inside its band', () => {
    const [{ low, median, high }] = figureOf(found, 'Net harvest').fans[0].bands;
    expect([yields[107], yields[108]]).toContain(median[0]);
    expect(low[0]).toBeLessThan(median[0]);
    expect(high[0]).toBeGreaterThan(median[0]);
  });

  test('has a famine in just the runs whose harvest is less than is eaten', () => {
    for (const [, { figures, befell }] of found.played) {
      expect(befell[0]).toEqual(figures[placeOf(found, 'Net harvest')][0] < 500 ? ['Ashford'] : []);
    }
    const [what, who, , chance] = found.chances.rows[0];
    expect([what, who]).toEqual(['Famine', 'Ashford']);
    const exact = yields.filter((net) => net < 500).length / 216;
    expect(Math.abs(parseFloat(chance) / 100 - exact)).toBeLessThan(0.05);
  });

  test('plays both sets of house rules on the same dice', () => {
    const harvests = (set) =>
      found.played.map((run) => run[set].figures[placeOf(found, 'Net harvest')]);
    expect(harvests(1)).toEqual(harvests(0));
    expect(found.legend).toEqual([
      'A: kiero/stores.food-per-family = 0',
      'B: kiero/stores.food-per-family = 0.5',
    ]);
  });

  test('comes in slices, and says how many runs it rests on', () => {
    expect(found.slices.length).toBeGreaterThan(1);
    expect(found.title).toBe('1 turn ahead, from 1,000 runs on throwaway dice');
  });
});

test('leaves the workbook, the properties and the real dice untouched', () => {
  const book = demo('kiero');
  const twin = book.saved();
  book.resetStats();
  forecastOf(book, { turns: 2, runs: 3, autopilot: true, seed: undefined });
  expect(book.stats.writes).toBe(0);
  expect(JSON.stringify(book.state)).toBe(JSON.stringify(twin.state));
  for (const each of [book, twin]) each.act(ADVANCE);
  expect(reportOf(book)).toBe(reportOf(twin));
});

test('owes nothing to the secret or to Table dice', () => {
  const book = farm();
  const [question, copy] = [{ turns: 3, runs: 10 }, book.copy()];
  copy.tab('Table dice').fill('B2', [['kiero/quality A1 food', 18]]);
  const before = JSON.stringify(copy.state);
  const { played } = forecastOf(book, question);
  expect(forecastOf(copy, question).played).toEqual(played);
  expect(JSON.stringify(copy.state)).toBe(before);
  expect(forecastOf(book, { ...question, seed: undefined }).played).not.toEqual(played);
});

test('a game without dice goes as forecast, standing orders and all', () => {
  const book = demo('diaspora');
  const [{ Patron: patron }] = book.rows('Patrons');
  book
    .tab('Orders')
    .fill('A20', [[patron, `every turn invest ${book.rows('Diasporas')[0].Race} 100`]]);
  const { fans } = figureOf(forecastOf(book, { turns: 3, runs: 2 }), 'Money');
  const money = () => book.tab('Patrons').value([patron, 'Money']);
  const path = [money(), ...[1, 2, 3].map(() => book.act(ADVANCE) && money())];
  expect(fans.find(({ name }) => name === patron).bands).toEqual([
    { low: path, median: path, high: path },
  ]);
});

test('silent sides play only if autopilot is asked for', () => {
  const book = demo('diaspora');
  const [idle, playing] = [false, true].map((autopilot) =>
    forecastOf(book, { turns: 3, runs: 1, autopilot }),
  );
  expect(figureOf(playing, 'Money').fans).not.toEqual(figureOf(idle, 'Money').fans);
});

test('gives the chances of victory, extinction and leaving the game', () => {
  const book = imported({
    Diasporas: [
      ['Race', 'Population', 'Income', 'Growth', 'Attack', 'Defence', 'Turn order'],
      ['Elves', '1000', '1%', '0%', '1%', '1%', '1'],
      ['Gnomes', '1', '1%', '-50%', '1%', '1%', '2'],
    ],
    Patrons: [
      ['Patron', 'Money'],
      ['Anna', '100'],
      ['Boris', '0'],
    ],
  });
  expect(forecastOf(book, { turns: 2, runs: 2 }).chances.rows).toEqual([
    ['Victory', 'Anna', '100%'],
    ['Extinction', 'Gnomes', '100%'],
    ['Out of the game', 'Boris', '100%'],
  ]);
});

test('with several rulebooks, says whose each chance is', () => {
  const { chances } = forecastOf(demo('all'), { turns: 1, runs: 1 });
  expect(chances.rows.map(([what]) => what)).toEqual(
    expect.arrayContaining(['Kiero · Famine', 'Empire · Famine', 'Civilization · Revolution']),
  );
});

test('an unrest of 5 brings a revolution on 5 faces of the d20', () => {
  const book = imported({
    Terrain: [['.', '.', '.']],
    Nations: [
      ['Nation', 'Population', 'Unrest'],
      ['Gaul', '10', '0'],
      ['Persia', '10', '20'],
      ['Rome', '10', '5'],
    ],
    'Owned cells': [
      ['Cell', 'Nation'],
      ['A1', 'Gaul'],
      ['B1', 'Persia'],
      ['C1', 'Rome'],
    ],
  });
  const changes = [{ rule: eventsPerTurn.id, value: '0' }];
  const { rows } = forecastOf(book, { turns: 1, runs: 200, changes }).chances;
  const withoutEvents = Object.fromEntries(
    rows.flatMap(([what, who, , chance]) =>
      what === 'Revolution' ? [[who, parseFloat(chance)]] : [],
    ),
  );
  expect([withoutEvents.Gaul ?? 0, withoutEvents.Persia]).toEqual([0, 100]);
  // Three standard errors.
  expect(Math.abs(withoutEvents.Rome - 25)).toBeLessThan(300 * Math.sqrt((0.25 * 0.75) / 200));
});

test('tells of runs that a rule stopped', () => {
  const book = demo('diaspora');
  book.tab('Patrons').set([book.rows('Patrons')[0].Patron, 'Money'], 1e15);
  const { notes, figures } = forecastOf(book, { turns: 20, runs: 2 });
  expect(notes.at(-1)).toMatch(/^2 runs stopped early.* past 10\^15/);
  expect(figures[0].turns).toEqual([0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20]);
});

describe('a slow server', () => {
  /** The host's clock stands still while code runs, so this one moves whenever it is read. */
  const slowed = (ms) => {
    let time = 0;
    const platform = { now: () => new Date((time += ms)).toISOString() };
    const rulebooks = [kiero];
    const position = demoPosition(rulebooks, 'en', 'test');
    const grids = new TableMap([[campaignTable, { cells: [[{ value: 'Setting' }]] }]]);
    const sound = { grids, settings: {}, sheets: new TableMap(), troubles: [], rivalries: [] };
    return playRuns(
      { ...sound, platform, rulebooks, position },
      { turns: 5, runs: 50, seed: 'test' },
    );
  };

  test('ends the slice early', () => {
    expect(slowed(1000)).toMatchObject({ done: 1, total: 50 });
  });

  test('gives up a run long before the time limit', () => {
    expect(() => slowed(30_000)).toThrow(expect.objectContaining({ title: tooLong }));
  });
});

test('refuses to go on if the game changes between slices', () => {
  const book = farm();
  const question = { turns: 1, runs: 2 };
  const { game } = book.ok({ call: 'forecastRuns', ...question });
  book.tab('Domains').set(['Ashford', 'Food'], 5);
  const from = { run: 1, seed: 'test', game };
  expect(book.call({ call: 'forecastRuns', ...question, from }).title).toMatch(/game changed/);
});

test.each([
  ['kiero/yield.retaned', '1', /kiero\/yield\.retained/],
  ['kiero/yield.retained', 'lots', /kiero\/yield\.retained: found “lots”, expected a number/],
  ['diaspora/vote.majority', '60%', /does not use/],
])('refuses a second set with %s = %s', (rule, value, expected) => {
  expect(() => forecastOf(farm(), { turns: 1, runs: 1, changes: [{ rule, value }] })).toThrow(
    expected,
  );
});

test('a band is the tenth, the middle and the ninetieth of a hundred', () => {
  const paths = Array.from({ length: 100 }, (_, n) => [100 - n, 7]);
  expect(bandOf(paths)).toEqual({ low: [10, 7], median: [50, 7], high: [90, 7] });
});
