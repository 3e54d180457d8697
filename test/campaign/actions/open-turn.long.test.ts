import { newGame } from '../../support/workbook';

const tab = (title, ...rows) => ({ title, rows });
const start = {
  kind: 'import',
  tabs: [
    tab(
      'Factions',
      ['Faction', 'Administrative points', 'Reroll tickets'],
      ['A', 100, 1],
      ['B', 0, 0],
    ),
    tab(
      'Regions',
      ['Region', 'Faction', 'Vitality', 'Wealth', 'Culture', 'Control'],
      ['Home', 'A', 1, 1, 1, 60],
      ['Away', 'B', 1, 1, 1, 60],
    ),
    tab('Players', ['Player', 'Sides'], ['Thread', 'A'], ['GM', 'B']),
    tab('Orders', ['From', 'Order'], ['A', 'pacify Home']),
    tab(
      'House rules',
      ['Rule', 'Value'],
      ['campaign/dice.thread', 'empire'],
      ['campaign/secrets.players-in-public', true],
      ['empire/event.story-waits', true],
      ['empire/event.for-all', false],
    ),
    // The GM's own lots: Able ministers, Baleful comet and Call to arms.
    tab(
      'Table dice',
      ['Label', 'Result'],
      ['empire/event A good', 1],
      ['empire/event A bad', 1],
      ['empire/situation B move', 2],
    ),
    tab(
      'Agenda',
      ['Faction', 'Item', 'Option', 'Effect'],
      ['A', 'Famine', 'Pray', 'faith +5'],
      ['B', 'Plot', 'Wait', ''],
    ),
  ],
};
const OPEN = { kind: 'open' };
const ADVANCE = { kind: 'advance' };
const thread = () => newGame({ start, seed: 'opening' });

