/**
 * Whatever works in slices ends each one in time, though bytes take time to carry. The line is made so
 * slow that reading this small game takes longer than reading all five demos at ten times their size.
 */
import { ADVANCE, turnOf } from '../campaign/actions/gm';
import { HOUR } from '../campaign/features/deadline/game';
import { emailOf, game, order, ordersOf } from '../campaign/features/share/table';
import { workbook } from '../support/workbook';

const NAMES = Array.from({ length: 45 }, (_, at) => `House ${at + 11}`);
/** Half of the 35 MB that a turn of that game reads, at a second each. */
const LARGEST_READ_MS = 17_500;

function slow(turns = 0) {
  const quick = game(NAMES);
  for (let turn = 0; turn < turns; turn++) quick.act(ADVANCE);
  quick.resetStats();
  quick.ok({ call: 'status' });
  const msPerMegabyte = (LARGEST_READ_MS / quick.stats.bytesRead) * 1e6;
  return workbook(quick.state, { msPerMegabyte });
}

/** The host kills an execution at six minutes, which `ok` would throw on. */
function slices(book, requestAfter, isLast) {
  const results = [];
  do {
    results.push(book.ok(requestAfter(results.at(-1))));
  } while (!isLast(results.at(-1)) && results.length < 20);
  expect(isLast(results.at(-1))).toBe(true);
  return results;
}

const untilFinished = (book, call) =>
  slices(
    book,
    () => ({ call }),
    ({ finished }) => finished,
  );

test('files are published and collected from, by hand and by the hourly check', () => {
  const book = slow();
  expect(book.ok({ call: 'share', board: true, playerFiles: true }).finished).toBe(false);
  expect(untilFinished(book, 'publish').at(-1).title).toBe('46 files are up to date.');
  for (const { name, id } of book.ok({ call: 'sharing' }).players) {
    order(book.openAs(emailOf(name), id), ['invest Goblins 10']);
  }
  untilFinished(book, 'collect');
  expect(ordersOf(book)).toHaveLength(NAMES.length);

  const deadline = new Date(book.now + HOUR / 2).toISOString().slice(0, 16).replace('T', ' ');
  const schedule = { deadline, turnLength: '7 days', timeZone: 'UTC', automatic: 'deadline' };
  book.ok({ call: 'reschedule', schedule });
  expect(book.sleep(6 * HOUR).filter((run) => 'ending' in run)).toEqual([]);
  expect(turnOf(book)).toBe(2);
  expect(untilFinished(book, 'publish').at(-1).failed).toEqual([]);
}, 120_000);

test('a board is given a long chronicle', () => {
  const book = slow(12);
  book.ok({ call: 'share', board: true });
  expect(untilFinished(book, 'publish').at(-1).failed).toEqual([]);
}, 120_000);

test('History is verified', () => {
  const asked = (last) => ({ call: 'verify', from: last?.next });
  expect(slices(slow(6), asked, ({ next }) => !next).at(-1).passed).toBe(true);
}, 120_000);

test('a forecast is played', () => {
  const asked = (last) => ({
    call: 'forecastRuns',
    turns: 10,
    runs: 30,
    seed: 'a',
    from: last?.next,
  });
  expect(slices(slow(), asked, ({ next }) => !next).at(-1).done).toBe(30);
}, 120_000);
