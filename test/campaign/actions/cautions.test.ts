import { weekly } from '../features/deadline/game';
import { ADVANCE, demo, headOf, UNDO } from './gm';

const cautions = (book) => book.ok({ call: 'status' }).cautions;
const retype = (book, title, from, to) => {
  const tab = book.tab(title);
  tab.set(`${'ABCDEFGHIJKL'[tab.raw()[0].indexOf(from)]}1`, to);
};
const typeTurn = (book, turn) => book.tab('Campaign').set(['Turn', 'Value'], turn);

/** As a release that kept neither field left it. */
function withOlderHead(book) {
  const head = { ...headOf(book), played: undefined, columns: undefined };
  book.tab('History').set('H1', JSON.stringify(head));
  return book;
}

function expectEverywhere(book, text) {
  expect(cautions(book)).toEqual([expect.stringContaining(text)]);
  expect(book.ok({ call: 'check' }).notes.join()).toContain(text);
  expect(book.ok({ call: 'prepare', action: ADVANCE }).notes.join()).toContain(text);
}

describe('an optional column', () => {
  test.each([
    ['Orders', 'Turn', 'When'],
    ['Players', 'Autopilot', 'Bot'],
  ])('%s: %s retyped as %s is pointed out, and holds an automatic turn', (tab, from, to) => {
    const book = weekly({ automatic: 'deadline' });
    retype(book, tab, from, to);
    const text = `${tab}: the column “${from}” has been renamed or deleted`;
    expectEverywhere(book, text);
    book.wait(4);
    expect(book.setting('Turn')).toBe(1);
    expect(book.setting('Held back')).toContain(text);
    retype(book, tab, to, from);
    book.wait(1);
    expect(book.setting('Turn')).toBe(2);
  });

  test('that was deleted is pointed out until a turn is played without it', () => {
    const book = demo('diaspora');
    book.tab('Patrons').deleteColumns('Nicknames');
    book.act({ kind: 'rename', of: 'player', name: book.rows('Players')[0].Player, to: 'Zed' });
    expectEverywhere(book, '“Nicknames”');
    book.act(ADVANCE);
    expect(cautions(book)).toEqual([]);
  });

  test('is known by its note under an older head', () => {
    const book = withOlderHead(demo('diaspora'));
    expect(cautions(book)).toEqual([]);
    book.tab('Orders').set('E2', 3);
    retype(book, 'Orders', 'Turn', 'When');
    expectEverywhere(book, '“Turn”');
  });
});

describe('a Turn that is typed back', () => {
  test('is pointed out, holds an automatic turn, and is mended by Undo', () => {
    const book = weekly({ automatic: 'deadline' });
    book.act(ADVANCE);
    expect(cautions(book)).toEqual([]);
    typeTurn(book, 1);
    expectEverywhere(book, 'Turn 1 was already played');
    book.tab('Campaign').set(['Deadline', 'Value'], '2027-01-01 12:30');
    book.wait(2);
    expect(book.setting('Held back')).toContain('use Undo');
    book.act(UNDO);
    expect([book.setting('Turn'), cautions(book)]).toEqual([1, []]);
  });

  test('is found in History under an older head', () => {
    const book = withOlderHead(demo('diaspora', ADVANCE, ADVANCE));
    expect(cautions(book)).toEqual([]);
    typeTurn(book, 1);
    expectEverywhere(book, 'Campaign tab to 3.');
  });

  test('to a turn that was skipped is no replay', () => {
    const book = demo('diaspora');
    typeTurn(book, 20);
    book.act(ADVANCE);
    typeTurn(book, 2);
    expect(cautions(book)).toEqual([]);
  });
});
