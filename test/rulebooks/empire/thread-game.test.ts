import { newGame, workbook } from '../../support/workbook';

const start = { kind: 'game', rulebooks: ['empire'], players: ['Arden', 'Brenn'] };
const founded = newGame({ start, preset: 'thread', seed: 'thread' });
const setRule = (book, rule, value) => book.tab('House rules').set([rule, 'Value'], value);

/** With the forum's dice off, so that a turn needs no pasting. */
function threadGame() {
  const book = founded.saved();
  setRule(book, 'campaign/dice.thread', null);
  return book;
}

test('the thread plays the first faction, and the GM’s autopilot the rest', () => {
  expect(founded.rows('Players')).toMatchObject([
    { Player: 'The thread', Sides: 'Arden', Autopilot: false },
    { Player: 'GM', Sides: 'Brenn', Autopilot: true },
  ]);
});

test('the public sees the thread’s stocks, and not the GM’s', () => {
  const [{ rows }] = founded.ok({ call: 'show', tab: 'Factions', as: 'public' }).tabs;
  const funds = (side) => rows.find(([name]) => name === side)[rows[0].indexOf('Funds')];
  expect(funds('Arden')).toBe(founded.tab('Factions').value(['Arden', 'Funds']));
  expect(funds('Brenn')).toBe('');
});

test('an order is a proposal: it waits until it is approved, and a struck one never runs', () => {
  const book = threadGame();
  book.tab('Factions').set(['Arden', 'Administrative points'], 500);
  book.tab('Orders').append({ From: 'The thread', Order: 'stabilise' });
  book.tab('Orders').append({ From: 'The thread', Order: 'mercantilism' });
  const bought = () =>
    book
      .rows('Ledger')
      .filter(
        (line) =>
          line.Rule === 'empire/stability' && line.Whose === 'Arden' && line.Item === 'Stability',
      );
  book.act({ kind: 'advance' });
  expect(bought()).toEqual([]);

  const [first, second] = book.ok({ call: 'status' }).proposals;
  book.ok({ call: 'judge', proposals: [first], approved: true });
  book.ok({ call: 'judge', proposals: [second], approved: false });
  expect(() => book.ok({ call: 'judge', proposals: [first], approved: false })).toThrow(
    'no longer',
  );
  expect(book.act({ kind: 'advance' }).report).toContain('The GM struck it out');
  expect(bought()).toMatchObject([{ Change: 1 }]);
  expect(book.rows('Orders')).toEqual([]);
});

test('a system that is switched off hides its tabs and refuses its orders, until it is back on', () => {
  const book = threadGame();
  const hidden = () => book.tab('Estates').sheet.properties.hidden ?? false;
  setRule(book, 'empire/estates.on', false);
  book.tab('Orders').append({ From: 'Arden', Order: 'curb Nobles' });
  expect(book.act({ kind: 'advance' }).report).toContain('switched off in this game');
  expect(hidden()).toBe(true);
  setRule(book, 'empire/estates.on', true);
  book.ok({ call: 'repair' });
  expect(hidden()).toBe(false);
});

test('a preset that no chosen rulebook has is a wrong call, and nothing is written', () => {
  const book = workbook();
  const reply = book.call({
    call: 'newGame',
    start: { ...start, rulebooks: ['kiero'] },
    preset: 'thread',
  });
  expect(reply).toMatchObject({ ok: false, fault: 'request' });
  expect(book.titles()).toEqual(['Sheet1']);
});

describe('a game from files', () => {
  const tab = (title, ...rows) => ({ title, rows });
  const factions = tab('Factions', ['Faction', 'Funds'], ['Corr', 5], ['Arden', 7], ['Brenn', 0]);
  const imported = (...tabs) =>
    newGame({
      start: { kind: 'import', tabs: [factions, ...tabs] },
      preset: 'thread',
      seed: 'files',
    });
  const ruleOf = (book, rule) => book.tab('House rules').value([rule, 'Value']);

  test('takes the preset: the thread plays the first faction listed', () => {
    const book = imported();
    expect(book.rows('Players')).toMatchObject([
      { Player: 'The thread', Sides: 'Corr', Autopilot: false },
      { Player: 'GM', Sides: 'Arden, Brenn', Autopilot: true },
    ]);
    expect(ruleOf(book, 'empire/battle.waits')).toBe(true);
  });

  test('keeps the players that it lists and the rules that it changes', () => {
    const book = imported(
      tab('Players', ['Player', 'Sides'], ['Tuna', 'Brenn']),
      tab(
        'House rules',
        ['Rule', 'Value'],
        ['campaign/dice.thread', 'empire/event'],
        ['empire/event.for-all', true],
      ),
    );
    expect(book.rows('Players')).toMatchObject([
      { Player: 'Tuna', Sides: 'Brenn' },
      { Player: 'GM', Sides: 'Corr, Arden', Autopilot: true },
    ]);
    expect(ruleOf(book, 'campaign/dice.thread')).toBe('empire/event');
    expect(ruleOf(book, 'empire/event.for-all')).toBe(false);
  });

  test('has its status sheets at once, though its rows name starter content that it lacks', () => {
    const book = imported(
      tab('Regions', ['Region', 'Faction', 'Vitality', 'Control'], ['Home', 'Corr', 2, 90]),
      tab('Estates', ['Faction', 'Estate', 'Support'], ['Corr', 'Nobles', 80]),
    );
    // Two points of vitality give 10 manpower, and loyal nobles half as much again.
    expect(book.rows('Status sheets')).toContainEqual(
      expect.objectContaining({ Faction: 'Corr', Resource: 'Manpower', Income: 15 }),
    );
  });
});
