/**
 * The work that is no action, with each kind of failure at each of its calls to Google: it never
 * claims more or less than it did, and doing it again puts everything right.
 */
import { ExecutionError } from '../../../../src/local/host/errors';
import { sharingOf } from '../../../../src/local/host/file/access';
import { workbook } from '../../../support/workbook';
import { sha256, turnOf } from '../../actions/gm';
import { emailOf, fileOf, game, order, ordersOf, setPlayer, shared, textOf } from './table';

const [GOBLINS, ELVES, ORCS] = ['invest Goblins 1000', 'invest Elves 2000', 'invest Orcs 3000'];
const HOUR = 3_600_000;
const NOTHING_CHANGED = /nothing was changed|is as it was/i;
const HAS_EFFECT = /batchUpdate|setProperty|create|remove|add(Editor|Viewer)/;

/**
 * Every failure that could leave a different state or message. Dying before a call is the same as
 * dying after the last one with an effect, and between two of those, like calls fail alike.
 */
function faultsOf(calls) {
  const seen = new Set();
  return calls.flatMap((of, index) => {
    const at = calls.slice(0, index + 1).filter((name) => name === of).length;
    const hasEffect = HAS_EFFECT.test(of);
    if (hasEffect) seen.clear();
    else if (!/^(Sheets|Drive|Utilities)\.|getProperty|getEditors|Trigger/.test(of)) return [];
    else if (seen.has(of) && of !== 'Sheets.Spreadsheets.get') return [];
    seen.add(of);
    const faults = [
      'error',
      ...(hasEffect ? ['landThenThrow', 'landThenKill'] : []),
      ...(of.startsWith('Drive.') ? ['domainPolicy', 'notFound'] : []),
    ];
    return faults.map((fault) => ({ fault, of, at }));
  });
}

/** Gives nothing if the execution was killed, or was a trigger's and threw. */
function attempt(book, request) {
  try {
    return request ? book.call(request) : void book.run('everyHour', [], { unattended: true });
  } catch (error) {
    if (!(error instanceof ExecutionError)) throw error;
    if (error.ending === 'killed' || (!request && error.ending === 'threw')) return undefined;
    throw error;
  }
}

const withoutMessages = (key, value) =>
  key.startsWith('share') ? value.replace(/"message":"[^"]*"/, '') : value;

/** Calls `check` after each failure. Without a request, it is the hourly check that fails. */
function underFaults(start, request, check) {
  const visible = ({ state }) => JSON.stringify([state.spreadsheets, state.sharing]);
  const json = JSON.stringify(start.state);
  const copy = () => workbook(JSON.parse(json), { now: start.now, triggers: false });
  const { calls } = request
    ? copy().run('turnwrightCall', [JSON.stringify(request)])
    : copy().run('everyHour', [], { unattended: true });
  expect(calls.filter((name) => HAS_EFFECT.test(name))).not.toEqual([]);
  const checked = new Set();
  for (const { fault, ...moment } of faultsOf(calls)) {
    const book = copy();
    book.inject(fault, moment);
    try {
      const reply = attempt(book, request);
      const said = JSON.stringify(reply ?? '');
      if (NOTHING_CHANGED.test(said)) expect(visible(book) === visible(start)).toBe(true);
      const claimsSuccess = reply?.ok === true && !reply.result.failed?.length;
      // Many failures end alike, and the check is the dear part.
      const outcome = sha256(JSON.stringify([book.state, claimsSuccess, !reply], withoutMessages));
      if (!checked.has(outcome)) check(book, claimsSuccess, !reply);
      checked.add(outcome);
    } catch (error) {
      error.message = `${fault} at call ${moment.at} of ${moment.of}\n${error.message}`;
      throw error;
    }
  }
}

/** Who can open what, as Google has it: `link` or an address for each file that is open. */
const accessIn = ({ state }) =>
  Object.keys(state.spreadsheets).flatMap((id) => {
    const { guests, byLink } = sharingOf(state, id);
    return [...(byLink ? ['link'] : []), ...Object.keys(guests)];
  });

function expectShownAsOn(book) {
  const { on } = book.ok({ call: 'sharing' });
  if (accessIn(book).includes('link')) expect(on.board).toBe(true);
  if (accessIn(book).includes(ANN)) expect(on.playerFiles || on.openGame).toBe(true);
}

const ANN = emailOf('Ann');
const [ON, OFF] = [true, false].map((on) => ({ call: 'share', board: on, playerFiles: on }));

/** Only Ann has a file, as a second would meet the same failures. */
function table() {
  const book = game(['Ann', 'Bob']);
  setPlayer(book, 'Bob', 'E-mail', '');
  return book;
}

test('sharing', () => {
  underFaults(table(), ON, (book, claimsSuccess) => {
    expectShownAsOn(book);
    if (!claimsSuccess) book.ok(ON);
    expect(accessIn(book).sort()).toEqual([ANN, 'link']);
  });
});

test('stopping', () => {
  underFaults(shared(table()), OFF, (book, claimsSuccess) => {
    expectShownAsOn(book);
    const again = book.saved();
    if (!claimsSuccess) book.ok(OFF);
    expect(accessIn(book)).not.toContain(ANN);
    expect(accessIn(book)).not.toContain('link');
    again.ok(ON);
    expect(accessIn(again).sort()).toEqual([ANN, 'link']);
  });
});

