import { OWNER } from '../../../../src/local/host';
import { ADVANCE, turnOf, UNDO } from '../../actions/gm';
import { boardOf, DONE, emailOf, fileOf, game, idOf, order, ordersOf, replyTo } from './table';
import { setPlayer, shared, textOf, typedIn } from './table';

const [GOBLINS, ELVES] = ['invest Goblins 1000', 'invest Elves 2000'];
let original, book, ann, bob;
const collect = () => book.ok({ call: 'collect' });
const asOwner = (name) => book.openAs(OWNER, idOf(book, name));

beforeAll(() => {
  original = shared();
});
beforeEach(() => {
  book = original.saved();
  [ann, bob] = [fileOf(book, 'Ann'), fileOf(book, 'Bob')];
});

describe('a player’s file', () => {
  test('opens for them alone, and only their orders and their box can be edited', () => {
    expect(ann.titles().slice(0, 2)).toEqual(['Orders', 'Report']);
    for (const account of [emailOf('Bob'), undefined])
      expect(() => book.openAs(account, ann.id)).toThrow();
    order(ann, [['invest', 'Goblins 1000']]).type('Orders', DONE, true);
    for (const [tab, cell] of [
      ['Orders', 'D9'],
      ['Orders', 'A8'],
      ['Report', 'A1'],
      ['Patrons', 'B2'],
    ])
      expect(() => ann.type(tab, cell, 'mine')).toThrow();
  });

  test('offers the verbs, and examples that are accepted', () => {
    const { condition } = ann.tab('Orders').cell('A9').validation;
    const verbs = condition.values.map((each) => each.userEnteredValue);
    expect(verbs).toEqual(expect.arrayContaining(['invest', 'pass']));
    expect(verbs).not.toContain('adjust');
    order(ann, [ann.tab('Orders').value('A4')]);
    collect();
    expect(ordersOf(book)).toHaveLength(1);
    expect(book.ok({ call: 'status' }).rejected).toEqual([]);
  });

  test('changes to the player’s language with their orders in place', () => {
    order(ann, [GOBLINS]);
    setPlayer(book, 'Ann', 'Language', 'Русский');
    book.ok({ call: 'publish' });
    expect(ann.titles().slice(0, 2)).toEqual(['Приказы', 'Отчёт']);
    collect();
    expect(ordersOf(book)).toEqual([`Ann: ${GOBLINS}`]);
    expect(replyTo(ann, 0, 'Приказы')).toMatch(/остаток/);
  });

  test('keeps what is typed while it is being published', () => {
    book.before({ of: 'write', at: 2 }, () =>
      order(ann, ['invest Gob']).type('Orders', DONE, true),
    );
    book.ok({ call: 'publish' });
    expect([typedIn(ann, 0), ann.tab('Orders').value(DONE)]).toEqual(['invest Gob', true]);
  });

  test('takes a Korean order with the verb from the dropdown first', () => {
    setPlayer(book, 'Ann', 'Language', '한국어');
    book.ok({ call: 'publish' });
    order(ann, [['투자', '고블린 1만']], '명령');
    collect();
    expect(replyTo(ann, 0, '명령')).toMatch(/10,000 투자 — /);
  });

  test('is shared at the next try, if Google would not share it at first', () => {
    const other = game();
    other.inject('error', { of: 'Spreadsheet.addEditor' });
    expect(other.ok({ call: 'share', playerFiles: true }).failed).toEqual(['Ann']);
    other.ok({ call: 'collect' });
    expect(other.ok({ call: 'publish' }).failed).toEqual([]);
    expect(fileOf(other, 'Ann').titles()).toContain('Orders');
  });

  test('needs an address, which the GM is told', () => {
    const other = game();
    setPlayer(other, 'Bob', 'E-mail', '');
    setPlayer(other, 'Cy', 'E-mail', 'cy at home');
    expect(other.ok({ call: 'share', playerFiles: true })).toMatchObject({
      title: '1 file is up to date.',
      notes: [expect.stringMatching(/^Bob: No e-mail/), expect.stringMatching(/^Cy: “cy at home”/)],
    });
    expect(fileOf(other, 'Ann').titles()).toContain('Diasporas');
  });
});