/** The labels of the rolls that the thread is asked for. */
function asked(book, action) {
  const { token } = book.ok({ call: 'prepare', action });
  const { dice } = book.call({ call: 'commit', action, token });
  return dice.lines.flatMap((line) => /^empire\/[^(:]*[^(: ]/.exec(line) ?? []);
}

function opened(event = 72, movers = 1) {
  const book = thread();
  const text = `empire/event A: ${event}\nempire/situation count: ${movers}`;
  book.ok({ call: 'fileDice', action: OPEN, text });
  book.act(OPEN);
  return book;
}

const post = (book) => book.ok({ call: 'openingPost', format: 'plain' }).parts.join('');
const guide = (book) => book.ok({ call: 'status' }).guide;
const notes = (book) => book.ok({ call: 'prepare', action: ADVANCE }).notes.join('\n');
const ledger = (book, rule) => book.rows('Ledger').filter(({ Rule }) => Rule === rule);

describe('empire/open-turn', () => {
  test('it asks for the event and the world’s dice alone, and the turn asks only for the rest', () => {
    expect(asked(thread(), OPEN)).toEqual(['empire/event A', 'empire/situation count']);
    expect(asked(opened(), ADVANCE)).toEqual(['empire/pacify A Home', 'empire/control-decay A']);
  });

  test('its post has the event, the moves and the agenda, and none of the GM’s secrets', () => {
    expect(post(opened()).split('\n').filter(Boolean)).toEqual([
      '— Turn 1 —',
      'Year 1, quarter 1.',
      '— 1. Event —',
      '• A: the event roll comes to 72, a good event.',
      '• A — Able ministers: Administrative points +50.',
      '— 2. World moves —',
      '• News from B: Call to arms.',
      '— 3. Agenda —',
      '• A has to choose. Famine — Pray (Faith +5).',
      '— 4. Orders —',
      'Send your orders for turn 1.',
    ]);
  });

  test('a quiet opening says so', () => {
    expect(post(opened(50, 0))).toMatch(/comes to 50, no event[^]*No other faction moves/);
  });

  test('nothing changes until the turn is played, when it happens once and as it was told', () => {
    const book = opened();
    expect(book.rows('Factions')).toEqual(thread().rows('Factions'));
    expect(book.rows('Orders')).toHaveLength(1);
    book.act({ ...ADVANCE, rollRest: true });
    expect(ledger(book, 'empire/event')).toMatchObject([{ Whose: 'A', Change: 50 }]);
    expect(book.rows('Decisions')).toEqual([]);
    expect(book.rows('Table dice').filter((row) => row['Asked for'])).toEqual([]);
    expect(guide(book).stage).toBe('opening');
    expect(book.ok({ call: 'verify' })).toMatchObject({ passed: true });
  });

  test('what is rolled in the thread’s place is not asked for again', () => {
    const book = thread();
    book.act({ ...OPEN, rollRest: true });
    const rolls = () =>
      book
        .rows('Rolls')
        .filter(({ Label }) => /^empire\/(event|situation)/.test(Label))
        .map(({ Label, Total }) => [Label, Total]);
    const told = rolls();
    expect(told.length).toBeGreaterThan(1);
    expect(asked(book, ADVANCE)).toEqual(['empire/pacify A Home', 'empire/control-decay A']);
    book.act({ ...ADVANCE, rollRest: true });
    expect(rolls()).toEqual(told);
    expect(book.ok({ call: 'verify' })).toMatchObject({ passed: true });
  });

  test('until it is opened, the post holds the orders back and Advance turn warns', () => {
    const publicPost = (book) => book.ok({ call: 'posts', format: 'plain' }).public.join('');
    expect(publicPost(thread())).toContain('Hold your orders');
    expect(notes(thread())).toContain('has not been opened');
    expect(() => post(thread())).toThrow('Choose Open the turn');
    expect(publicPost(opened())).toContain('Send your orders');
    expect(notes(opened())).not.toContain('Open the turn');
  });

  test('an event that the GM then writes is pointed out, and told in place of the drawn one', () => {
    const book = opened();
    book
      .tab('Written events')
      .append({ Faction: 'A', 'What happens': 'A dragon', Effect: 'gems +7' });
    expect(guide(book)).toMatchObject({ stage: 'opening', changed: true });
    expect(notes(book)).toContain('has changed since you opened it');
    book.act(OPEN);
    expect(post(book)).toContain('A — A dragon: Gems +7.');
    expect(JSON.stringify([post(book), book.rows('Report')])).not.toContain('Able ministers');
    expect(guide(book)).toMatchObject({ stage: 'settlement', changed: false });
  });

  test('opening it again with nothing changed writes nothing', () => {
    const book = opened();
    const before = book.rows('History');
    expect(book.act(OPEN).title).toContain('open already');
    expect(book.rows('History')).toEqual(before);
  });

  test('a ticket rerolls the event before the other orders are in, and is spent once', () => {
    const book = opened(-80);
    book.tab('Orders').append({ From: 'A', Order: 'reroll' });
    expect(guide(book).changed).toBe(true);
    expect(asked(book, OPEN)).toEqual(['empire/event A again']);
    book.ok({ call: 'fileDice', action: OPEN, text: 'empire/event A again: 60' });
    book.act(OPEN);
    expect(post(book)).toContain('comes to 60, a good event');
    book.act({ ...ADVANCE, rollRest: true });
    expect(book.rows('Factions')[0]).toMatchObject({ 'Reroll tickets': 0 });
    expect(ledger(book, 'empire/event')).toMatchObject([{ Change: 50 }]);
  });

  test('undo closes it again; undoing the turn leaves it open, unless the dice are new', () => {
    const book = opened();
    const closed = book.saved();
    closed.act({ kind: 'undo' });
    expect(closed.rows('Campaign')).toEqual(thread().rows('Campaign'));
    expect(closed.rows('Report')).toEqual(thread().rows('Report'));

    const told = post(book);
    book.act({ ...ADVANCE, rollRest: true });
    book.act({ ...OPEN, rollRest: true });
    const afresh = book.saved();
    book.act({ kind: 'undo', turns: 1 });
    expect(post(book)).toBe(told);
    afresh.act({ kind: 'undo', turns: 1, newDice: true });
    expect(guide(afresh)).toMatchObject({ stage: 'opening', changed: false });
    expect(asked(afresh, OPEN)).toEqual(['empire/event A', 'empire/situation count']);
    expect(afresh.ok({ call: 'verify' })).toMatchObject({ passed: true });
  });

  test('it stays open, on the same dice, through a rename and a change of language', () => {
    const book = opened();
    book.act({ kind: 'rename', of: 'side', name: 'A', to: 'Arden' });
    expect(post(book)).toContain('Arden — Able ministers');
    book.act({ kind: 'language', language: 'ko' });
    expect(post(book)).toContain('Arden: 이벤트 판정 72');
    expect(book.ok({ call: 'verify' })).toMatchObject({ passed: true });
  });

  test('the console’s guide moves from the opening, through the orders, to the settlement', () => {
    expect(guide(thread()).phases.map(({ name, told }) => [name, told.length])).toEqual(
      ['Event', 'World moves', 'Agenda', 'Orders', 'Settlement'].map((name) => [name, 0]),
    );
    const book = opened();
    expect(guide(book).stage).toBe('settlement');
    book.tab('Orders').append({ From: 'A', Order: 'stabilise', Status: 'proposed' });
    expect(guide(book).stage).toBe('orders');
  });

  test('from the menu, the post comes in an alert of its own', () => {
    const dialogs = thread().click('Open the turn', ['YES', 'NO', 'YES']);
    const [report, last] = dialogs.slice(-2);
    expect(JSON.stringify(report)).toContain('[B] B has to choose');
    expect(last.title).toBe('The opening post');
    expect(JSON.stringify(last)).toContain('Famine');
    expect(JSON.stringify(last)).not.toContain('Plot');
  });

  test('a game with no phases has nothing to open, and an ordinary Empire game no guide', () => {
    const kiero = newGame({ start: { kind: 'demo', demo: 'kiero' }, seed: 'tests' });
    expect(kiero.ok({ call: 'prepare', action: OPEN }).idle).toBe(true);
    expect(() => kiero.click('Open the turn')).toThrow('0 menu items');
    const book = thread();
    book.tab('House rules').set(['campaign/dice.thread', 'Value'], null);
    book.tab('House rules').set(['empire/event.story-waits', 'Value'], false);
    expect(guide(book)).toBeUndefined();
  });
});
