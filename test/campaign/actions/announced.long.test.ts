/** In this demo Anatolin has 500 funds, and has been told of its event: -65, “Feuding lords”. */
import { emailOf, fileOf, order, setPlayer } from '../features/share/table';
import { ADVANCE, demo, NEW_DICE, reportOf } from './gm';

const BUILD = 'build Market Stonehaven';

/** The announced event takes all the funds. No other bad event takes more than 75. */
function ruined() {
  const book = demo('empire');
  expect(reportOf(book)).toContain('Anatolin — Feuding lords');
  book.tab('Events').set(['Feuding lords', 'Effect'], 'Funds -500');
  book.tab('Orders').deleteRows(2, 7);
  return book;
}

const paste = (book) => book.ok({ call: 'readPost', from: 'Player 1', text: BUILD, mode: 'add' });
const openingIn = (report) =>
  report.split('\n').filter((line) => /the event roll|^News from/.test(line));
const previewed = (book) => book.ok({ call: 'preview' }).report.split('quarter 2')[0];

describe('an announced event is fixed', () => {
  test('in Paste and in its reply', () => {
    const { lines, reply } = paste(ruined());
    expect(lines).toMatchObject([{ state: 'rejected' }]);
    expect(reply).toContain(lines[0].remark);
  });

  test('in the console, the confirmation and check, as in the turn', () => {
    const book = ruined();
    book.tab('Orders').append(['Anatolin', BUILD]);
    expect(book.ok({ call: 'status' }).rejected).toHaveLength(1);
    expect(book.ok({ call: 'check' }).notes.join()).toContain('will be rejected');
    const [anatolin] = book.ok({ call: 'outlook' }).sides;
    expect(anatolin.rejected).toHaveLength(1);
    const { notes, report } = book.act(ADVANCE);
    expect(notes.join()).toContain('will be rejected');
    expect(report).toContain(anatolin.rejected[0]);
  });

  test('in the answer that Collect writes', () => {
    const book = ruined();
    const { remark } = paste(book).lines[0];
    setPlayer(book, 'Player 1', 'E-mail', emailOf('Ann'));
    setPlayer(book, 'Player 1', 'Player', 'Ann');
    book.ok({ call: 'share', playerFiles: true });
    const file = fileOf(book, 'Ann');
    order(file, [BUILD]);
    book.ok({ call: 'collect' });
    expect(file.tab('Orders').raw().join()).toContain(remark);
  });

  test.each([
    ['a new game', []],
    ['a turn', [ADVANCE]],
    ['an undo', [ADVANCE, ADVANCE, { kind: 'undo' }]],
    ['new dice', [ADVANCE, NEW_DICE]],
  ])('in Preview after %s', (_, actions) => {
    const book = demo('empire', ...actions);
    const shown = openingIn(book.ok({ call: 'preview' }).report.split(/Year \d, quarter/)[1]);
    expect(shown).toEqual(openingIn(book.act(ADVANCE).report.split(/Year \d, quarter/)[1]));
  });

  test('in the first turn of every run of a forecast', () => {
    const book = ruined();
    book.tab('Events').set(['Feuding lords', 'Effect'], 'Funds +900000');
    const { runs } = book.ok({ call: 'forecastRuns', turns: 1, runs: 4, seed: 'any' });
    expect(runs.length).toBeGreaterThan(1);
    for (const [{ figures }] of runs) expect(Math.max(...figures.flat())).toBeGreaterThan(900_000);
  });

  test('when it is another’s move against the player, though autopilots are left out of a reply', () => {
    const book = ruined();
    book.tab('Events').set(['Feuding lords', 'Effect'], 'Faith +1');
    // Ostrel’s announced move is the first of the list. Of the three others, Anatolin is the first.
    book.tab('Foreign moves').set(['Arms for malcontents', 'Effect on another'], 'Funds -500');
    book.tab('Table dice').append(['', 'empire/situation Ostrel other', 1]);
    const { lines, reply } = paste(book);
    expect(lines).toMatchObject([{ state: 'rejected' }]);
    expect(reply).toContain(lines[0].remark);
  });
});

describe('what has not been announced is not betrayed', () => {
  test('by an edit that leads the opening to a new roll', () => {
    const book = demo('empire');
    // Velmark’s 46 was no event. Now it is a good one, and which has never been drawn.
    book.tab('House rules').set(['empire/event.good-from', 'Value'], 40);
    const drawn = Array.from({ length: 8 }, () => /Velmark — [^:(]+/.exec(previewed(book))[0]);
    expect(new Set(drawn).size).toBeGreaterThan(1);
  });

  test('by a reply, of an event that the GM has written since', () => {
    const book = ruined();
    book.tab('Events').set(['Feuding lords', 'Effect'], 'Faith +1');
    const { reply } = paste(book);
    book.tab('Written events').append(['Anatolin', 'Theft', 'Funds -500']);
    expect(paste(book)).toMatchObject({ lines: [{ state: 'rejected' }], reply });
  });

  test('by a copy of the file, which makes no secret to rehearse', () => {
    const copy = demo('empire').copy();
    const openings = Array.from({ length: 4 }, () => openingIn(previewed(copy)).join());
    expect(new Set(openings).size).toBeGreaterThan(1);
  });
});