test('making a file again', () => {
  const request = { call: 'remake', player: 'Ann' };
  const start = table();
  start.ok({ call: 'share', playerFiles: true });
  underFaults(start, request, (book, claimsSuccess) => {
    if (!claimsSuccess) book.ok({ call: 'publish' });
    expect(accessIn(book)).toEqual([ANN]);
    expect(fileOf(book, 'Ann').titles()).toContain('Orders');
  });
});

test('opening a game, and closing it', () => {
  const start = table();
  start.tab('House rules').set(['campaign/secrets.open-game', 'Value'], true);
  for (const openGame of [true, false]) {
    const request = { call: 'share', openGame };
    underFaults(start, request, (book, claimsSuccess) => {
      expectShownAsOn(book);
      if (!claimsSuccess) book.ok(request);
      expect(accessIn(book)).toEqual(openGame ? [ANN] : []);
      expect(book.file.sheets.filter(({ protections }) => !!protections !== openGame)).toEqual([]);
    });
    start.ok(request);
  }
});

test('collecting, with the line changed before the next try', () => {
  const start = table();
  start.ok({ call: 'share', playerFiles: true });
  order(fileOf(start, 'Ann'), [GOBLINS]);
  start.ok({ call: 'collect' });
  const { id } = order(fileOf(start, 'Ann'), [ELVES]);
  underFaults(start, { call: 'collect' }, (book, claimsSuccess) => {
    const possible = claimsSuccess ? [ELVES] : [GOBLINS, ELVES];
    expect(possible.map((line) => [`Ann: ${line}`])).toContainEqual(ordersOf(book));
    order(book.openAs(ANN, id), [ORCS]);
    book.ok({ call: 'collect' });
    expect(ordersOf(book)).toEqual([`Ann: ${ORCS}`]);
  });
});

describe('the hourly check', () => {
  function waiting(hours) {
    const book = workbook(table().state, { now: Date.parse('2027-01-01T12:00Z'), triggers: false });
    const schedule = { deadline: '2027-01-01 14:00', turnLength: '7', automatic: 'deadline' };
    book.ok({ call: 'reschedule', schedule });
    book.ok({ call: 'share', playerFiles: true });
    const { id } = order(fileOf(book, 'Ann'), [GOBLINS]);
    book.sleep(hours * HOUR);
    return { start: book, annIn: (each) => each.openAs(ANN, id) };
  }
  const heldBack = (book) =>
    book.rows('Campaign').find((row) => row.Setting === 'Held back')?.Value;
  const anHourLater = (book) => {
    book.sleep(HOUR);
    book.run('everyHour', [], { unattended: true });
  };
  const spending = (book) =>
    book.rows('Ledger').flatMap(({ Change }) => ([-1000, -2000].includes(Change) ? Change : []));

  test('plays a turn that is due once, with its orders, and publishes it', () => {
    const { start, annIn } = waiting(2);
    underFaults(start, undefined, (book) => {
      expect(heldBack(book) ?? '').not.toMatch(turnOf(book) === 1 ? NOTHING_CHANGED : /./);
      anHourLater(book);
      expect([turnOf(book), spending(book), heldBack(book) ?? '']).toEqual([2, [-1000], '']);
      expect(textOf(annIn(book), 'Report')).toContain('Before turn 2');
    });
  });

  test('collects ahead of the deadline without doubling a line', () => {
    const { start, annIn } = waiting(0.5);
    underFaults(start, undefined, (book) => {
      order(annIn(book), [ELVES]);
      anHourLater(book);
      expect([turnOf(book), ordersOf(book)]).toEqual([1, [`Ann: ${ELVES}`]]);
    });
  });
});

describe('an edit of one write says whether it was made:', () => {
  const DECISION = { rule: 'diaspora/victory', subject: 'Ann' };
  const schedule = { deadline: '31.01.2090 20:00', turnLength: '7', automatic: 'deadline' };
  const setting = (name) => (book) =>
    book.rows('Campaign').find((row) => row.Setting === name)?.Value;
  let start;

  beforeAll(() => {
    start = table();
    start.ok({ call: 'reschedule', schedule: { deadline: '2090-01-01', timeZone: 'Asia/Seoul' } });
    start.tab('Decisions').append({ Rule: DECISION.rule, Subject: DECISION.subject });
    start.tab('Orders').append({ From: 'Ann', Order: GOBLINS, Status: 'proposed' });
  });

  test.each([
    ['setting the deadline', { call: 'reschedule', schedule }, setting('Deadline')],
    ['extending it', { call: 'extend', by: '2 days' }, setting('Deadline')],
    ['pausing', { call: 'pause' }, setting('Paused since')],
    [
      'answering a decision',
      { call: 'decide', ...DECISION, answer: 'play on' },
      (book) => book.rows('Decisions')[0].Answer,
    ],
    [
      'judging a proposal',
      { call: 'judge', proposals: [{ from: 'Ann', typed: GOBLINS }], approved: true },
      (book) => book.rows('Orders')[0].Status,
    ],
  ])('%s', (_, request, cellIn) => {
    underFaults(start, request, (book, claimsSuccess, wasKilled) => {
      if (!wasKilled) expect(cellIn(book) !== cellIn(start)).toBe(claimsSuccess);
    });
  });

  test('extending a deadline that the board shows', () => {
    const withBoard = start.saved();
    withBoard.ok({ call: 'share', board: true });
    underFaults(withBoard, { call: 'extend', by: '2 days' }, (book, claimsSuccess, wasKilled) => {
      const deadline = claimsSuccess ? '2090-01-03' : '2090-01-01';
      if (!wasKilled) expect(setting('Deadline')(book)).toBe(deadline);
    });
  });
});
