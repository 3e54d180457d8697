/** Every call that writes to a campaign, with each kind of failure at each of its calls to Google. */
import { ExecutionError } from '../../../src/local/host/errors';
import { workbook } from '../../support/workbook';
import { ADVANCE, cellsOf, demo, SURVEY, turnOf, UNDO } from './gm';

const FAULTS = ['error', 'quota', 'kill', 'landThenThrow', 'landThenKill'];

const confirmed = (action) => (book) => ({
  call: 'commit',
  action,
  token: book.ok({ call: 'prepare', action }).token,
});
const played = () => demo('diaspora', ADVANCE);
const firstPlayer = (book) => book.rows('Players')[0].Player;
const edited = (edit) => () => {
  const book = played();
  edit(book);
  return book;
};

const WRITES = {
  'New game': [
    workbook,
    () => ({ call: 'newGame', start: { kind: 'demo', demo: 'diaspora' }, seed: 'test' }),
  ],
  'Advance turn': [() => demo('kiero'), confirmed(ADVANCE)],
  Undo: [played, confirmed(UNDO)],
  'Undo of two turns, with new dice': [
    () => demo('kiero', ADVANCE, ADVANCE),
    confirmed({ kind: 'undo', turns: 2, newDice: true }),
  ],
  'a menu command': [() => demo('kiero'), confirmed(SURVEY)],
  'starting a fight': [
    () => demo('empire'),
    (book) => {
      const [{ free }] = book.ok({ call: 'contests', format: 'plain' }).arenas;
      const between = ['Sarkesh army 1', 'Ostrel army 1'].map(
        (name) => free.find((each) => each.name === name).id,
      );
      return confirmed({ kind: 'contest', rulebook: 'empire', between })(book);
    },
  ],
  'Add a player': [
    played,
    confirmed({ kind: 'addPlayer', player: 'Zed', side: 'Latecomer', rulebook: 'diaspora' }),
  ],
  'Replace a player': [
    played,
    (book) => confirmed({ kind: 'replacePlayer', player: firstPlayer(book), by: 'Zed' })(book),
  ],
  'Retire a player': [
    played,
    (book) => confirmed({ kind: 'retirePlayer', player: firstPlayer(book), sides: 'leave' })(book),
  ],
  Rename: [
    played,
    (book) => confirmed({ kind: 'rename', of: 'player', name: firstPlayer(book), to: 'Zed' })(book),
  ],
  'Finish a rename': [
    edited((book) => book.tab('Patrons').set('A2', 'Zed')),
    confirmed({ kind: 'finishRename' }),
  ],
  'Advance turn, with History deleted': [
    edited((book) => book.tab('History').delete()),
    confirmed(ADVANCE),
  ],
  Language: [played, confirmed({ kind: 'language', language: 'ko' })],
  'Repair layout': [edited((book) => book.tab('Patrons').delete()), () => ({ call: 'repair' })],
  'Paste orders': [
    played,
    (book) => ({
      call: 'filePost',
      from: firstPlayer(book),
      turn: 2,
      text: 'invest Goblins 100',
      mode: 'add',
    }),
  ],
};

/** History's entries differ by their time and stamp, so of those only the revisions are compared. */
function contentOf(book) {
  return book.titles().map((title) => {
    const rows = book.tab(title).raw();
    const isHistory = rows.some((row) => String(row[5]).startsWith('sha256:'));
    return [title, isHistory ? [...new Set(rows.map(([revision]) => revision))] : rows];
  });
}

function attempt(book, request) {
  try {
    return book.call(request);
  } catch (error) {
    if (error instanceof ExecutionError && error.ending === 'killed') return undefined;
    throw error;
  }
}

test.each(Object.entries(WRITES))(
  '%s leaves the old state or the new, says which, and can be tried again',
  (_, [begin, requestFor]) => {
    const start = begin();
    const request = requestFor(start);
    const before = cellsOf(start);
    const calm = start.saved();
    const { calls, value } = calm.run('turnwrightCall', [JSON.stringify(request)]);
    expect(JSON.parse(value).ok).toBe(true);
    expect(calls.filter((name) => name.endsWith('batchUpdate'))).toHaveLength(1);
    const after = contentOf(calm);

    calls.forEach((of, index) => {
      const at = calls.slice(0, index + 1).filter((name) => name === of).length;
      // A call that changes nothing fails in the same way whether it has landed or not.
      const hasEffect = /batchUpdate|setProperty|tryLock/.test(of);
      for (const fault of hasEffect ? FAULTS : ['error', 'kill']) {
        const book = start.saved();
        book.inject(fault, { of, at });
        const reply = attempt(book, request);
        const changed = cellsOf(book) !== before;
        const seen = { fault, of, at, writes: Math.max(1, book.stats.writes), ok: reply?.ok };
        expect(seen).toEqual({ ...seen, writes: 1, ok: reply && changed });
        if (reply && !reply.ok) expect(reply.title).toMatch(/nothing was changed|is as it was/);
        if (!changed && hasEffect) book.ok(request);
        if (changed || hasEffect) expect(contentOf(book)).toEqual(after);
      }
    });
  },
  300_000,
);

describe('a file near Google’s limit of ten million cells', () => {
  function crowded(free) {
    const book = demo('diaspora');
    book.addTab('Scratch');
    const grids = book.file.sheets.map(({ properties }) => properties.gridProperties);
    const scratch = grids.pop();
    const used = grids.reduce((cells, grid) => cells + grid.rowCount * grid.columnCount, 0);
    Object.assign(scratch, { columnCount: 1, rowCount: 10_000_000 - used - free });
    return book;
  }

  test('is warned of, and still plays while there is room', () => {
    const book = crowded(100_000);
    expect(book.act(ADVANCE).notes.join('\n')).toMatch(/9,900,000 of the 10,000,000.*“Scratch”/);
    expect(turnOf(book)).toBe(2);
  });

  test('is left as it was when there is none, with the tab to trim', () => {
    const book = crowded(0);
    const before = cellsOf(book);
    const reply = book.call(confirmed(ADVANCE)(book));
    expect(reply.title).toContain('is as it was');
    expect(reply.title).not.toContain('in a minute');
    expect(reply.troubles[0].text).toContain('starting with “Scratch”');
    expect(cellsOf(book)).toBe(before);
  });
});

test.each([
  ['a tab is deleted', (book) => book.tab('Influence').delete()],
  ['a column is deleted', (book) => book.tab('Patrons').deleteColumns('Money')],
  ['a header is reworded', (book) => book.tab('Patrons').set('B1', 'Purse')],
])('if %s between confirming and writing, nothing is written', (_, meddle) => {
  const book = played();
  const request = confirmed(ADVANCE)(book);
  meddle(book);
  const before = cellsOf(book);
  expect(book.call(request).ok).toBe(false);
  expect(cellsOf(book)).toBe(before);
});