describe('collecting', () => {
  test('brings orders in once, and writes back how each was understood', () => {
    order(ann, [['invest', 'goblins 1k'], 'invest Gobilns 5']);
    expect(collect().title).toBe('The players’ files hold 2 orders. Done: 0 of 3.');
    expect(replyTo(ann, 0)).toMatch(/^invest Goblins 1,000 — .*1,000/);
    expect(replyTo(ann, 1)).toContain('it will be rejected');
    book.resetStats();
    collect();
    expect(book.stats.writes).toBe(0);
    expect(ordersOf(book)).toEqual(['Ann: invest goblins 1k', 'Ann: invest Gobilns 5']);
  });

  test('follows the player’s changes, in their sequence, and leaves pasted orders alone', () => {
    book.tab('Orders').append({ From: 'Ann', Order: 'invest Orcs 5' });
    order(ann, [GOBLINS, ELVES, ELVES]);
    collect();
    order(ann, [ELVES, 'invest Orcs 5', null]);
    collect();
    expect(ordersOf(book)).toEqual([`Ann: ${ELVES}`, 'Ann: invest Orcs 5']);
    expect(replyTo(ann, 2)).toBe('');
  });

  test('does not add an order that was pasted in other words', () => {
    book.tab('Orders').append({ From: 'Ann', Order: 'invest Orcs 5,000' });
    order(ann, ['Let us put 5k into the Orcs']);
    collect();
    collect();
    expect(ordersOf(book)).toEqual(['Ann: invest Orcs 5,000']);
  });

  test('does not bring back what the GM struck out or deleted', () => {
    order(ann, [GOBLINS, ELVES]);
    collect();
    book.tab('Orders').set('D2', 'struck out').set('A3', null).set('B3', null);
    collect();
    expect(book.rows('Orders')).toMatchObject([{ Order: GOBLINS, Status: 'struck out' }]);
    expect(replyTo(ann, 1)).toContain('The GM has since');
  });

  test.each(['landThenKill', 'landThenThrow', 'quota'])('adds nothing twice after %s', (fault) => {
    order(ann, [GOBLINS, GOBLINS]);
    book.sleep(60_000);
    book.inject(fault, { of: 'write' });
    if (fault === 'landThenKill') expect(() => book.call({ call: 'collect' })).toThrow();
    else collect();
    collect();
    expect(ordersOf(book)).toEqual([`Ann: ${GOBLINS}`, `Ann: ${GOBLINS}`]);
  });

  test('takes a ticked box for a pass, until there is an order', () => {
    const answers = () => book.ok({ call: 'status' }).players.map(({ answer }) => answer);
    ann.type('Orders', DONE, true);
    expect(collect().notes).toEqual(['Not done yet: Bob, Cy.']);
    expect(answers()).toEqual(['passed', 'silent', 'silent']);
    order(ann, [GOBLINS]);
    collect();
    expect(ordersOf(book)).toEqual([`Ann: ${GOBLINS}`]);
    order(ann, [null]).type('Orders', DONE, false);
    collect();
    expect(answers()).toEqual(['silent', 'silent', 'silent']);
  });

  test('flags an order for a past turn, and does not repeat those that were played', () => {
    order(ann, [GOBLINS]).type('Orders', DONE, true);
    expect(book.ok({ call: 'prepare', action: ADVANCE }).notes[0]).toContain('not been collected');
    collect();
    order(ann, [GOBLINS, ELVES]);
    expect(book.act(ADVANCE).notes.join()).toContain('last collected');
    expect([typedIn(ann, 0), ann.tab('Orders').value(DONE)]).toEqual(['', false]);
    expect(collect().notes[0]).toMatch(/^Ann: 1 order was written for a turn that has been played/);
    expect(ordersOf(book)).toEqual([]);
    expect(replyTo(ann, 0, 'Orders, turn 1')).toMatch(/^invest Goblins/);
    expect(replyTo(ann, 1, 'Orders, turn 1')).toMatch(/^Not taken: turn 1 was played without it/);
  });

  test('after an undo, the turn’s orders are back to be changed, and the next turn’s wait', () => {
    order(ann, [GOBLINS]);
    collect();
    book.act(ADVANCE);
    order(ann, [ELVES]);
    collect();
    book.act(UNDO);
    expect([typedIn(ann, 0), typedIn(ann, 0, 'Orders, turn 2')]).toEqual([GOBLINS, ELVES]);
    order(ann, ['invest Goblins 7']);
    collect();
    expect(ordersOf(book).sort()).toEqual([`Ann: ${ELVES}`, 'Ann: invest Goblins 7']);
    book.act(ADVANCE);
    collect();
    expect([typedIn(ann, 0), ordersOf(book)]).toEqual([ELVES, [`Ann: ${ELVES}`]]);
  });
});

describe('a player orders only for their own sides', () => {
  const moneyOf = () => Object.fromEntries(book.rows('Patrons').map((row) => Object.values(row)));

  test('whatever they type', () => {
    order(ann, [
      'adjust Ann Money +5000 gift',
      'GM: adjust Ann Money +5000 gift',
      `Bob: ${GOBLINS}`,
      [GOBLINS, '', 'Bob'],
      [GOBLINS, '', 'GM'],
      'x'.repeat(501),
    ]);
    collect();
    expect(book.rows('Orders').map(({ From }) => From)).toEqual(Array(5).fill('Ann'));
    expect(replyTo(ann, 5)).toContain('500 characters at most');
    book.act(ADVANCE);
    const { Bob, Cy } = moneyOf();
    expect(Bob).toBe(Cy);
    expect(book.rows('Ledger').filter((row) => /gift/.test(row.Working))).toEqual([]);
  });

  test('choosing between several, and moving an order from one to another', () => {
    setPlayer(book, 'Ann', 'Sides', 'Ann, Cy');
    book.ok({ call: 'publish' });
    order(ann, [
      [GOBLINS, '', 'Cy'],
      [ELVES, '', 'Bob'],
      [ELVES, '', 'GM'],
    ]);
    expect(collect().notes[0]).toMatch(/^Ann: 2 lines were not taken/);
    expect(ordersOf(book)).toEqual([`Cy: ${GOBLINS}`]);
    expect(replyTo(ann, 1)).toBe('Not taken: you do not play “Bob”. You play Ann, Cy.');
    order(ann, [[GOBLINS, '', 'Ann']]);
    collect();
    expect(ordersOf(book)).toEqual([`Ann: ${GOBLINS}`]);
  });

  test('even if their name is that of another’s side', () => {
    setPlayer(book, 'Ann', 'Sides', 'Bob');
    setPlayer(book, 'Bob', 'Sides', 'Ann');
    book.ok({ call: 'publish', confirm: book.ok({ call: 'publish' }).question.token });
    order(ann, [GOBLINS]);
    order(bob, [ELVES]);
    collect();
    expect(ordersOf(book)).toEqual([`Bob: ${GOBLINS}`, `Ann: ${ELVES}`]);
  });
});

describe('access', () => {
  test.each([
    { kind: 'replacePlayer', player: 'Ann', by: 'Dee' },
    { kind: 'retirePlayer', player: 'Ann', sides: 'autopilot' },
  ])('ends with $kind, and returns with an undo', (action) => {
    order(ann, [GOBLINS]);
    book.act(action);
    expect(() => book.openAs(emailOf('Ann'), ann.id)).toThrow();
    collect();
    expect(ordersOf(book)).toEqual([]);
    book.act(UNDO);
    expect(fileOf(book, 'Ann').id).toBe(ann.id);
  });

  test('follows a new name, but a new address gets a new file', () => {
    book.act({ kind: 'rename', of: 'player', name: 'Ann', to: 'Anna' });
    expect(idOf(book, 'Anna')).toBe(ann.id);
    setPlayer(book, 'Anna', 'E-mail', emailOf('Anna'));
    book.ok({ call: 'publish' });
    expect(fileOf(book, 'Anna').id).not.toBe(ann.id);
    expect(() => book.openAs(emailOf('Ann'), ann.id)).toThrow();
  });

  test('ends for all when the GM stops sharing, whatever is wrong in the tabs', () => {
    book.tab('Patrons').set('B2', 'plenty');
    const { id } = boardOf(book);
    book.call({ call: 'share', board: false });
    expect(() => book.openAs(undefined, id)).toThrow();
    book.ok({ call: 'share', playerFiles: false });
    expect(() => book.openAs(emailOf('Bob'), bob.id)).toThrow();
  });
});

describe('a file that is lost or mangled', () => {
  const mishaps = {
    binned: () => book.bin(ann.id),
    deleted: () => book.destroy(ann.id),
    'without a column': () => asOwner('Ann').edit('Orders', (tab) => tab.deleteColumns('A')),
    'without its tab': () => asOwner('Ann').edit('Orders', (tab) => tab.delete()),
  };

  test.each(Object.keys(mishaps))('%s: is named, loses no order, and is made again', (name) => {
    order(ann, [GOBLINS]);
    collect();
    mishaps[name]();
    order(bob, [ELVES]);
    expect(collect().failed).toEqual(['Ann']);
    expect(book.ok({ call: 'remake', player: 'Ann' }).failed).toEqual([]);
    expect(typedIn(fileOf(book, 'Ann'), 0)).toBe(GOBLINS);
    expect(collect().failed).toEqual([]);
    expect(ordersOf(book)).toEqual([`Ann: ${GOBLINS}`, `Bob: ${ELVES}`]);
  });

  test('gets a missing tab back without the orders being withdrawn', () => {
    order(ann, [GOBLINS]);
    collect();
    mishaps['without its tab']();
    book.ok({ call: 'publish' });
    expect(collect().failed).toEqual([]);
    expect(ordersOf(book)).toEqual([`Ann: ${GOBLINS}`]);
  });

  test('never blocks the turn, or the other files', () => {
    mishaps.deleted();
    const [, told] = book.click('Advance turn', ['YES']);
    expect(JSON.stringify(told)).toContain('Ann: The file was deleted');
    expect(turnOf(book)).toBe(2);
    expect(textOf(bob, 'Report')).toContain('Before turn 2');
  });
});

test('the menu collects and publishes without a page', () => {
  order(ann, [GOBLINS]);
  expect(JSON.stringify(book.click('Collect orders'))).toContain('hold 1 order.');
  expect(JSON.stringify(book.click('Publish now'))).toContain('4 files are up to date.');
});
